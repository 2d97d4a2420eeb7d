import { withTenant } from '@dpq/db';
import {
  DamagedFileError,
  type Document,
  findDerivedFile,
  getServable,
  hasPreviews,
  isSearchableAsItIs,
  lockDocument,
  pdfNameOf,
  readDerivedFileIfWhole,
  recordDerivedFiles,
  searchablePdfOf,
  storeDerivedFile,
  streamOriginal,
  type Viewer,
} from '@dpq/documents';
import { type Export, type PackedFile, selectedDocuments, type Wanted } from '@dpq/exports';
import type { JobContext } from '@dpq/queue';
import { ProcessingError } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { makeSearchablePdf } from '../extraction/write-searchable-pdf.ts';

type Order = Wanted & Pick<Export, 'files'> & { viewer: Viewer };

/** After this long the job starts a new attempt, with a new deadline, behind whatever else is waiting. */
const TURN_MS = 60_000;

async function* originalOf(deps: Dependencies, document: Document, signal: AbortSignal) {
  try {
    yield* streamOriginal(deps, document, signal);
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    throw new ProcessingError(error.code, `Document ${document.id}: ${error.message}`);
  }
}

/** False if no PDF can be made of this file. The ZIP then holds the original, and its index says so. */
async function storePdf(deps: Dependencies, document: Document, signal: AbortSignal): Promise<boolean> {
  try {
    const pdf = await makeSearchablePdf(deps, document, signal);
    const file = await storeDerivedFile(deps, document, searchablePdfOf(document), pdf);
    await withTenant(deps.db, document.tenantId, async (tx) => {
      const locked = await lockDocument(tx, document.id);
      if (locked?.extractionId === document.extractionId) await recordDerivedFiles(tx, [file]);
    });
    return true;
  } catch (error) {
    if (error instanceof ProcessingError && error.type === 'PERMANENT') return false;
    throw error;
  }
}

/** Makes the searchable PDFs that are missing. False if it has snoozed the job; return from the handler then. */
export async function preparePdfs(deps: Dependencies, order: Order, context: JobContext): Promise<boolean> {
  const { viewer } = order;
  const turnEnds = performance.now() + TURN_MS;
  const extracted = await withTenant(deps.db, viewer.tenantId, (tx) =>
    selectedDocuments(tx, viewer, order)
      .select(['id', 'mediaType'])
      .where('extractionId', 'is not', null)
      .execute(),
  );
  for (const { id } of extracted.filter(({ mediaType }) => hasPreviews(mediaType))) {
    const lacking = await withTenant(deps.db, viewer.tenantId, async (tx) => {
      const document = await getServable(tx, viewer, id);
      const hasOne =
        (await findDerivedFile(tx, document, searchablePdfOf(document))) ||
        (await isSearchableAsItIs(tx, document));
      return !hasOne && document;
    });
    // A turn ends only after a success, or a file that always fails slowly would be tried without end.
    if (!lacking || !(await storePdf(deps, lacking, context.signal))) continue;
    context.advance();
    if (performance.now() > turnEnds) {
      await context.snooze(0);
      return false;
    }
  }
  return true;
}

/** What a ZIP holds of a document. */
export async function packedFile(
  deps: Dependencies,
  { viewer, files }: Order,
  documentId: string,
  signal: AbortSignal,
): Promise<PackedFile> {
  const { document, file } = await withTenant(deps.db, viewer.tenantId, async (tx) => {
    const document = await getServable(tx, viewer, documentId);
    const file =
      files === 'searchable' ? await findDerivedFile(tx, document, searchablePdfOf(document)) : undefined;
    return { document, file };
  });
  const { folder, fileName, createdAt: modifiedAt } = document;
  const pdf = await readDerivedFileIfWhole(deps, document, file, signal);
  return pdf
    ? { folder, modifiedAt, fileName: pdfNameOf(document), content: 'searchable', bytes: pdf }
    : { folder, modifiedAt, fileName, content: 'original', bytes: originalOf(deps, document, signal) };
}
