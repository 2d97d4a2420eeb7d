export * from './definition.ts';
export * from './examples/example.ts';
export * from './read-own-fields.ts';
export type { Proposal, Question } from './models/answer.ts';
export * from './models/ask.ts';
export * from './models/config.ts';
export * from './models/registry.ts';
