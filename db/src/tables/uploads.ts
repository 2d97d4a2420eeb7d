import type { Generated } from 'kysely';

export interface UploadSessionsTable {
  id: string;
  tenantId: string;
  uploaderId: string;
  protocol: 'presigned' | 'tus';
  size: number;
  pieces: Generated<string[]>;
  received: Generated<number>;
  writerId: string | null;
  activeAt: Generated<Date>;
}

export interface BatchesTable {
  id: Generated<string>;
  tenantId: string;
  createdBy: string;
  kind: 'upload' | 'reprocess';
  name: string | null;
  skipReview: Generated<boolean>;
  skipWebhooks: Generated<boolean>;
  enrichmentOnly: Generated<boolean>;
  createdAt: Generated<Date>;
  closedAt: Date | null;
  finishedAt: Date | null;
}

export interface BatchItemsTable {
  id: Generated<string>;
  tenantId: string;
  batchId: string;
  documentId: string | null;
  waiting: Generated<boolean>;
  extractionId: string | null;
  outcome: string | null;
  errorCode: string | null;
  errorMessage: string | null;
  createdAt: Generated<Date>;
}

export interface UploadsTables {
  uploadSessions: UploadSessionsTable;
  batches: BatchesTable;
  batchItems: BatchItemsTable;
}
