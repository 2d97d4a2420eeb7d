import { writeFileSync } from 'node:fs';
import { cleanUp, shared } from '@dpq/testing';
import { SCHEMA_FILE, schemaOf } from './schema.ts';
import { TABLE_TYPES_FILE, tableTypesOf } from './table-types.ts';

try {
  const { templateUrl } = await shared('postgres');
  writeFileSync(SCHEMA_FILE, schemaOf(templateUrl));
  writeFileSync(TABLE_TYPES_FILE, await tableTypesOf(templateUrl));
} finally {
  await cleanUp();
}
