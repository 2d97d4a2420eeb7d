export type { ExtractionLimits } from './budget.ts';
export * from './elements.ts';
export * from './limits.ts';
export * from './chunker.ts';
export { rankTitles } from './layout/levels.ts';
export { printedLines } from './layout/printed-lines.ts';
export { markdownOf } from './markdown/write.ts';
export {
  assemble,
  type Draft,
  fileId,
  pageId,
  type OcrPage,
  type PageAddress,
  type RecognizedPage,
} from './draft.ts';
export * from './ocr/ocr.ts';
export * from './sandbox/sandbox.ts';
export { possibleMediaTypes } from './detect/container-kinds.ts';
export { guessMediaType } from './detect/guess.ts';
export { GUESS_BYTES } from './detect/signatures.ts';
export { MEDIA_TYPES, type MediaType } from './detect/media-types.ts';
export * from './unstructured/unstructured.ts';
export { unmarked } from './unlock/unmark.ts';
export * from './parse-document.ts';
