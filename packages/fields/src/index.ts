export * from './correct.ts';
export * from './gemini/ask-gemini.ts';
export * from './gemini/config.ts';
export * from './jobs.ts';
export * from './readers.ts';
export * from './record.ts';
export * from './storage.ts';
export * from './view.ts';
