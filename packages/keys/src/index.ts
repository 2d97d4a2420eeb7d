export * from './keyring.ts';
export * from './master-keys.ts';
export * from './rewrap.ts';
export * from './tenant-key.ts';
