import type { FailureCode, FailureType } from '@dpq/runtime';
import type { Generated } from 'kysely';
import type { DocumentCustodyColumns } from './custody.ts';
import type { DocumentReadingColumns } from './extractions.ts';

export type DocumentStatus =
  | 'PENDING_UPLOAD'
  | 'PROCESSING'
  | 'ACTIVE'
  | 'STORED'
  | 'INFECTED'
  | 'PROCESSING_FAILED'
  | 'SUPERSEDED'
  | 'ARCHIVED';

export interface DocumentsTable extends DocumentReadingColumns, DocumentCustodyColumns {
  id: string;
  tenantId: string;
  seriesId: string;
  version: Generated<number>;
  uploaderId: string;
  ownerId: string;
  originManagerId: string | null;
  custodianId: string | null;

  fileName: string;
  title: string;
  folder: string | null;
  tags: Generated<string[]>;
  visibility: Generated<'private' | 'tenant'>;
  documentDate: string | null;
  docType: string | null;
  docTypeLocked: Generated<boolean>;

  mediaType: Generated<string>;
  size: number;
  sha256: string | null;
  storageKey: string | null;
  pageCount: number | null;
  canonical: Generated<boolean>;
  replacedAt: Date | null;

  status: DocumentStatus;
  stage: 'upload' | 'scan' | 'extract' | null;
  progress: number | null;
  priority: Generated<'priority' | 'standard' | 'bulk'>;
  batchId: string | null;
  extractionId: string | null;

  scanVerdict: 'clean' | 'infected' | 'incomplete' | null;
  scanSignature: string | null;
  scanEngine: string | null;
  scannedAt: Date | null;
  waivedSignatures: Generated<string[]>;
  quarantineUntil: Date | null;

  errorType: FailureType | null;
  errorCode: FailureCode | null;
  errorMessage: string | null;
  errorStack: string | null;
  failedAt: Date | null;
  nextRetryAt: Date | null;
  attemptCount: Generated<number>;
  maxAttempts: number | null;

  processingStartedAt: Date | null;
  completedAt: Date | null;
  archivedAt: Date | null;
  archiveReason: 'cancelled' | 'deleted' | 'resolved' | null;
  scheduledDeletionAt: Date | null;
  createdAt: Generated<Date>;
  updatedAt: Generated<Date>;
  changedIn: Generated<string>;
}

export interface DocumentsTables {
  documents: DocumentsTable;
  documentSeries: { id: string; tenantId: string; lastVersion: Generated<number> };
  documentAliases: { id: string; tenantId: string; documentId: string };
  admissions: { id: string; tenantId: string; bulk: boolean; expiresAt: Date };
  grants: {
    id: Generated<string>;
    tenantId: string;
    seriesId: string;
    subjectId: string;
    type: 'owner' | 'delegated' | 'derived';
    parentId: string | null;
    grantedBy: string;
    createdAt: Generated<Date>;
    revokedAt: Date | null;
    revokedBy: string | null;
  };
}
