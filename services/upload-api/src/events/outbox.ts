import type { ServerEvent } from '@dpq/http';

/** A client that falls this far behind gets `ready` in place of what it has missed. */
const MAX_BACKLOG = 10_000;

/** What one stream has still to send. While its client is slow, the changes to one document merge into one. */
export class Outbox {
  readonly memberId: string;
  /** The folder that the stream's key is limited to. */
  readonly folderLimit: string | null;
  /** Set when the member may have lost a credential. The stream checks its token before it sends anything more. */
  mustAuthenticate = true;
  readonly #events = new Map<string, ServerEvent>();
  #wake = (): void => undefined;

  constructor(memberId: string, folderLimit: string | null = null) {
    this.folderLimit = folderLimit;
    this.memberId = memberId;
  }

  add(event: 'document' | 'notification', data: { id: string }): void {
    if (this.#events.size >= MAX_BACKLOG) {
      this.#events.clear();
      this.reload();
    }
    this.#events.set(data.id, { event, data });
    this.#wake();
  }

  /** Tells the client to load again what it shows, which makes the waiting changes to documents needless. */
  reload(): void {
    for (const [id, { event }] of this.#events) if (event === 'document') this.#events.delete(id);
    this.#events.set('ready', { event: 'ready', data: {} });
    this.#wake();
  }

  /** Gives each event once, until `signal` aborts. */
  async *events(signal: AbortSignal): AsyncGenerator<ServerEvent> {
    signal.addEventListener('abort', () => this.#wake());
    while (!signal.aborted) {
      const [next] = this.#events;
      if (next) {
        this.#events.delete(next[0]);
        yield next[1];
      } else {
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
    }
  }
}
