import { word } from '@dpq/wording';
import { t } from '@lingui/core/macro';
import { ERROR_TYPES, labelOf, type Labels } from '../shared/audit/labels.ts';
import { shortId } from '../shared/display/code.tsx';
import { READER } from '../shared/i18n/reader.ts';
import type { QueryOf, Schemas } from './api.ts';

export const WAIT_REASONS: Labels<Schemas['ProcessingDocument']['waitReason']> = {
  paused: t`Lane or tenant is paused`,
  no_worker: t`No worker in its lane`,
  dependency_down: t`A dependency is down`,
  tenant_cap: t`Tenant is at its cap`,
  global_cap: t`Lane is at its cap`,
  group_limit: t`Waits for its other pages`,
  workers_busy: t`All workers are busy`,
  scheduled: t`Scheduled for later`,
  no_job: t`No job; repair is due`,
};

export const ERRORS: Labels<QueryOf<'listFailed'>['errorCode']> = {
  CORRUPT_FILE: t`Corrupt file`,
  DEPENDENCY_DOWN: t`Dependency down`,
  INFECTED: t`Malware found`,
  INTERNAL: t`Internal error`,
  INVALID_JOB: t`Invalid job`,
  LIMIT_EXCEEDED: t`Limit exceeded`,
  PASSWORD_PROTECTED: t`Password protected`,
  RATE_LIMITED: t`Rate limited`,
  RECONNECT_REQUIRED: t`Reconnect required`,
  STOPPED: t`Stopped by staff`,
  TIMEOUT: t`Timed out`,
  STORED_FILE_DAMAGED: t`Stored file damaged`,
  STORED_FILE_MISSING: t`Stored file missing`,
  UNSCANNABLE: t`Unscannable`,
  UNSUPPORTED_FORMAT: t`Unsupported format`,
  UPSTREAM_FAILED: t`Outside service failed`,
  UPSTREAM_REJECTED: t`Outside service refused`,
  WORKER_LOST: t`Worker lost`,
};

export const OUTCOMES: Labels<QueryOf<'listHistory'>['outcome']> = {
  active: t`Active`,
  stored: t`Stored`,
  resolved: t`Resolved`,
  cancelled: t`Cancelled`,
  deleted: t`Deleted`,
};

export const STATES = {
  active: t`Active`,
  archived: t`Archived`,
  being_erased: t`Being erased`,
  cancelled: t`Cancelled`,
  clean: t`Clean`,
  critical: t`Critical`,
  dead: t`Dead`,
  deleted: t`Deleted`,
  disabled: t`Disabled`,
  done: t`Done`,
  failed: t`Failed`,
  idle: t`Idle`,
  incomplete: t`Incomplete`,
  infected: t`Infected`,
  invited: t`Invited`,
  lost: t`Lost`,
  needs_attention: t`Needs attention`,
  no_access: t`No access`,
  no_worker: t`No worker`,
  not_run_yet: t`Not run yet`,
  paused: t`Paused`,
  pending_upload: t`Pending upload`,
  processing: t`Processing`,
  queued: t`Queued`,
  released: t`Released`,
  resolved: t`Resolved`,
  retrying: t`Retrying`,
  running: t`Running`,
  snoozed: t`Snoozed`,
  stored: t`Stored`,
  superseded: t`Superseded`,
  suspended: t`Suspended`,
  to_be_erased: t`To be erased`,
  waiting: t`Waiting`,
  warning: t`Warning`,
  working: t`Working`,
};

export type State = keyof typeof STATES;

export const ROLES: Labels<Schemas['Staff']['role']> = { ADMIN: t`Admin`, SUPPORT: t`Support` };

export const PRIORITIES: Labels<Schemas['Job']['priority']> = {
  priority: t`High priority`,
  standard: t`Standard`,
  bulk: t`Low priority`,
};

/** `TRANSIENT_EXHAUSTED` stands for every way in which the retries of a passing error can end. */
export function errorTypeOf(failure: Omit<Schemas['FailedDocument'], 'state'>): string | null {
  const { errorType, errorCode, retryCancelled, attemptCount, maxAttempts } = failure;
  if (errorType !== 'TRANSIENT_EXHAUSTED') return errorType && ERROR_TYPES[errorType];
  if (retryCancelled) return t`Retry cancelled`;
  const isUsedUp = errorCode !== 'STOPPED' && attemptCount >= (maxAttempts ?? 0);
  return isUsedUp ? t`Out of attempts` : ERROR_TYPES[errorType];
}

export const errorLabel = (code: string): string => labelOf(ERRORS, code);

/** Staff are not told the names of custodial files, and a purged document has none. */
export const nameOf = ({ id, fileName }: { id: string; fileName: string | null }): string =>
  fileName ?? t`Document ${shortId(id)}`;

/** The one warning that a scan worker gives, in the reader's language. */
export const noProtection = (warning: string): string =>
  word(READER, 'alert.stale_signatures', { state: 'none', warning });
