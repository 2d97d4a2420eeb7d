import { join } from 'node:path';
import { dumpDatabase } from '@dpq/testing';

export const SCHEMA_FILE = join(import.meta.dirname, '../../db/schema.sql');

/** The schema of a migrated database, in the same words on PostgreSQL 15 to 18. */
export function schemaOf(url: string): string {
  const dump = dumpDatabase(url, '--schema-only', '--exclude-schema=graphile_worker')
    .replace(/^--\n(--.*\n)+?--\n/gm, '')
    .replace(/^(SET |SELECT pg_catalog\.set_config).*\n/gm, '')
    // Since 18, NOT NULL is a constraint with a name, which shows once its column or table has been renamed.
    .replace(/ CONSTRAINT \w+ NOT NULL/g, ' NOT NULL')
    .replace(/^(ALTER DEFAULT PRIVILEGES .*\S) {2}/gm, '$1 ')
    .replace(/\n{3,}/g, '\n\n');
  return `-- Generated from the migrations by \`npm run generate:schema\`. Do not edit.\n\n${dump.trim()}\n`;
}
