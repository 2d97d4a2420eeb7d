import type { FailureCode } from '@dpq/runtime';
import type { Generated } from 'kysely';

export type Engine = 'local' | 'unstructured_fast' | 'unstructured_hires';

export interface ExtractionsTable {
  id: Generated<string>;
  tenantId: string;
  documentId: string;
  status: Generated<'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled'>;
  engine: Generated<Engine>;
  reprocess: Generated<boolean>;
  triggeredByType: 'member' | 'staff' | 'system';
  triggeredBy: string | null;
  consentType: 'run' | 'standing' | null;
  consentedBy: string | null;
  consentedAt: Date | null;
  estimatedPages: number | null;
  estimatedCostCents: number | null;
  rangeCount: number | null;
  languages: string[] | null;
  resultKey: string | null;
  cacheKey: string | null;
  cached: Generated<boolean>;
  method: 'text' | 'ocr' | 'mixed' | null;
  confidence: number | null;
  pages: number | null;
  ocrPages: number | null;
  chunkCount: number | null;
  costCents: number | null;
  corrections: Generated<Record<number, { turn: 0 | 90 | 180 | 270; skew: number }>>;
  errorCode: FailureCode | null;
  errorMessage: string | null;
  createdAt: Generated<Date>;
  startedAt: Date | null;
  finishedAt: Date | null;
}

/** A run that a member asked for while the document still had to be scanned. */
export interface RequestedRun {
  memberId: string;
  engine: Engine;
  consent: boolean;
}

/** The columns of `documents` that belong to reading. */
export interface DocumentReadingColumns {
  lowConfidence: Generated<boolean>;
  unreadParts: Generated<number>;
  sealedPassword: Buffer | null;
  requestedRun: RequestedRun | null;
  decryptedKey: string | null;
  enrichment: 'pending' | 'done' | 'failed' | null;
  enrichmentVersion: Generated<number>;
}

export type DerivedKind = 'elements' | 'thumbnail' | 'preview' | 'fields' | 'decrypted';

export interface DerivedFilesTable {
  documentId: string;
  tenantId: string;
  kind: DerivedKind;
  name: Generated<string>;
  version: Generated<string>;
  key: string;
  sha256: string | null;
  content: Buffer | null;
}

export interface ExtractionsTables {
  derivedFiles: DerivedFilesTable;
  extractions: ExtractionsTable;
  extractionRanges: { documentId: string; rangeKey: string; tenantId: string; content: Buffer };
  thumbnails: { documentId: string; tenantId: string; content: Buffer };
  standingConsents: { tenantId: string; engine: string; grantedBy: string; grantedAt: Generated<Date> };
}
