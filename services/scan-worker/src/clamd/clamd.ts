import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { type Config, ProcessingError, setting } from '@dpq/runtime';
import clamdjs from 'clamdjs';
import { z } from 'zod';
import { parseScanReply, parseVersionReply, type ScannerVersion, type ScanResult } from './replies.ts';

export const clamdEnv = {
  DPQ_CLAMD_HOST: z.string().default('127.0.0.1').describe('Host of clamd.'),
  DPQ_CLAMD_PORT: setting.integer(1, 65_535).default(3310).describe('TCP port of clamd.'),
  DPQ_CLAMD_TIMEOUT_SECONDS: setting
    .number(0.1)
    .default(240)
    .describe("Time for one scan, sending included. Keep it above clamd's `MaxScanTime`."),
};

const VERSION_TIMEOUT_MS = 2500;

/**
 * clamdjs cannot be aborted, hangs when clamd stalls and leaks its socket when the source fails. It does
 * open that socket synchronously, so Node's diagnostics channel can hand it to us to close.
 */
function withSocket<T>(start: () => T): [T, Socket] {
  let socket: Socket | undefined;
  const capture = (message: unknown): void => void (socket = (message as { socket: Socket }).socket);
  subscribe('net.client.socket', capture);
  try {
    const result = start();
    if (!socket) throw new Error('clamdjs opened no socket.');
    return [result, socket];
  } finally {
    unsubscribe('net.client.socket', capture);
  }
}

/**
 * clamd refuses an oversized file in mid-upload and hangs up. The write that then fails would close the
 * socket with the refusal unread, so it only stops the writing, and the reading side ends the call.
 */
function keepReadingAfterFailedWrite(socket: Socket): void {
  const write = socket._write.bind(socket);
  const writev = socket._writev!.bind(socket);
  const unlessFailed = (next: () => void) => (error?: Error | null) => {
    if (!error) next();
  };
  socket._write = (chunk, encoding, next) => write(chunk, encoding, unlessFailed(next));
  socket._writev = (chunks, next) => writev(chunks, unlessFailed(next));
}

/** Runs one clamdjs call with a deadline, and closes its connection on every path. */
async function callClamd(
  call: () => Promise<string>,
  timeoutMs: number,
  signal?: AbortSignal,
): Promise<string> {
  signal?.throwIfAborted();
  const { promise: interrupted, reject } = Promise.withResolvers<never>();
  const abort = (): void => reject(signal?.reason);
  // Set before clamdjs sets its own timer, which would report a slow scan as a failure to connect.
  const deadline = setTimeout(
    () => reject(new ProcessingError('TIMEOUT', 'The malware scan took too long.')),
    timeoutMs,
  );
  const [answer, socket] = withSocket(call);
  signal?.addEventListener('abort', abort);
  socket.setNoDelay();
  keepReadingAfterFailedWrite(socket);
  let received = '';
  socket.on('data', (chunk: Buffer) => (received += chunk.toString('latin1')));

  const answered = answer
    .then((reply) => reply || Promise.reject(new Error('clamd hung up.')))
    .catch((cause: unknown) => {
      // clamdjs rejects a reply that comes before the file's end. Only a refusal may count then.
      if (received.startsWith('INSTREAM size limit')) return received;
      throw new ProcessingError('DEPENDENCY_DOWN', 'The malware scanner cannot be reached.', { cause });
    });
  try {
    return await Promise.race([answered, interrupted]);
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener('abort', abort);
    socket.destroy();
  }
}

export class Clamd {
  readonly #config: Config<typeof clamdEnv>;

  constructor(config: Config<typeof clamdEnv>) {
    this.#config = config;
  }

  /** Scans `source` and destroys it, however the scan ends. An error of the source is rethrown. */
  async scan(source: Readable, signal?: AbortSignal): Promise<ScanResult> {
    const { DPQ_CLAMD_HOST: host, DPQ_CLAMD_PORT: port, DPQ_CLAMD_TIMEOUT_SECONDS: seconds } = this.#config;
    const sourceFailure = new AbortController();
    source.on('error', (error) => sourceFailure.abort(error));
    const stop = AbortSignal.any(signal ? [signal, sourceFailure.signal] : [sourceFailure.signal]);
    try {
      const send = (): Promise<string> =>
        clamdjs.createScanner(host, port).scanStream(source, seconds * 1000);
      return parseScanReply(await callClamd(send, seconds * 1000, stop));
    } finally {
      source.destroy();
    }
  }

  async version(): Promise<ScannerVersion> {
    const { DPQ_CLAMD_HOST: host, DPQ_CLAMD_PORT: port } = this.#config;
    return parseVersionReply(
      await callClamd(() => clamdjs.version(host, port, VERSION_TIMEOUT_MS), VERSION_TIMEOUT_MS),
    );
  }
}
