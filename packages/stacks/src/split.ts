import { extname } from 'node:path';
import { getTenant, type Words, wordsFor } from '@dpq/accounts';
import type { Actor } from '@dpq/audit';
import type { Tx } from '@dpq/db';
import {
  assertAllows,
  auditDocument,
  createPendingUpload,
  type Document,
  type DocumentChanges,
  draftDocument,
  findReadable,
  findViewer,
  mayOverwrite,
  placeSourcesOf,
  sourcesOf,
  updateDocument,
  type Viewer,
} from '@dpq/documents';
import type { PageRange } from '@dpq/extraction';
import { removeStoredFields } from '@dpq/fields';
import { enqueue } from '@dpq/queue';
import { withdrawFromReview } from '@dpq/review';
import { cutPartJob } from './jobs.ts';
import { liveParts } from './parts.ts';
import { assertValidRanges } from './ranges.ts';

/** The parts are uploaded in the name of whoever brought the stack in, unless they have lost access to it. */
export async function findPartUploader(tx: Tx, stack: Document): Promise<Viewer | undefined> {
  const tenant = await getTenant(tx, stack.tenantId);
  for (const memberId of [stack.ownerId, stack.custodianId]) {
    const member = memberId && (await findViewer(tx, tenant, memberId));
    const isAllowed =
      member && (!stack.custodianId || member.role === 'member' || member.id === stack.custodianId);
    if (isAllowed && member.role !== 'reader' && (await findReadable(tx, member, stack.id))) return member;
  }
  return undefined;
}

function fileNameOf({ fileName }: Document, [first, last]: PageRange, words: Words): string {
  const extension = extname(fileName);
  const stem = fileName.slice(0, fileName.length - extension.length).slice(0, 200);
  return words('partName', { stem, first, last, count: last - first + 1 }) + extension;
}

async function addPart(
  tx: Tx,
  stack: Document,
  range: PageRange,
  { uploader, actor }: Splitter,
  words: Words,
): Promise<Document> {
  const { folder, tags, visibility, priority, custodianId, mediaType } = stack;
  const options = {
    folder,
    tags,
    visibility,
    priority,
    metadata: stack.metadata,
    sources: placeSourcesOf(stack),
    originManagerId: custodianId ?? undefined,
  };
  const draft = await draftDocument(tx, uploader, await getTenant(tx, stack.tenantId), {
    ...options,
    source: 'split',
  });
  const part = await createPendingUpload(tx, draft, actor, {
    fileName: fileNameOf(stack, range, words),
    mediaType,
    size: 0,
    stackId: stack.id,
    stackPages: range,
  });
  // The job has no subject. It must outlast the stack's deletion, and it may discard the part without cancelling itself.
  await enqueue(tx, cutPartJob, {
    tenantId: stack.tenantId,
    priority,
    payload: { documentId: part.id, stackId: stack.id },
  });
  return part;
}

/** The type, sender and date were those of the first document, which now has its own. */
function withoutWhatWasRead(stack: Document): DocumentChanges {
  const { correspondent, documentDate } = sourcesOf(stack);
  return {
    docType: 'other',
    docTypeLocked: false,
    typeSource: null,
    ruleType: null,
    subject: null,
    ...(mayOverwrite('learned', correspondent) && { correspondentId: null, correspondentSource: null }),
    ...(mayOverwrite('learned', documentDate) && { documentDate: null, dateSource: null }),
  };
}

interface Splitter {
  /** In whose name the parts are uploaded. */
  uploader: Viewer;
  actor: Actor;
}

/**
 * Makes a document of each range of a locked stack, which then stops being an invoice. All of that commits at
 * once, and each part has a job that brings its bytes, so a crash leaves nothing half done.
 */
export async function splitStack(
  tx: Tx,
  stack: Document,
  ranges: PageRange[],
  splitter: Splitter,
): Promise<{ stack: Document; parts: Document[] }> {
  assertAllows(stack, 'split');
  const taken = (await liveParts(tx, stack)).map(({ stackPages }) => stackPages);
  assertValidRanges(ranges, stack.pageCount!, taken);

  const words = await wordsFor(tx, splitter.uploader);
  const parts: Document[] = [];
  for (const range of ranges) parts.push(await addPart(tx, stack, range, splitter, words));
  await removeStoredFields(tx, stack, splitter.actor);
  await withdrawFromReview(tx, stack, splitter.actor, ['pending', 'approved', 'rejected']);
  const split = await updateDocument(tx, stack, { splitState: 'split', ...withoutWhatWasRead(stack) });
  await auditDocument(tx, stack, {
    event: 'DOCUMENT_SPLIT',
    actor: splitter.actor,
    facts: { ranges: ranges.map((range) => range.join('-')) },
  });
  return { stack: split, parts };
}
