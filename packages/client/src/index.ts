export * from './clients.ts';
export * from './file-body.ts';
export * from './generated/event-names.ts';
export * from './paging.ts';
export * from './pdf-name.ts';
export * from './problem.ts';
export * from './when-ready.ts';
