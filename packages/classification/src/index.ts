export * from './built-in-types.ts';
export * from './catalogue.ts';
export * from './classify.ts';
export * from './edit-catalogue.ts';
export * from './record-verdict.ts';
