export * from './built-in-types.ts';
export * from './catalogue.ts';
export * from './classify.ts';
export * from './edit-catalogue.ts';
export * from './record-verdict.ts';
export { MAX_SEARCHED_CHARACTERS, phraseConditionSchema, phraseMatcher } from './rules.ts';
