import { cleanText, ProcessingError } from '@dpq/runtime';
import { Budget, type ExtractionLimits, unlessOverLimit } from './budget.ts';
import { detectMediaType } from './detect/index.ts';
import { append, type Draft, fileId, type OcrReason, type PageRange, wordBoxLimiter } from './draft.ts';
import { type Element, trimText } from './elements.ts';
import type { ParseContext } from './format.ts';
import { isCaseForTika, refusalOf } from './formats/other-formats.ts';
import { loadFormat } from './formats/registry.ts';
import { DEFAULT_LIMITS } from './limits.ts';

export interface ParseOptions {
  fileName?: string | null;
  limits?: ExtractionLimits;
}

/** By `fileId`, the XHTML that Tika gave for a file, or null if it gave none. */
export type TikaAnswers = Map<string, string | null>;

export interface PagesOption {
  /** Limits a PDF to these pages, and means nothing to other formats. */
  pages?: PageRange | undefined;
}

/** The document or a file inside it. */
interface Part {
  bytes: Buffer;
  fileName: string | null;
  mediaType: string;
  path: number[];
  reason?: OcrReason | undefined;
  pages?: PageRange | undefined;
}

interface ParseState {
  draft: Draft;
  budget: Budget;
  limitBoxes(element: Element): Element;
  /** Absent where there is no Tika. */
  tikaAnswers: TikaAnswers | undefined;
}

/** Whatever a parser throws without saying why is the fault of the file. */
export function asFileError(error: unknown): ProcessingError {
  if (error instanceof ProcessingError) return error;
  return new ProcessingError('CORRUPT_FILE', 'The file is damaged and cannot be read.', { cause: error });
}

async function parse(bytes: Buffer, context: ParseContext, hasTika = false): Promise<void> {
  const parseFormat = await loadFormat(context.mediaType);
  if (!parseFormat) throw await refusalOf(bytes, context.mediaType, hasTika);
  try {
    await parseFormat(bytes, context);
  } catch (error) {
    throw asFileError(error);
  }
}

/** Parses a file by Tika's answer if there is one. Otherwise a failure that Tika may mend is noted as a question to it. */
async function parsePart(part: Part, state: ParseState): Promise<void> {
  const { draft, tikaAnswers } = state;
  const context = contextFor(part, state);
  const answer = tikaAnswers?.get(fileId(part.path));
  if (answer) return (await import('./formats/tika-answer.ts')).addTikaAnswer(answer, part.bytes, context);
  try {
    await parse(part.bytes, context, tikaAnswers !== undefined);
  } catch (error) {
    const isUnasked = tikaAnswers !== undefined && answer === undefined;
    if (!isUnasked || !isCaseForTika(part.mediaType, asFileError(error))) throw error;
    // Its answer will stand for the whole file, so the files inside it need none.
    const others = (draft.forTika ?? []).filter(
      (path) => fileId(path.slice(0, part.path.length)) !== fileId(part.path),
    );
    draft.forTika = [...others, part.path];
  }
}

/** The signature that every signed mail carries as an attachment. It has no text to miss. */
const SIGNATURE = /\.p7s$/i;

function nameOf({ fileName, path }: Pick<Part, 'fileName' | 'path'>): string {
  return cleanText(fileName ?? `part ${path.join('.')}`, 255);
}

function contextFor(part: Part, state: ParseState): ParseContext {
  const { mediaType, path } = part;
  const { draft, budget } = state;
  const origin = path.length > 0 ? { part: nameOf(part) } : {};
  let nestedCount = 0;
  const leaveOut: ParseContext['leaveOut'] = (what, { code }) => {
    if ('page' in what) draft.unread.push({ ...origin, page: what.page, code });
    else if (!SIGNATURE.test(what.fileName)) {
      draft.unread.push({ part: nameOf({ ...what, path }), page: null, code });
    }
  };
  return {
    pages: part.pages,
    mediaType,
    fileName: part.fileName,
    isScanning: false,
    budget,
    leaveOut,
    scanSeparately: () => undefined,
    add(element) {
      const text = trimText(element.type, cleanText(element.text)).normalize('NFC');
      if (!text) return;
      budget.spend('textBytes', Buffer.byteLength(text));
      append(draft.elements, state.limitBoxes({ ...element, text, page: element.page ?? null, ...origin }));
    },
    setPageCount(count) {
      budget.spend('pages', count);
      if (path.length === 0) draft.pageCount = count;
    },
    needsOcr(page, reason = part.reason ?? 'scan') {
      draft.ocrPages.push({ path, page, reason, position: draft.elements.length, ...origin });
    },
    addBarcodes(page, codes) {
      if (path.length === 0) (draft.codes ??= []).push(...codes.map((code) => ({ ...code, page })));
    },
    addXml(text, attachmentName) {
      budget.spend('textBytes', Buffer.byteLength(text));
      draft.xml.push({ name: attachmentName ?? origin.part ?? null, text });
    },
    async parseNested(bytes, name, reason) {
      budget.check('depth', path.length + 1);
      const nestedPath = [...path, nestedCount++];
      const nested = {
        bytes,
        fileName: name,
        mediaType: await detectMediaType(bytes, name),
        path: nestedPath,
        reason,
      };
      try {
        await parsePart(nested, state);
        return null;
      } catch (error) {
        if (!(error instanceof ProcessingError) || error.code === 'LIMIT_EXCEEDED') throw error;
        leaveOut({ fileName: nameOf(nested) }, error);
        return error;
      }
    },
  };
}

/** Parses all that needs no OCR, in this process. Services call it through the `Sandbox`. */
export async function parseDocument(
  bytes: Buffer,
  options: ParseOptions & PagesOption = {},
  tikaAnswers?: TikaAnswers,
): Promise<Draft> {
  const { fileName = null, limits = DEFAULT_LIMITS } = options;
  const mediaType = await detectMediaType(bytes, fileName);
  const draft: Draft = { mediaType, pageCount: null, elements: [], xml: [], unread: [], ocrPages: [] };
  const state = { draft, budget: new Budget(limits), limitBoxes: wordBoxLimiter(), tikaAnswers };
  await parsePart({ bytes, fileName, mediaType, path: [], pages: options.pages }, state);
  return draft;
}

interface NestedFile {
  bytes: Buffer;
  fileName: string | null;
}

/** Runs a container's parser for its nested files alone. `hooks` says what becomes of them. */
export async function openContainer(
  { bytes, fileName }: NestedFile,
  hooks: Pick<ParseContext, 'budget' | 'parseNested'> & Partial<ParseContext>,
): Promise<void> {
  const ignore = () => undefined;
  await parse(bytes, {
    mediaType: hooks.mediaType ?? (await detectMediaType(bytes, fileName)),
    fileName,
    isScanning: false,
    add: ignore,
    setPageCount: ignore,
    needsOcr: ignore,
    addXml: ignore,
    addBarcodes: ignore,
    leaveOut: ignore,
    scanSeparately: ignore,
    ...hooks,
  });
}

/** Shows `visit` the files directly inside a container, without parsing them. */
function visitParts(
  bytes: Buffer,
  { fileName = null, limits = DEFAULT_LIMITS }: ParseOptions,
  visit: (file: NestedFile, position: number) => unknown,
): Promise<void> {
  let nestedCount = 0;
  return openContainer(
    { bytes, fileName },
    {
      budget: new Budget(limits),
      async parseNested(nested, name) {
        await visit({ bytes: nested, fileName: name }, nestedCount++);
        return null;
      },
    },
  );
}

export async function listParts(bytes: Buffer, options: ParseOptions): Promise<NestedFile[]> {
  const parts: NestedFile[] = [];
  await visitParts(bytes, options, (file) => parts.push(file));
  return parts;
}

/** The nested files at `paths`, by `fileId`, with each container opened once. It stops after `enoughBytes`. */
export async function findParts(
  bytes: Buffer,
  paths: readonly number[][],
  options: ParseOptions,
  enoughBytes = Infinity,
): Promise<Map<string, Buffer>> {
  const wanted = new Set(paths.map(fileId));
  const containers = new Set(paths.flatMap((path) => path.map((_, depth) => fileId(path.slice(0, depth)))));
  const found = new Map<string, Buffer>();
  let foundBytes = 0;
  async function search(file: NestedFile, path: number[]): Promise<void> {
    if (foundBytes >= enoughBytes) return;
    if (wanted.has(fileId(path))) {
      found.set(fileId(path), file.bytes);
      foundBytes += file.bytes.length;
    }
    if (!containers.has(fileId(path))) return;
    // A damaged container gives the files before the damage, as it did when the paths were found.
    await visitParts(file.bytes, { ...options, fileName: file.fileName }, (part, position) =>
      search(part, [...path, position]),
    ).catch(unlessOverLimit);
  }
  await search({ bytes, fileName: options.fileName ?? null }, []);
  return found;
}
