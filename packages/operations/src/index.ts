export * from './conditions.ts';
export * from './failures.ts';
export * from './metrics.ts';
export * from './quarantine.ts';
export * from './repair.ts';
export * from './scanner.ts';
export * from './stats.ts';
export * from './settings.ts';
