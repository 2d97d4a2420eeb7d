export const PROCESSING_PATH = '/admin/document-processing';

export const tabPath = (tab: string): string => `${PROCESSING_PATH}?tab=${tab}#documents`;

export const documentPath = (documentId: string): string => `${PROCESSING_PATH}/${documentId}`;

export const jobPath = (jobId: string): string => `/admin/jobs/${jobId}`;
