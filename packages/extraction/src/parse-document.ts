import { cleanText, ProcessingError } from '@dpq/runtime';
import { Budget, type ExtractionLimits, unlessOverLimit } from './budget.ts';
import { detectMediaType } from './detect/index.ts';
import { append, type Draft, fileId, type OcrReason, wordBoxLimiter } from './draft.ts';
import { type Element, trimText } from './elements.ts';
import type { ParseContext } from './format.ts';
import { loadFormat } from './formats/registry.ts';
import { DEFAULT_LIMITS } from './limits.ts';

export interface ParseOptions {
  fileName?: string | null;
  limits?: ExtractionLimits;
}

/** The document or a file inside it. */
interface Part {
  bytes: Buffer;
  fileName: string | null;
  mediaType: string;
  path: number[];
  reason?: OcrReason | undefined;
}

interface ParseState {
  draft: Draft;
  budget: Budget;
  limitBoxes(element: Element): Element;
}

/** Whatever a parser throws without saying why is the fault of the file. */
export function asFileError(error: unknown): ProcessingError {
  if (error instanceof ProcessingError) return error;
  return new ProcessingError('CORRUPT_FILE', 'The file is damaged and cannot be read.', { cause: error });
}

async function parse(bytes: Buffer, context: ParseContext): Promise<void> {
  const parseFormat = await loadFormat(context.mediaType);
  if (!parseFormat) {
    throw new ProcessingError('UNSUPPORTED_FORMAT', `Files of type ${context.mediaType} cannot be read.`);
  }
  try {
    await parseFormat(bytes, context);
  } catch (error) {
    throw asFileError(error);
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
    mediaType,
    budget,
    leaveOut,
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
        await parse(bytes, contextFor(nested, state));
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
export async function parseDocument(bytes: Buffer, options: ParseOptions = {}): Promise<Draft> {
  const { fileName = null, limits = DEFAULT_LIMITS } = options;
  const mediaType = await detectMediaType(bytes, fileName);
  const draft: Draft = { mediaType, pageCount: null, elements: [], xml: [], unread: [], ocrPages: [] };
  const state = { draft, budget: new Budget(limits), limitBoxes: wordBoxLimiter() };
  await parse(bytes, contextFor({ bytes, fileName, mediaType, path: [] }, state));
  return draft;
}

interface NestedFile {
  bytes: Buffer;
  fileName: string | null;
}

/** Shows `visit` the files directly inside a container, without parsing them. */
async function visitParts(
  bytes: Buffer,
  { fileName = null, limits = DEFAULT_LIMITS }: ParseOptions,
  visit: (file: NestedFile, position: number) => unknown,
): Promise<void> {
  let nestedCount = 0;
  const ignore = () => undefined;
  await parse(bytes, {
    mediaType: await detectMediaType(bytes, fileName),
    budget: new Budget(limits),
    add: ignore,
    setPageCount: ignore,
    needsOcr: ignore,
    addXml: ignore,
    addBarcodes: ignore,
    leaveOut: ignore,
    async parseNested(nested, name) {
      await visit({ bytes: nested, fileName: name }, nestedCount++);
      return null;
    },
  });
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
