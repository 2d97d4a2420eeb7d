export * from './correct.ts';
export * from './enter.ts';
export * from './queue.ts';
export * from './stats.ts';
export * from './work.ts';
export * from './settings.ts';
export { withdrawFromReview } from './reopen.ts';
