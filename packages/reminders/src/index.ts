export * from './change.ts';
export * from './clock.ts';
export * from './list.ts';
export * from './schemas.ts';
export * from './send.ts';
