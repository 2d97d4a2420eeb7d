import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SERVICE_NAMES } from '@dpq/db';
import { randomWord, sharedSystem, startReceiver, textPdf, until } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { fieldsOf, idle } from '../../../../packages/fields/test/invoice-api.ts';
import { ublInvoice } from '../../../../packages/invoices/test/e-invoices.ts';
import { read } from './support.ts';

const JPEG_START = '\xff\xd8\xff\xdb';

let system;
beforeAll(async () => {
  system = await sharedSystem();
});

/** Takes an invoice and a letter through everything that DPQ does, and gives the words that were inside. */
async function goAllTheWay(policy) {
  const { id: tenantId, admin, addMember } = await system.createTenant(policy);
  const [manager, member, receiver] = await Promise.all([addMember('manager'), addMember(), startReceiver()]);
  const [seller, number, buyer, reason, finding, name] = Array.from({ length: 6 }, () => randomWord());
  await admin.post('/webhooks', { url: receiver.url });
  await member.ok('PATCH', '/notifications/preferences', { json: { mail: { processed: true } } });

  const query = policy === 'custodial' ? { originManagerId: manager.id } : {};
  const invoice = await read(
    manager,
    await member.ingest(`${name}.xml`, ublInvoice({ seller, number }), { query }),
  );
  const letter = await read(
    manager,
    await member.ingest(`${name}.pdf`, textPdf(`Diagnosis: ${finding}`), { query }),
  );
  await fieldsOf(member, invoice.id);
  await idle(system, tenantId);
  expect(await member.search(finding)).toEqual([letter.id]);
  await member.get(`/documents/${letter.id}/pages/1/preview`);

  const headers = { 'idempotency-key': 'once' };
  await member.ok('PATCH', `/documents/${invoice.id}/fields`, { json: { buyer }, headers });
  const { item } = await member.post('/reviews/claim', {});
  await member.ok('POST', `/reviews/${item.id}/reject`, { json: { reason }, headers });
  const { id: exportId } = await member.post('/exports', { format: 'jsonl' });
  await idle(system, tenantId);
  await until('the webhook', () => receiver.requests.some(({ body }) => body.includes('review.rejected')));
  expect(String((await member.call('GET', `/exports/${exportId}/content`)).bytes)).toContain(seller);
  return { tenantId, receiver, name, words: [seller, number, buyer, reason, finding] };
}

async function filesUnder(folder, isWanted = () => true) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && isWanted(entry.name));
  // Other tests' mail comes and goes through temporary files.
  const contents = files.map((file) => readFile(join(file.parentPath, file.name), 'latin1').catch(() => ''));
  return (await Promise.all(contents)).join('\n');
}

async function placesOf({ tenantId, receiver }, dump) {
  return {
    dump,
    derived: await filesUnder(join(system.storageFolder, tenantId), (name) => !name.startsWith('original')),
    webhooks: JSON.stringify(receiver.requests),
    mail: await filesUnder(system.mailFolder),
    logs: SERVICE_NAMES.map((service) => system.log(service)).join('\n'),
  };
}

/** A stemmer may cut a word's end, and a dump writes `bytea` in hex. */
function placesWith(places, word) {
  const start = word.slice(0, 9);
  const forms = [start, start.toUpperCase(), Buffer.from(start).toString('hex')];
  return Object.keys(places).filter((place) => forms.some((form) => places[place].includes(form)));
}

test('no word of a custodial document is in a dump, a derived object, a webhook, a mail or a log', async () => {
  const [custodial, standard] = await Promise.all([goAllTheWay('custodial'), goAllTheWay('standard')]);
  const { stdout: dump } = await promisify(execFile)('pg_dump', [system.database.ownerUrl], {
    maxBuffer: 2 ** 30,
  });
  const [sealed, plain] = await Promise.all([placesOf(custodial, dump), placesOf(standard, dump)]);

  expect(custodial.words.flatMap((word) => placesWith(sealed, word))).toEqual([]);
  expect(placesWith(sealed, custodial.name)).toEqual(['dump']);
  expect(sealed.derived.includes(JPEG_START)).toBe(false);

  // The same search finds the words of a standard tenant, so it would find these.
  for (const word of standard.words) expect(placesWith(plain, word)).toContain('dump');
  expect(placesWith(plain, standard.words[0])).toEqual(['dump', 'derived', 'webhooks']);
  expect(placesWith(plain, standard.name)).toContain('mail');
  expect(plain.derived.includes(JPEG_START)).toBe(true);

  const events = await system.db
    .selectFrom('activityEvents')
    .selectAll()
    .where('tenantId', '=', standard.tenantId)
    .execute();
  const trail = { events: JSON.stringify(events) };
  expect([...standard.words, standard.name].flatMap((word) => placesWith(trail, word))).toEqual([]);
});
