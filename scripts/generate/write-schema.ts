import { writeFileSync } from 'node:fs';
import { cleanUp, shared } from '@dpq/testing';
import { SCHEMA_FILE, schemaOf } from './schema.ts';

try {
  writeFileSync(SCHEMA_FILE, schemaOf((await shared('postgres')).templateUrl));
} finally {
  await cleanUp();
}
