import { ok, ProblemError, eachItem, type UploadClient, type UploadSchemas } from '@dpq/client';

export type Document = UploadSchemas['Document'];
export type Fields = UploadSchemas['Invoice'];

export const PAGE_SIZE = 200;

export const about = (documentId: string): { params: { path: { documentId: string } } } => ({
  params: { path: { documentId } },
});

export function unlessMissing<Result>(call: Promise<Result>): Promise<Result | undefined> {
  return call.catch((error: unknown) => {
    if (error instanceof ProblemError && error.status === 404) return undefined;
    throw error;
  });
}

export const findDocument = (api: UploadClient, id: string): Promise<Document | undefined> =>
  unlessMissing(ok(api.GET('/api/v1/documents/{documentId}', about(id))));

export const findFields = (api: UploadClient, id: string): Promise<Fields | undefined> =>
  unlessMissing(ok(api.GET('/api/v1/documents/{documentId}/fields', about(id))));

/** The versions of a document that are not deleted, oldest first. */
export async function versionsOf(api: UploadClient, documentId: string): Promise<Document[]> {
  const versions = await Array.fromAsync(
    eachItem((cursor) => {
      const params = { path: { documentId }, query: { cursor, limit: PAGE_SIZE } };
      return ok(api.GET('/api/v1/documents/{documentId}/versions', { params }));
    }),
  );
  return versions.filter(({ status }) => !['ARCHIVED', 'PENDING_UPLOAD'].includes(status)).reverse();
}

export const isSettled = ({ activity, enrichment }: Document): boolean =>
  !activity && enrichment !== 'pending';

/** The document once it is processed and enriched, or as it is after `seconds`. */
export function awaitEnrichment(api: UploadClient, documentId: string, seconds: number): Promise<Document> {
  const params = { path: { documentId }, query: { wait: seconds, until: 'enriched' as const } };
  return ok(api.GET('/api/v1/documents/{documentId}', { params }));
}
