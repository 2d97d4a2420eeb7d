import type { ExtractionLimits } from '../budget.ts';
import type { Draft } from '../draft.ts';
import type { Extraction, PageTransform } from '../elements.ts';
import type { CleanPage } from '../pictures/clean/clean-page.ts';
import type { Raster } from '../pictures/raster.ts';
import type { OcrPicture, PreviewRequest } from '../render-page.ts';
import {
  findParts,
  listParts,
  parseDocument,
  type PagesOption,
  type ParseOptions,
  type TikaAnswers,
} from '../parse-document.ts';
import type { PageRange } from '../split/page-range.ts';
import type { HiddenParts } from '../unlock/hidden-parts.ts';

type Options = Required<ParseOptions>;
const pictures = () => import('../render-page.ts');

/** What a parser process can be asked to do. */
export interface Tasks {
  /** Loads what nearly every document needs, before the first one waits for it. */
  warmUp(): Promise<void>;
  parse(bytes: Buffer, options: Options & PagesOption, tikaAnswers?: TikaAnswers): Promise<Draft>;
  listParts(bytes: Buffer, options: Options): ReturnType<typeof listParts>;
  findParts(
    bytes: Buffer,
    paths: number[][],
    options: Options,
    enoughBytes: number,
  ): Promise<Map<string, Buffer>>;
  renderForOcr(bytes: Buffer, page: number, limits: ExtractionLimits): Promise<OcrPicture>;
  cleanForTesseract(raster: Raster, transform: PageTransform): Promise<CleanPage>;
  renderPreview(bytes: Buffer, request: PreviewRequest, limits: ExtractionLimits): Promise<Buffer>;
  writeSearchablePdf(bytes: Buffer, extraction: Extraction, limits: ExtractionLimits): Promise<Buffer>;
  decryptPdf(bytes: Buffer, password: string): Promise<Buffer>;
  singlePages(bytes: Buffer, pages: number[]): Promise<Map<number, Buffer>>;
  copyPages(bytes: Buffer, range: PageRange): Promise<Buffer>;
  findBlankPages(bytes: Buffer, pages: number[], limits: ExtractionLimits): Promise<number[]>;
  unlockPdfs(bytes: Buffer, options: Options): Promise<Buffer[]>;
  holdsLockedOffice(bytes: Buffer, options: Options): Promise<boolean>;
  checkUnpackedSize(bytes: Buffer, options: Options): Promise<void>;
  findHiddenParts(
    bytes: Buffer,
    options: Options,
    skipped: number,
    enoughBytes: number,
  ): Promise<HiddenParts>;
}

/** Only the parser process imports this; the worker takes just the types from this file. */
export const TASKS: Tasks = {
  warmUp: async () => void (await Promise.all([import('../formats/pdf/index.ts'), pictures()])),
  parse: parseDocument,
  listParts,
  findParts,
  renderForOcr: async (...args) => (await pictures()).renderForOcr(...args),
  cleanForTesseract: async (...args) => (await pictures()).cleanForTesseract(...args),
  renderPreview: async (...args) => (await pictures()).renderPreview(...args),
  writeSearchablePdf: async (...args) =>
    (await import('../searchable-pdf/write.ts')).writeSearchablePdf(...args),
  decryptPdf: async (...args) => (await import('../formats/pdf/decrypt.ts')).decryptPdf(...args),
  singlePages: async (...args) => (await import('../formats/pdf/single-pages.ts')).singlePages(...args),
  copyPages: async (...args) => (await import('../split/copy-pages.ts')).copyPages(...args),
  findBlankPages: async (...args) => (await import('../split/blank-pages.ts')).findBlankPages(...args),
  unlockPdfs: async (...args) => (await import('../unlock/unlock.ts')).unlockPdfs(...args),
  holdsLockedOffice: async (...args) =>
    (await import('../unlock/locked-office.ts')).holdsLockedOffice(...args),
  checkUnpackedSize: async (...args) =>
    (await import('../unlock/unpacked-size.ts')).checkUnpackedSize(...args),
  findHiddenParts: async (...args) => (await import('../unlock/hidden-parts.ts')).findHiddenParts(...args),
};
