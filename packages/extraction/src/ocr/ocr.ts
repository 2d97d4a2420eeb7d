import { availableParallelism } from 'node:os';
import { type Config, ProcessingError, setting } from '@dpq/runtime';
import pLimit from 'p-limit';
import { z } from 'zod';
import { fileId, type PageAddress, pageId, type RecognizedPage } from '../draft.ts';
import { layOut } from '../layout/lay-out.ts';
import type { Sandbox, SourceFile } from '../sandbox/sandbox.ts';
import type { PageRecognizer } from './recognizer.ts';
import { Tesseract } from './tesseract/program.ts';
import { tesseractRecognizer } from './tesseract/recognizer.ts';

export const ocrEnv = {
  DPQ_TESSERACT: z.string().default('tesseract').describe('The Tesseract program.'),
  DPQ_OCR_PROCESSES: setting
    .integer(1)
    .optional()
    .describe('Pages that a worker recognises at once. By default one for each core.'),
  DPQ_OCR_PAGE_TIMEOUT_SECONDS: setting
    .integer(1)
    .default(120)
    .describe('Time after which OCR of one page is killed.'),
  PATH: z.string().default('/usr/local/bin:/usr/bin:/bin').describe('Where Tesseract is looked for.'),
  TESSDATA_PREFIX: z.string().optional().describe("Folder of Tesseract's languages, if not its own."),
};

export interface OcrRequest {
  /** Tesseract's codes, such as `deu`. */
  languages: readonly string[];
  signal: AbortSignal;
}

const DAMAGED: RecognizedPage = { elements: [], correction: { turn: 0, skew: 0 }, isDamaged: true };

/** Turns the pages that need OCR into elements, a limited number at a time. */
export class Ocr {
  readonly #sandbox: Sandbox;
  readonly #recognizer: PageRecognizer;
  readonly #cores: ReturnType<typeof pLimit>;

  constructor(sandbox: Sandbox, config: Config<typeof ocrEnv>) {
    this.#sandbox = sandbox;
    this.#cores = pLimit(config.DPQ_OCR_PROCESSES ?? availableParallelism());
    const tesseract = new Tesseract({
      program: config.DPQ_TESSERACT,
      searchPath: config.PATH,
      dataFolder: config.TESSDATA_PREFIX,
      pageTimeoutMs: config.DPQ_OCR_PAGE_TIMEOUT_SECONDS * 1000,
      // For each core, one that looks for columns and one for the letters that this leaves out.
      maxIdle: 2 * this.#cores.concurrency,
    });
    this.#recognizer = tesseractRecognizer(sandbox, tesseract);
  }

  close(): void {
    this.#recognizer.close();
  }

  async recognize(
    file: SourceFile,
    pages: readonly PageAddress[],
    request: OcrRequest,
  ): Promise<RecognizedPage[]> {
    const nested = await Array.fromAsync(this.#sandbox.nestedFiles(file, pages, request.signal));
    return this.recognizeIn(new Map([[fileId([]), file.bytes], ...nested]), pages, request);
  }

  /**
   * Takes the files that hold the pages by `fileId`, or single pages by `pageId`. One call can use every core,
   * but queues only that many pages, so that calls take turns.
   */
  async recognizeIn(
    files: ReadonlyMap<string, Buffer>,
    pages: readonly PageAddress[],
    request: OcrRequest,
  ): Promise<RecognizedPage[]> {
    const failed = new AbortController();
    const signal = AbortSignal.any([request.signal, failed.signal]);
    const recognizeOne = async ({ path, page }: PageAddress): Promise<RecognizedPage> => {
      const single = files.get(pageId({ path, page }));
      const bytes = single ?? files.get(fileId(path));
      if (!bytes) return DAMAGED;
      try {
        const source = { bytes, page: single ? 1 : page };
        const { words, transform } = await this.#recognizer.recognize({ ...request, ...source, signal });
        return { elements: layOut(words, page), correction: transform };
      } catch (error) {
        // One damaged picture among a mail's attachments does not spoil the mail.
        if (path.length > 0 && error instanceof ProcessingError && error.code === 'CORRUPT_FILE')
          return DAMAGED;
        throw error;
      }
    };
    try {
      return await pLimit(this.#cores.concurrency).map(pages, (address) =>
        this.#cores(recognizeOne, address),
      );
    } catch (error) {
      failed.abort(error);
      throw error;
    }
  }
}
