export * from './bulk-edit.ts';
export * from './edit-by-person.ts';
export * from './notes.ts';
export * from './rename.ts';
