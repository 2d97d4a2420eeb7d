import { dirname, join } from 'node:path';
import { environmentFor, serviceEntry } from '@dpq/local-system';
import { SERVICE_NAMES } from '@dpq/db';
import { expect, test } from '@jest/globals';

/** Declared with the rest of the store's variables, and used by upload-api alone. */
const SIGNING_SECRET = 'DPQ_URL_SIGNING_SECRET';

test('dpq up gives each service every variable that it reads, and no secret that only others read', async () => {
  const declared = {};
  for (const service of SERVICE_NAMES) {
    const { env } = await import(join(dirname(serviceEntry(service)), 'env.ts'));
    declared[service] = Object.keys(env).filter((name) => name.startsWith('DPQ_') && name !== SIGNING_SECRET);
  }
  const everything = Object.fromEntries(
    Object.values(declared)
      .flat()
      .map((name) => [name, 'set']),
  );

  for (const service of SERVICE_NAMES) {
    const given = Object.keys(environmentFor(service, everything));
    const lacks = declared[service].filter((name) => !given.includes(name));
    const needless = given.filter(
      (name) => /_(SECRET|KEYS?|PASSWORD|TOKEN)$/.test(name) && !declared[service].includes(name),
    );
    expect({ service, lacks, needless }).toEqual({ service, lacks: [], needless: [] });
  }
});
