import { availableParallelism } from 'node:os';
import { type Config, setting } from '@dpq/runtime';
import type { ExtractionLimits } from '../budget.ts';
import { type Draft, fileId, type PageAddress } from '../draft.ts';
import type { Extraction, PageTransform } from '../elements.ts';
import { extractionLimitsEnv, limitsFrom } from '../limits.ts';
import type { TikaAnswers } from '../parse-document.ts';
import type { CleanPage } from '../pictures/clean/clean-page.ts';
import type { Raster } from '../pictures/raster.ts';
import type { OcrPicture, PreviewRequest } from '../render-page.ts';
import type { PageRange } from '../split/page-range.ts';
import { CHILD_SCRIPT } from './confinement.ts';
import { ParserPool } from './pool.ts';
import type { Tasks } from './tasks.ts';

export const sandboxEnv = {
  ...extractionLimitsEnv,
  DPQ_PARSER_PROCESSES: setting
    .integer(1)
    .optional()
    .describe('Parser processes that a worker keeps warm. By default one for each core, up to 4.'),
  DPQ_PARSER_MEMORY_MB: setting
    .integer(128)
    .default(1536)
    .describe('Memory at which a parser process is killed.'),
  DPQ_PARSER_TIMEOUT_SECONDS: setting
    .integer(1)
    .default(240)
    .describe('Time after which a parser process is killed.'),
};

/** How much of a container's content a parser hands over at a time. */
const BATCH_BYTES = 128 * 1024 * 1024;

export interface SourceFile {
  bytes: Buffer;
  /** Only a hint, for formats whose content looks alike. */
  fileName: string | null;
  /** Of a PDF, only these pages are parsed. */
  pages?: PageRange;
}

/** Everything that parses a user's file, each call in a confined process that can be killed. */
export class Sandbox {
  readonly limits: ExtractionLimits;
  readonly #pool: ParserPool;

  constructor(config: Config<typeof sandboxEnv>) {
    this.limits = limitsFrom(config);
    this.#pool = new ParserPool({
      script: CHILD_SCRIPT,
      size: config.DPQ_PARSER_PROCESSES ?? Math.min(4, availableParallelism()),
      memoryBytes: config.DPQ_PARSER_MEMORY_MB * 1024 * 1024,
      timeoutMs: config.DPQ_PARSER_TIMEOUT_SECONDS * 1000,
    });
  }

  /** Starts a process ahead of the first document. Without this, none starts until one is needed. */
  warmUp(): Promise<void> {
    return this.#run('warmUp', []);
  }

  parse({ bytes, fileName, pages }: SourceFile, signal?: AbortSignal): Promise<Draft> {
    return this.#run('parse', [bytes, { fileName, pages, limits: this.limits }], signal);
  }

  /** Like `parse`, for a caller that can ask Tika about the files that the draft lists in `forTika`. */
  parseWithAnswers(
    { bytes, fileName, pages }: SourceFile,
    answers: TikaAnswers,
    signal?: AbortSignal,
  ): Promise<Draft> {
    return this.#run('parse', [bytes, { fileName, pages, limits: this.limits }, answers], signal);
  }

  /** The attachments of a mail, or the entries of an archive. */
  listParts({ bytes, fileName }: SourceFile, signal?: AbortSignal): Promise<SourceFile[]> {
    return this.#run('listParts', [bytes, { fileName, limits: this.limits }], signal);
  }

  /** The nested files in which these pages lie, each with its `fileId`. */
  async *nestedFiles(
    { bytes, fileName }: SourceFile,
    pages: readonly Pick<PageAddress, 'path'>[],
    signal?: AbortSignal,
  ): AsyncGenerator<[string, Buffer]> {
    const options = { fileName, limits: this.limits };
    let paths = pages.map(({ path }) => path).filter((path) => path.length > 0);
    while (paths.length > 0) {
      const batch = await this.#run('findParts', [bytes, paths, options, BATCH_BYTES], signal);
      if (batch.size === 0) return;
      yield* batch;
      paths = paths.filter((path) => !batch.has(fileId(path)));
    }
  }

  /** These pages of a PDF, each as a PDF of its own; none where that would take too much room. */
  singlePages(pdf: Buffer, pages: number[], signal?: AbortSignal): Promise<Map<number, Buffer>> {
    return this.#run('singlePages', [pdf, pages], signal);
  }

  renderForOcr(bytes: Buffer, page: number, signal?: AbortSignal): Promise<OcrPicture> {
    return this.#run('renderForOcr', [bytes, page, this.limits], signal);
  }

  cleanForTesseract(raster: Raster, transform: PageTransform, signal?: AbortSignal): Promise<CleanPage> {
    return this.#run('cleanForTesseract', [raster, transform], signal);
  }

  /** A page of a PDF or a picture as a JPEG. */
  renderPreview(bytes: Buffer, request: PreviewRequest, signal?: AbortSignal): Promise<Buffer> {
    return this.#run('renderPreview', [bytes, request, this.limits], signal);
  }

  /** A PDF or a picture as a PDF in which the text of `extraction` can be selected and searched. */
  writeSearchablePdf(bytes: Buffer, extraction: Extraction, signal?: AbortSignal): Promise<Buffer> {
    return this.#run('writeSearchablePdf', [bytes, extraction, this.limits], signal);
  }

  /** A copy without encryption. Fails as `PASSWORD_PROTECTED` unless `password` opens the PDF. */
  decryptPdf(bytes: Buffer, password = '', signal?: AbortSignal): Promise<Buffer> {
    return this.#run('decryptPdf', [bytes, password], signal);
  }

  /** What to scan in place of a file that holds copy-protected PDFs; nothing if it holds none. */
  unlockPdfs({ bytes, fileName }: SourceFile, signal?: AbortSignal): Promise<Buffer[]> {
    return this.#run('unlockPdfs', [bytes, { fileName, limits: this.limits }], signal);
  }

  /** Whether a file is an Office file with a password, or has one inside it. */
  holdsLockedOffice({ bytes, fileName }: SourceFile, signal?: AbortSignal): Promise<boolean> {
    return this.#run('holdsLockedOffice', [bytes, { fileName, limits: this.limits }], signal);
  }

  /** Fails as `LIMIT_EXCEEDED` if the archives in a file unpack to more than the limit. */
  checkUnpackedSize({ bytes, fileName }: SourceFile, signal?: AbortSignal): Promise<void> {
    return this.#run('checkUnpackedSize', [bytes, { fileName, limits: this.limits }], signal);
  }

  /** The parts of a file that have to be scanned by themselves, because clamd may not see them in it. */
  async *hiddenParts({ bytes, fileName }: SourceFile, signal?: AbortSignal): AsyncGenerator<Buffer> {
    const options = { fileName, limits: this.limits };
    for (let done = 0, hasMore = true; hasMore;) {
      const batch = await this.#run('findHiddenParts', [bytes, options, done, BATCH_BYTES], signal);
      yield* batch.parts;
      done += batch.parts.length;
      hasMore = batch.hasMore;
    }
  }

  /** Pages of a PDF or a TIFF as a file of the same format. */
  copyPages(bytes: Buffer, range: PageRange, signal?: AbortSignal): Promise<Buffer> {
    return this.#run('copyPages', [bytes, range], signal);
  }

  /** Those of these pages that show nothing. */
  findBlankPages(bytes: Buffer, pages: number[], signal?: AbortSignal): Promise<number[]> {
    return this.#run('findBlankPages', [bytes, pages, this.limits], signal);
  }

  close(): void {
    this.#pool.close();
  }

  #run<Name extends keyof Tasks>(task: Name, args: Parameters<Tasks[Name]>, signal?: AbortSignal) {
    return this.#pool.run({ task, args }, signal) as ReturnType<Tasks[Name]>;
  }
}
