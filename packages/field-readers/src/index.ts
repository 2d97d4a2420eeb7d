export * from './definition.ts';
export * from './examples/example.ts';
export * from './read-own-fields.ts';
