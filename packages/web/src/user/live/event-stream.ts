import { ok } from '@dpq/client';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { api, type Document, type Schemas } from '../api.ts';
import { pause } from './pause.ts';

export type LiveEvent =
  | { event: 'ready'; isRepeated: boolean }
  | { event: 'document'; data: Document }
  | { event: 'notification'; data: Schemas['Notification'] };

const FIRST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 30_000;

/** Passes on the server's events until `signal` aborts, and connects again whenever the stream ends. */
export async function listen(onEvent: (event: LiveEvent) => void, signal: AbortSignal): Promise<void> {
  let delay = FIRST_DELAY_MS;
  let wasReady = false;
  const sink = {
    write({ event, data }: { event?: string; data: string }): void {
      delay = FIRST_DELAY_MS;
      onEvent({ event, data: JSON.parse(data) as unknown, isRepeated: wasReady } as LiveEvent);
      wasReady = true;
    },
  };

  while (!signal.aborted) {
    wasReady = false;
    try {
      const body = await ok(api.GET('/api/v1/events', { parseAs: 'stream', signal }));
      const events = body!.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
      await events.pipeTo(new WritableStream(sink));
    } catch {
      delay = Math.min(delay * 2, LONGEST_DELAY_MS);
    }
    await pause(delay, signal);
  }
}
