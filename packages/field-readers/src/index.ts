export * from './examples/example.ts';
export { wordsAround } from './examples/surroundings.ts';
export * from './locate.ts';
export * from './read-own-fields.ts';
export { isWorthAsking, type Proposal, type Question } from './models/answer.ts';
export * from './models/ask.ts';
export * from './models/config.ts';
export * from './models/registry.ts';
