import type { Selectable } from 'kysely';
import type { Tables } from './generated/tables.ts';

export type * from './column-types.ts';
export type * from './generated/tables.ts';

type Row<Name extends keyof Tables> = Selectable<Tables[Name]>;

export type AlertSeverity = Row<'alerts'>['severity'];
export type AuditOutcome = Row<'activityEvents'>['outcome'];
export type DocumentStatus = Row<'documents'>['status'];
export type ExportFormat = Row<'exports'>['format'];
export type FolderAccess = Row<'folderGrants'>['access'];
export type JobPriority = Row<'jobs'>['priority'];
export type JobStatus = Row<'jobs'>['status'];
export type MemberRole = Row<'members'>['role'];
export type ProcessingOutcome = Row<'processingOutcomes'>['outcome'];
export type ReviewState = Row<'reviewItems'>['state'];
export type StaffRole = Row<'staff'>['role'];
export type TenantPolicy = Row<'tenants'>['policy'];

/** The first three are said of the original. `derived` is a file made from it that the document needs. */
export type Damage = NonNullable<Row<'documents'>['damage']>;
