import { join } from 'node:path';
import { dumpDatabase } from '@dpq/testing';

export const SCHEMA_FILE = join(import.meta.dirname, '../../db/schema.sql');

/** A library makes the first, and the procedure `open_documents_to_staff` the second. */
const GENERATED_SCHEMAS = ['graphile_worker', 'staff'].map((name) => `--exclude-schema=${name}`);

/** The schema of a migrated database, in the same words on PostgreSQL 15 to 18. */
export function schemaOf(url: string): string {
  const dump = dumpDatabase(url, '--schema-only', ...GENERATED_SCHEMAS)
    .replace(/^--\n(--.*\n)+?--\n/gm, '')
    .replace(/^(SET |SELECT pg_catalog\.set_config).*\n/gm, '')
    // Since 18, NOT NULL is a constraint with a name, which shows once its column or table has been renamed.
    .replace(/ CONSTRAINT \w+ NOT NULL/g, ' NOT NULL')
    .replace(/^(ALTER DEFAULT PRIVILEGES .*\S) {2}/gm, '$1 ')
    .replace(/\n{3,}/g, '\n\n');
  return `-- Generated from the migrations by \`npm run generate:schema\`. Do not edit.\n\n${dump.trim()}\n`;
}
