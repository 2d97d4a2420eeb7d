import { ok, pdfNameOf, type UploadOperations, whenReady } from '@dpq/client';
import { saveFile } from '../../shared/api/save-file.ts';
import { about, api, type Document } from '../api.ts';

export const deleteVersion = ({ id }: Document): Promise<unknown> =>
  api.DELETE('/api/v1/documents/{documentId}', about(id));

/** The current version stands for the document. Any other, such as one that failed, stands only for itself. */
export const deleteDocument = ({ id, status }: Document): Promise<unknown> =>
  api.DELETE('/api/v1/documents/{documentId}', {
    params: { path: { documentId: id }, query: { series: status === 'ACTIVE' } },
  });

export const restoreDocument = ({ id }: Document): Promise<unknown> =>
  api.POST('/api/v1/documents/{documentId}/restore', about(id));

export const resetDocument = ({ id }: Document): Promise<unknown> =>
  api.POST('/api/v1/documents/{documentId}/reset', about(id));

export const cancelDocument = ({ id }: Document): Promise<unknown> =>
  api.POST('/api/v1/documents/{documentId}/cancel', about(id));

export const editDocument = (
  { id }: Document,
  body: NonNullable<UploadOperations['updateDocument']['requestBody']>['content']['application/json'],
): Promise<unknown> => api.PATCH('/api/v1/documents/{documentId}', { ...about(id), body });

export async function downloadDocument({ id, fileName }: Document): Promise<void> {
  const content = api.GET('/api/v1/documents/{documentId}/content', { ...about(id), parseAs: 'blob' });
  saveFile(fileName, await ok(content));
}

export async function downloadSearchablePdf({ id, fileName }: Document): Promise<void> {
  const request = () => ok(api.GET('/api/v1/documents/{documentId}/pdf', { ...about(id), parseAs: 'blob' }));
  saveFile(pdfNameOf(fileName), await whenReady(request));
}

export async function downloadMarkdown({ id, fileName }: Document): Promise<void> {
  const params = { path: { documentId: id }, query: { format: 'markdown' as const } };
  const text = await ok(api.GET('/api/v1/documents/{documentId}/text', { params, parseAs: 'blob' }));
  saveFile(pdfNameOf(fileName).replace(/pdf$/, 'md'), text ?? new Blob());
}
