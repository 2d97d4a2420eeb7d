import { randomBytes, randomUUID } from 'node:crypto';
import { type Tables, type TenantPolicy, withTenant } from '@dpq/db';
import { Keyring } from '@dpq/keys';
import { createDatabase, onCleanUp, randomWord } from '@dpq/testing';
import type { Insertable } from 'kysely';
import {
  indexKeysOf,
  prepareIndex,
  search,
  type SearchRequest,
  updateDetails,
  writeIndex,
  type StoredChunk,
} from '../src/index.ts';

type DocumentValues = Partial<Insertable<Tables['documents']>>;

export const asPages = (pages: string[]): StoredChunk[] =>
  pages.map((text, ordinal) => ({
    ordinal,
    page: ordinal + 1,
    elementType: 'NarrativeText',
    heading: null,
    text,
  }));

/** A database in which tenants index and search as the roles of the real services. */
export async function openLibrary() {
  const database = await createDatabase();
  const owner = database.owner.db;
  const api = database.as('upload-api').db;
  const worker = database.as('extract-worker').db;
  const keyring = new Keyring({
    DATABASE_URL: database.urls['upload-api'],
    DPQ_MASTER_KEY: randomBytes(32).toString('base64'),
    DPQ_PREVIOUS_MASTER_KEYS: [],
  });
  onCleanUp(() => keyring.close());

  async function addTenant(policy: TenantPolicy = 'standard', id: string = randomUUID()) {
    await owner.insertInto('tenants').values({ id, slug: randomWord(), name: 'Test', policy }).execute();
    const keys = await indexKeysOf(keyring, { id, policy });

    async function addMember(role: 'admin' | 'manager' | 'member') {
      const member = {
        id: randomUUID(),
        tenantId: id,
        email: `${randomWord()}@example.test`,
        name: 'Test',
        role,
      };
      await owner.insertInto('members').values(member).execute();
      return member.id;
    }
    const manager = await addMember('manager');

    async function index(document: { id: string; title: string; fileName: string }, pages: string[]) {
      const prepared = await prepareIndex(keys, asPages(pages));
      await withTenant(worker, id, (tx) => writeIndex(tx, document, prepared));
    }

    /** Adds an ACTIVE document of the manager, one chunk a page. Its id is also that of its series. */
    async function add(pages: string | string[], values: DocumentValues = {}) {
      const documentId = randomUUID();
      const { fileName = 'x.txt', uploaderId = manager } = values;
      const custodianId = policy === 'custodial' ? manager : null;
      const document = await owner
        .with('series', (db) => db.insertInto('documentSeries').values({ id: documentId, tenantId: id }))
        .insertInto('documents')
        .values({
          id: documentId,
          seriesId: documentId,
          tenantId: id,
          uploaderId,
          ownerId: uploaderId,
          originManagerId: custodianId,
          custodianId,
          fileName,
          title: fileName,
          size: 1,
          sha256: documentId,
          storageKey: documentId,
          status: 'ACTIVE',
          scanVerdict: 'clean',
          ...values,
        })
        .returning(['id', 'title', 'fileName'])
        .executeTakeFirstOrThrow();
      await index(document, [pages].flat());
      return documentId;
    }

    const ask = (query: string, request: Partial<SearchRequest> = {}) =>
      withTenant(api, id, async (tx) => {
        await updateDetails(tx, keys);
        return search(tx, keys, { memberId: manager, query, limit: 200, ...request });
      });
    const find = async (query: string, request?: Partial<SearchRequest>) =>
      (await ask(query, request)).items.map((hit) => hit.documentId);

    return { id, keys, manager, addMember, add, index, ask, find };
  }

  return { database, owner, api, worker, addTenant };
}

export type Library = Awaited<ReturnType<typeof openLibrary>>;
export type TestTenant = Awaited<ReturnType<Library['addTenant']>>;
