import type { AdminOperations, UploadSchemas } from '@dpq/client';
import { t } from '@lingui/core/macro';

export type QueryOf<Id extends keyof AdminOperations> = NonNullable<
  AdminOperations[Id]['parameters']['query']
>;

export type Labels<Key = string> = Record<NonNullable<Key> & string, string>;

/** What has no label, such as a code of another release, is shown as it is. */
export const labelOf = (labels: Labels, key: string): string =>
  Object.hasOwn(labels, key) ? labels[key]! : key;

export const OUTCOMES = {
  success: t`Success`,
  failure: t`Failure`,
  denied: t`Denied`,
};

export const ACTOR_TYPES = {
  member: t`Member`,
  staff: t`Staff`,
  system: t`System`,
};

export const STATUSES: Labels = {
  PENDING_UPLOAD: t`Pending upload`,
  PROCESSING: t`Processing`,
  PROCESSING_FAILED: t`Processing failed`,
  STORED: t`Stored`,
  ACTIVE: t`Active`,
  INFECTED: t`Infected`,
  SUPERSEDED: t`Superseded`,
  ARCHIVED: t`Archived`,
};

export const STAGES: Labels<QueryOf<'listFailed'>['stage']> = {
  upload: t`Uploading`,
  scan: t`Scanning`,
  extract: t`Reading`,
};

export const ERROR_TYPES: Labels<QueryOf<'listHistory'>['errorType']> = {
  TRANSIENT: t`Transient`,
  TRANSIENT_EXHAUSTED: t`No further attempt`,
  PERMANENT: t`Permanent`,
  INFECTED: t`Infected`,
};

/** Why a rule has left out an action. */
export const OMISSION_REASONS: Labels<UploadSchemas['RuleOmission']['reason']> = {
  SET_BY_PERSON: t`a person has chosen otherwise`,
  NO_RIGHT: t`the rule's author may not share this document`,
  NO_VALUE: t`the document lacks a value for the template`,
  UNFIT_VALUE: t`the value does not fit`,
  GONE: t`what the rule names is gone`,
};
