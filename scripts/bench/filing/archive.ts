import { randomBytes, randomUUID } from 'node:crypto';
import { type Db, withTenant } from '@dpq/db';
import type { Viewer } from '@dpq/documents';
import { saveModel, suggestFiling, trainModel } from '@dpq/filing';
import { Keyring } from '@dpq/keys';
import { onCleanUp, type TestDatabase } from '@dpq/testing';
import { sql } from 'kysely';
import type { Letter } from './office.ts';

export type Suggestions = Awaited<ReturnType<typeof suggestFiling>>;

/** One tenant whose documents are written straight into the database, as extraction would leave them. */
export class Archive {
  readonly #owner: Db;
  readonly #deps: { db: Db; keyring: Keyring };
  readonly #admin: Viewer = { id: randomUUID(), tenantId: randomUUID(), role: 'admin', policy: 'standard' };

  private constructor(database: TestDatabase) {
    const keyring = new Keyring({
      DPQ_MASTER_KEY: randomBytes(32).toString('base64'),
      DPQ_PREVIOUS_MASTER_KEYS: [],
      DATABASE_URL: database.urls.scheduler,
    });
    onCleanUp(() => keyring.close());
    this.#owner = database.owner.db;
    this.#deps = { db: database.as('scheduler').db, keyring };
  }

  /** An admin has filed the examples. */
  static async of(database: TestDatabase, examples: Letter[]): Promise<Archive> {
    const archive = new Archive(database);
    const { id, tenantId, role, policy } = archive.#admin;
    await archive.#owner
      .insertInto('tenants')
      .values({ id: tenantId, slug: tenantId, name: 'Bench', policy })
      .execute();
    await archive.#owner
      .insertInto('members')
      .values({ id, tenantId, email: 'a@example.test', name: 'A', role })
      .execute();
    await archive.#add(examples);
    return archive;
  }

  async #add(letters: Letter[]): Promise<string[]> {
    const { id: memberId, tenantId } = this.#admin;
    const rows = letters.map((letter) => ({
      ...letter,
      id: randomUUID(),
      content: JSON.stringify({ text: letter.text }),
    }));
    await sql`
      with post as (
        select * from jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
          as (id uuid, "fileName" text, folder text, tags text[], content text)
      ), a as (
        insert into document_series (id, tenant_id) select id, ${tenantId} from post
      ), b as (
        insert into documents (id, series_id, tenant_id, uploader_id, owner_id, file_name, title, size, sha256,
          storage_key, status, scan_verdict, folder, tags)
        select id, id, ${tenantId}, ${memberId}, ${memberId}, "fileName", "fileName", 1, id, id, 'ACTIVE', 'clean', folder, tags
        from post
      )
      insert into chunks (tenant_id, document_id, ordinal, element_type, content, terms)
      select ${tenantId}, id, 0, 'NarrativeText', convert_to(content, 'UTF8'), '' from post`.execute(
      this.#owner,
    );
    return rows.map(({ id }) => id);
  }

  /** All that the job `train_filing` does. */
  async train(): Promise<void> {
    const { tenantId } = this.#admin;
    const model = await trainModel(this.#deps, tenantId);
    await withTenant(this.#deps.db, tenantId, (tx) => saveModel(tx, model));
  }

  /** What the API suggests for letters that arrive unfiled. */
  async suggestFor(letters: Letter[]): Promise<Suggestions[]> {
    const { db, keyring } = this.#deps;
    const ids = await this.#add(letters.map((letter) => ({ ...letter, folder: null, tags: [] })));
    return withTenant(db, this.#admin.tenantId, (tx) =>
      Array.fromAsync(ids, async (id) => {
        const document = await tx
          .selectFrom('documents')
          .selectAll()
          .where('id', '=', id)
          .executeTakeFirstOrThrow();
        return suggestFiling(tx, keyring, this.#admin, document);
      }),
    );
  }
}
