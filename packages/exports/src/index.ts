export * from './bulk.ts';
export * from './formats.ts';
export * from './jobs.ts';
export * from './record.ts';
export * from './result-files.ts';
export * from './sealed-stream.ts';
export * from './layout.ts';
