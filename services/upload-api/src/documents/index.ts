import type { Operation } from '../operation.ts';
import {
  cancelProcessing,
  deleteDocument,
  enrichDocument,
  restoreArchivedDocument,
  updateDocument,
} from './change.ts';
import { listDocumentEvents } from './events.ts';
import { facetOperations } from './facets.ts';
import { downloadDocument, getDocument, listDocuments, listVersions } from './read.ts';
import { repairDocument } from './repair.ts';
import { uploadDocument, uploadVersion } from './upload.ts';

export const documentOperations: Operation[] = [
  uploadDocument,
  uploadVersion,
  listDocuments,
  getDocument,
  listVersions,
  downloadDocument,
  repairDocument,
  listDocumentEvents,
  updateDocument,
  deleteDocument,
  restoreArchivedDocument,
  cancelProcessing,
  enrichDocument,
  ...facetOperations,
];
