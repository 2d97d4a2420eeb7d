import { createHash, randomUUID } from 'node:crypto';
import { getTenant } from '@dpq/accounts';
import { type Evidence, findCorrespondents, findLessons, findOwnParty } from '@dpq/correspondents';
import { withTenant } from '@dpq/db';
import { createDatabase, type TestDatabase } from '@dpq/testing';
import { sql } from 'kysely';
import { type Benchmark, inRounds, median, printTable, progress } from './harness/index.ts';

const DOCUMENTS_EACH = 3;
/** Many firms begin or end with the same word, which is the hard case for finding a misspelt name. */
const TRADES = ['stadtwerk', 'hausverwaltung', 'bau', 'logistik', 'consulting'];
/** Every document shows this domain, as that of a common billing software would be. */
const SHARED_DOMAIN = 'billing.example';

function nameOf(index: number): string {
  const letters = [...createHash('md5').update(String(index)).digest().subarray(0, 8)].map(
    (byte) => 'bdfgiklmnprstvwz'[byte % 16],
  );
  const parts = [TRADES[index % TRADES.length], letters.join('')];
  return (index % 2 ? parts : parts.reverse()).join('');
}

const vatIdOf = (index: number): string => `DE${100_000_000 + ((index * 7_919_311) % 899_999_999)}`;

/** A tenant in a database of its own. Each correspondent has three documents with their keys, and one lesson. */
async function seed(size: number): Promise<{ database: TestDatabase; tenantId: string }> {
  const database = await createDatabase();
  const { db } = database.owner;
  const [tenantId, memberId] = [randomUUID(), randomUUID()];
  await db
    .insertInto('tenants')
    .values({ id: tenantId, slug: 'bench', name: 'Bench', policy: 'standard' })
    .execute();
  await db
    .insertInto('members')
    .values({ id: memberId, tenantId, email: 'a@example.test', name: 'A', role: 'admin' })
    .execute();
  const indexes = [...Array(size).keys()];
  await sql`
    with senders as (
      select gen_random_uuid() as id, * from unnest(${indexes.map(nameOf)}::text[], ${indexes.map(vatIdOf)}::text[]) s (name, vat_id)
    ), post as (
      select gen_random_uuid() as document_id, senders.*, n from senders, generate_series(1, ${DOCUMENTS_EACH}::int) n
    ), a as (
      insert into correspondents (id, tenant_id, name, name_source, name_confidence, name_key, reversed_key)
      select id, ${tenantId}, name, 'read', 0.99, name, reverse(name) from senders
    ), b as (
      insert into document_series (id, tenant_id) select document_id, ${tenantId} from post
    ), c as (
      insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256, storage_key,
        status, scan_verdict, correspondent_id)
      select document_id, document_id, ${tenantId}, ${memberId}, ${memberId}, 'a', 'a', 1, document_id, document_id,
        'ACTIVE', 'clean', id
      from post
    ), d as (
      insert into sender_keys (document_id, tenant_id, key, confirmed)
      select document_id, ${tenantId}, key, n = 1
      from post, unnest(array['name:' || name, 'vat:' || vat_id, ${`domain:${SHARED_DOMAIN}`}]) key
    )
    insert into lessons (document_id, tenant_id, content, buyer, taught_at)
    select document_id, ${tenantId}, '{"currency": "EUR"}', 'Bench Ltd', clock_timestamp() from post where n = 1`.execute(
    db,
  );
  await sql`analyze`.execute(db);
  return { database, tenantId };
}

/** In turn: a known VAT id, a known name with one wrong letter, and a sender that is new. */
function documentOf(turn: number, size: number): { evidence: Evidence; expected: string | undefined } {
  const index = (turn * 7919) % size;
  const name = nameOf(index);
  const at = turn % name.length;
  const shown = [
    { name: null, vatId: vatIdOf(index) },
    { name: `${name.slice(0, at)}x${name.slice(at + 1)}`, vatId: null },
    { name: nameOf(size + turn), vatId: null },
  ][turn % 3]!;
  const rest = {
    confidence: 0.8,
    otherNames: [],
    iban: null,
    domains: [SHARED_DOMAIN],
    numbers: [],
    letters: '',
    isMail: false,
  };
  return { evidence: { ...shown, ...rest }, expected: turn % 3 === 2 ? undefined : name };
}

/** What the `sender` step asks of the database for one document, at 2,000 correspondents and at 20,000. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const [few, many, turns] = quick ? [300, 3000, 60] : [2000, 20_000, 300];
  const right = new Map<number, number>();
  async function contender(size: number): Promise<() => Promise<number>> {
    progress(`seeding ${size} correspondents`);
    const { database, tenantId } = await seed(size);
    return async () => {
      const times = [];
      let hits = 0;
      for (let turn = 0; turn < turns; turn += 1) {
        const { evidence, expected } = documentOf(turn, size);
        const start = performance.now();
        const found = await withTenant(database.as('extract-worker').db, tenantId, async (tx) => {
          await findOwnParty(tx, await getTenant(tx, tenantId));
          const [match] = await findCorrespondents(tx, evidence);
          if (match) await findLessons(tx, match.correspondent.id);
          return match?.correspondent.nameKey;
        });
        times.push(performance.now() - start);
        if (found === expected) hits += 1;
      }
      right.set(size, hits / turns);
      return median(times);
    };
  }
  const { small, large } = await inRounds(rounds, {
    small: await contender(few),
    large: await contender(many),
  });
  printTable(
    ['correspondents', 'ms a document', 'share right'],
    [
      [few, small, right.get(few)!],
      [many, large, right.get(many)!],
    ],
  );
  return { growth: large / small, shareRight: right.get(many)! };
};

export default benchmark;
