import { randomUUID } from 'node:crypto';
import { type Db, withTenant } from '@dpq/db';
import { PLAIN } from '@dpq/keys';
import { type IndexKeys, plainCodec, prepareIndex, search, type SearchResult, writeIndex } from '@dpq/search';
import type { TestDatabase } from '@dpq/testing';
import { sql } from 'kysely';
import { drawWord, seededRandom } from './vocabulary.ts';

const CHUNKS_PER_DOCUMENT = 10;
const WORDS_PER_CHUNK = 20;
const DOCUMENTS_PER_TRANSACTION = 100;
const WRITERS = 3;
const HITS_PER_PAGE = 20;

export type Search = (query: string) => Promise<SearchResult>;

/** A tenant whose documents were uploaded by one member and are visible to another. */
async function addTenant(owner: Db, tenantId: string, readerId: string, documents: number): Promise<void> {
  const uploaderId = randomUUID();
  await owner.insertInto('tenants').values({ id: tenantId, slug: 'archive', name: 'Archive' }).execute();
  await owner
    .insertInto('members')
    .values(
      [uploaderId, readerId].map((id) => ({
        id,
        tenantId,
        email: `${id}@example.test`,
        name: 'Member',
        role: 'member',
      })),
    )
    .execute();
  await sql`
    with numbered as (select gen_random_uuid() as id, n from generate_series(1, ${documents}::integer) n),
    series as (insert into document_series (id, tenant_id) select id, ${tenantId} from numbered)
    insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, visibility,
                           size, sha256, storage_key, status, scan_verdict, created_at)
    select id, id, ${tenantId}, ${uploaderId}, ${uploaderId}, 'scan-' || n || '.pdf', 'scan-' || n, 'tenant',
           1, id, id, 'ACTIVE', 'clean', timestamptz '2020-01-01' + n * interval '1 minute'
    from numbered`.execute(owner);
}

async function indexDocuments(database: TestDatabase, tenantId: string, keys: IndexKeys): Promise<void> {
  const waiting = await database.owner.db
    .selectFrom('documents')
    .select(['id', 'title', 'fileName'])
    .orderBy('createdAt')
    .execute();
  const random = seededRandom(1);
  const chunks = () =>
    Array.from({ length: CHUNKS_PER_DOCUMENT }, (_, ordinal) => ({
      ordinal,
      page: ordinal + 1,
      elementType: 'NarrativeText' as const,
      heading: null,
      text: Array.from({ length: WORDS_PER_CHUNK }, () => drawWord(random)).join(' '),
    }));

  async function write(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting
        .splice(0, DOCUMENTS_PER_TRANSACTION)
        .map((document) => ({ document, text: chunks() }));
      await withTenant(database.as('extract-worker').db, tenantId, async (tx) => {
        for (const { document, text } of batch)
          await writeIndex(tx, document, await prepareIndex(keys, text));
      });
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
}

/** Building the GIN index once afterwards is several times faster than keeping it up to date. */
async function withoutMatchingIndex(owner: Db, load: () => Promise<void>): Promise<void> {
  const { rows } = await sql<{ definition: string }>`
    select pg_get_indexdef('document_terms_matching'::regclass) as definition`.execute(owner);
  await sql`drop index document_terms_matching`.execute(owner);
  await load();
  await sql.raw(rows[0]!.definition).execute(owner);
}

/** Fills a database through the product's own indexing, and searches it in the role of upload-api. */
export async function loadArchive(database: TestDatabase, chunkCount: number): Promise<Search> {
  const owner = database.owner.db;
  const [tenantId, memberId] = [randomUUID(), randomUUID()];
  const keys = { cipher: PLAIN, codec: plainCodec(tenantId) };
  await addTenant(owner, tenantId, memberId, chunkCount / CHUNKS_PER_DOCUMENT);
  await withoutMatchingIndex(owner, () => indexDocuments(database, tenantId, keys));
  await sql`vacuum analyze documents, chunks, document_terms`.execute(owner);

  return (query) =>
    withTenant(database.as('upload-api').db, tenantId, (tx) =>
      search(tx, keys, { memberId, query, limit: HITS_PER_PAGE }),
    );
}
