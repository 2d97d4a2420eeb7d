export * from './columns.ts';
export * from './connection.ts';
export * from './errors.ts';
export * from './migrate.ts';
export * from './paging.ts';
export * from './service-roles.ts';
export * from './tenant-transaction.ts';
export type * from './tables.ts';
export * from './policies.ts';
