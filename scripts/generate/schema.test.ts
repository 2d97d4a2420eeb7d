import { readFileSync } from 'node:fs';
import { createDatabase } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { SCHEMA_FILE, schemaOf } from './schema.ts';
import { TABLE_TYPES_FILE, tableTypesOf } from './table-types.ts';

test('the schema dump and the table types are current, as `npm run generate:schema` makes them', async () => {
  const { ownerUrl } = await createDatabase();
  expect(readFileSync(TABLE_TYPES_FILE, 'utf8')).toBe(await tableTypesOf(ownerUrl));
  expect(readFileSync(SCHEMA_FILE, 'utf8')).toBe(schemaOf(ownerUrl));
});
