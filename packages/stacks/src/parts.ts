import type { Tx } from '@dpq/db';
import { type Document, readableDocuments, type Viewer } from '@dpq/documents';
import type { PageRange } from '@dpq/extraction';

export type Part = Document & { stackPages: PageRange };

/** The parts of a stack that have not been deleted or entered in error, whoever may read them. */
export function liveParts(tx: Tx, stack: Document): Promise<Part[]> {
  return tx
    .selectFrom('documents')
    .selectAll()
    .where('stackId', '=', stack.id)
    .where('status', 'not in', ['ARCHIVED', 'INFECTED'])
    .where('enteredInErrorAt', 'is', null)
    .orderBy('stackPages')
    .$narrowType<{ stackPages: PageRange }>()
    .execute();
}

/** Of a part that the viewer may not read, they learn only which pages it has taken. */
export async function listParts(
  tx: Tx,
  viewer: Viewer,
  stack: Document,
): Promise<{ range: PageRange; id: string | null; title: string | null }[]> {
  const readable = await readableDocuments(tx, viewer)
    .select(['id', 'title'])
    .where('stackId', '=', stack.id)
    .execute();
  const byId = new Map(readable.map((part) => [part.id, part]));
  return (await liveParts(tx, stack)).map(({ id, stackPages }) => ({
    range: stackPages,
    ...(byId.get(id) ?? { id: null, title: null }),
  }));
}
