import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { createInterface, type Interface } from 'node:readline';
import { openNameless, ProcessingError } from '@dpq/runtime';
import type { Raster } from '../../pictures/raster.ts';
import { asTiff } from './tiff.ts';

export interface Command {
  program: string;
  args: string[];
  env: Record<string, string>;
}

/** Tesseract reads a page for every file name on its input, and answers with tab-separated values. */
const STREAM = ['stdin', 'stdout', '-c', 'stream_filelist=1', '-c', 'tessedit_create_tsv=1'];
/** Only the start of a page is marked in the answer, so a page of one pixel follows each to mark its end. */
const END_MARK: Raster = { data: Buffer.of(255), width: 1, height: 1, channels: 1, dpi: 300 };
const REQUEST = '/dev/fd/3\n/dev/fd/4\n';
const START_OF_PAGE = '1\t';

export const notInstalled = (): Error =>
  new ProcessingError('DEPENDENCY_DOWN', 'Tesseract is not installed.');
export const outOfTime = (): Error => new ProcessingError('TIMEOUT', 'OCR of a page ran out of time.');
const failed = (): Error => new ProcessingError('UPSTREAM_FAILED', 'The OCR program failed on a page.');

async function put(file: FileHandle, page: Raster): Promise<void> {
  const bytes = asTiff(page);
  // A write that fills the disk is only short. The next one says why.
  for (let at = 0; at < bytes.length;)
    at += (await file.write(bytes, at, bytes.length - at, at)).bytesWritten;
}

/** One running Tesseract, which recognises a page at a time. It needs to seek, so pages pass in a nameless file. */
export class TesseractProcess {
  pagesDone = 0;
  readonly #child: ChildProcess;
  readonly #page: FileHandle;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #endedBy: unknown;

  static async start({ program, args, env }: Command): Promise<TesseractProcess> {
    await using endMark = await openNameless();
    await put(endMark, END_MARK);
    const page = await openNameless();
    try {
      const child = spawn(program, [...STREAM, ...args], {
        env,
        stdio: ['pipe', 'pipe', 'ignore', page.fd, endMark.fd],
      });
      await once(child, 'spawn');
      return new TesseractProcess(child, page);
    } catch (error) {
      await page.close();
      throw (error as NodeJS.ErrnoException).code === 'ENOENT' ? notInstalled() : error;
    }
  }

  private constructor(child: ChildProcess, page: FileHandle) {
    this.#child = child;
    this.#page = page;
    this.#reader = createInterface({ input: child.stdout! });
    this.#lines = this.#reader[Symbol.asyncIterator]();
    child.on('error', (error) => this.kill(error));
    child.on('exit', () => this.kill());
    // If it cannot take a request, it has ended.
    child.stdin!.on('error', () => undefined);
  }

  get usable(): boolean {
    return this.#endedBy === undefined;
  }

  /** The words of a page as tab-separated values. Any failure ends the process. */
  async recognize(page: Raster, timeoutMs: number, signal: AbortSignal): Promise<string> {
    const abort = () => this.kill(signal.reason);
    signal.addEventListener('abort', abort);
    const deadline = setTimeout(() => this.kill(outOfTime()), timeoutMs);
    try {
      signal.throwIfAborted();
      await put(this.#page, page);
      this.#child.stdin!.write(REQUEST);
      const answer = await this.#readAnswer();
      await this.#page.truncate();
      this.pagesDone += 1;
      return answer;
    } catch (error) {
      this.kill(error);
      throw this.#endedBy;
    } finally {
      signal.removeEventListener('abort', abort);
      clearTimeout(deadline);
    }
  }

  /** A page that it is working on fails with `reason`. */
  kill(reason: unknown = failed()): void {
    if (!this.usable) return;
    this.#endedBy = reason;
    this.#reader.close();
    this.#child.kill('SIGKILL');
    this.#page.close().catch(() => undefined);
  }

  async #readAnswer(): Promise<string> {
    const lines: string[] = [];
    for (let pagesStarted = 0; ;) {
      const next = await this.#lines.next();
      if (next.done) throw failed();
      if (next.value.startsWith(START_OF_PAGE) && ++pagesStarted === 2) return lines.join('\n');
      lines.push(next.value);
    }
  }
}
