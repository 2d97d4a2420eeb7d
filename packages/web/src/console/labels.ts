import { shortId } from '../shared/display/code.tsx';
import { humanize } from '../shared/display/format.ts';
import type { QueryOf, Schemas } from './api.ts';

type Labels<Key> = Record<NonNullable<Key> & string, string>;

export const STAGES: Labels<QueryOf<'listFailed'>['stage']> = {
  upload: 'Uploading',
  scan: 'Scanning',
  extract: 'Reading',
};

export const WAIT_REASONS: Labels<Schemas['ProcessingDocument']['waitReason']> = {
  paused: 'Lane or tenant is paused',
  no_worker: 'No worker in its lane',
  dependency_down: 'A dependency is down',
  tenant_cap: 'Tenant is at its cap',
  global_cap: 'Lane is at its cap',
  group_limit: 'Waits for its other pages',
  workers_busy: 'All workers are busy',
  scheduled: 'Scheduled for later',
  no_job: 'No job; repair is due',
};

export const ERROR_TYPES: Labels<QueryOf<'listHistory'>['errorType']> = {
  TRANSIENT: 'Transient',
  TRANSIENT_EXHAUSTED: 'Out of attempts',
  PERMANENT: 'Permanent',
  INFECTED: 'Infected',
};

export const ERRORS: Labels<QueryOf<'listFailed'>['errorCode']> = {
  CORRUPT_FILE: 'Corrupt file',
  DEPENDENCY_DOWN: 'Dependency down',
  INFECTED: 'Malware found',
  INTERNAL: 'Internal error',
  INVALID_JOB: 'Invalid job',
  LIMIT_EXCEEDED: 'Limit exceeded',
  PASSWORD_PROTECTED: 'Password protected',
  RATE_LIMITED: 'Rate limited',
  RECONNECT_REQUIRED: 'Reconnect required',
  STOPPED: 'Stopped by staff',
  TIMEOUT: 'Timed out',
  STORED_FILE_DAMAGED: 'Stored file damaged',
  STORED_FILE_MISSING: 'Stored file missing',
  UNSCANNABLE: 'Unscannable',
  UNSUPPORTED_FORMAT: 'Unsupported format',
  UPSTREAM_FAILED: 'Outside service failed',
  UPSTREAM_REJECTED: 'Outside service refused',
  WORKER_LOST: 'Worker lost',
};

export const OUTCOMES: Labels<QueryOf<'listHistory'>['outcome']> = {
  active: 'Active',
  stored: 'Stored',
  resolved: 'Resolved',
  cancelled: 'Cancelled',
  deleted: 'Deleted',
};

export const errorLabel = (code: string): string =>
  (ERRORS as Record<string, string>)[code] ?? humanize(code);

/** Staff are not told the names of custodial files, and a purged document has none. */
export const nameOf = ({ id, fileName }: { id: string; fileName: string | null }): string =>
  fileName ?? `Document ${shortId(id)}`;
