import { randomUUID } from 'node:crypto';
import { withTenant } from '@dpq/db';
import { beforeAll, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { readText } from '../src/index.ts';
import { type Library, openLibrary } from './library.ts';

const NOTHING = { items: [], total: 0, truncated: false, incomplete: false, typoTolerated: false };

let library: Library;
beforeAll(async () => {
  library = await openLibrary();
});

test.each(['standard', 'custodial'] as const)(
  'in a %s tenant no kind of query betrays a document until it is shared, nor after the grant is revoked',
  async (policy) => {
    const tenant = await library.addTenant(policy);
    const memberId = await tenant.addMember('member');
    const id = await tenant.add('Vertrauliche Abfindung');
    const queries = ['Abfindung', 'Abfindnug', 'Abfi*', '*findun*', '"vertrauliche Abfindung"'];
    const replies = () => Promise.all(queries.map((query) => tenant.ask(query, { memberId })));
    expect(await replies()).toEqual(queries.map(() => NOTHING));

    const grant = { tenantId: tenant.id, seriesId: id, subjectId: memberId, grantedBy: tenant.manager };
    await library.owner
      .insertInto('grants')
      .values({ ...grant, type: 'owner' })
      .execute();
    expect(await replies()).toMatchObject(queries.map(() => ({ items: [{ documentId: id }] })));

    await library.owner
      .updateTable('grants')
      .set({ revokedAt: new Date() })
      .where('seriesId', '=', id)
      .execute();
    expect(await replies()).toEqual(queries.map(() => NOTHING));
  },
);

test('a document that a member cannot read changes neither their scores nor their typo fallback', async () => {
  const tenant = await library.addTenant();
  const memberId = await tenant.addMember('member');
  await tenant.add('Frau Brandner', { uploaderId: memberId });
  const before = await tenant.ask('Brandtner', { memberId });
  await tenant.add('Frau Brandtner, Herr Brandner');
  expect(before.total).toBe(1);
  expect(await tenant.ask('Brandtner', { memberId })).toEqual(before);
});

test('tenants whose terms share a tag do not find each other, whichever member is named', async () => {
  const [one, other] = await Promise.all(
    [1, 2].map(() => library.addTenant('standard', `${randomUUID().slice(0, -6)}abcdef`)),
  );
  const id = await one!.add('Geschäftsgeheimnis', { visibility: 'tenant' });
  expect(await one!.find('Geheimnis')).toEqual([id]);
  expect(await other!.ask('Geheimnis')).toEqual(NOTHING);
  expect(await other!.ask('Geheimnis', { memberId: one!.manager })).toEqual(NOTHING);
  expect(await withTenant(library.api, other!.id, (tx) => readText(tx, other!.keys.cipher, id))).toBe('');
});

test('an admin finds everything in a standard tenant and nothing in a custodial one', async () => {
  for (const [policy, total] of [
    ['standard', 1],
    ['custodial', 0],
  ] as const) {
    const tenant = await library.addTenant(policy);
    await tenant.add('Gutachten');
    expect(await tenant.ask('Gutachten', { memberId: await tenant.addMember('admin') })).toMatchObject({
      total,
    });
  }
});

test.each(['ARCHIVED', 'SUPERSEDED', 'STORED', 'PROCESSING', 'INFECTED'] as const)(
  'a %s document is not found',
  async (status) => {
    const tenant = await library.addTenant();
    await tenant.add('Entwurf', { status });
    expect(await tenant.ask('Entwurf')).toEqual(NOTHING);
  },
);

test.each([
  ['admin-api', 'select from chunks'],
  ['admin-api', 'select from document_terms'],
  ['admin-api', `select from ranked_matches(null, '{}', '{}', null, null, 1, 1, 1)`],
  ['admin-api', `select from best_chunks('{}', '{}')`],
  ['admin-api', 'select from section_terms'],
  ['admin-api', 'select from detail_terms'],
  ['admin-api', `select examine_document(null, null, null)`],
  ['upload-api', `select scattered_candidates(null, null)`],
] as const)('the role of %s may not %s', async (service, statement) => {
  await expect(sql.raw(statement).execute(library.database.as(service).db)).rejects.toThrow(
    /permission denied/,
  );
});

test('the rows of a custodial document hold none of its words, and no hash that another tenant shares', async () => {
  async function stored(policy: 'standard' | 'custodial') {
    const tenant = await library.addTenant(policy);
    const id = await tenant.add('diagnose hypertonie');
    const { rows } = await sql<{ text: string; lexemes: string[] }>`
      select encode(c.content, 'escape') || c.terms::text || t.terms::text as text, tsvector_to_array(t.terms) as lexemes
      from chunks c join document_terms t using (document_id) where document_id = ${id}`.execute(
      library.owner,
    );
    return rows[0]!;
  }
  const [plain, one, other] = [
    await stored('standard'),
    await stored('custodial'),
    await stored('custodial'),
  ];
  expect(plain.text).toMatch(/hyperton/);
  expect(one.text).not.toMatch(/hyper|diagn/);
  expect(one.lexemes.filter((lexeme) => other.lexemes.includes(lexeme))).toEqual([]);
});

test('a note that cannot be decrypted costs only its own words', async () => {
  const tenant = await library.addTenant('custodial');
  const id = await tenant.add('Mietvertrag');
  const [intact, damaged] = [randomUUID(), randomUUID()];
  const note = { tenantId: tenant.id, seriesId: id, authorId: tenant.manager };
  await library.owner
    .insertInto('documentNotes')
    .values([
      { ...note, id: intact, content: tenant.keys.cipher.seal('Kaution', `note:${intact}`) },
      { ...note, id: damaged, content: Buffer.from('Damaged') },
    ])
    .execute();
  expect([await tenant.find('Mietvertrag'), await tenant.find('Kaution')]).toEqual([[id], [id]]);
});
