import { connect, type System, type TestTenant } from '@dpq/testing';
import { sql } from 'kysely';
import { progress } from '../harness/index.ts';

/** Every document has these words and none has them in this order, so the search must look into each. */
export const SLOW_QUERY = '"you and the"';

/** A tenant with one uploaded document, whose rows are then copied. */
export async function createLargeTenant(system: System, documents: number): Promise<TestTenant> {
  progress(`filling a tenant with ${documents} documents`);
  const tenant = await system.createTenant();
  const { id } = await tenant.admin.ingest('letter.txt', 'The parcel and its papers will reach you soon.');
  await tenant.admin.get(`/documents/${id}`, { wait: 60, until: 'enriched' });
  await connect(system.database.superuserUrl)
    .db.transaction()
    .execute(async (tx) => {
      const copy = (
        table: string,
        key: string,
        changes = sql`jsonb_build_object(${sql.lit(key)}, copies.id)`,
      ) =>
        sql`
        insert into ${sql.table(table)}
        select copy.* from ${sql.table(table)} original, copies, jsonb_populate_record(original, ${changes}) copy
        where original.${sql.id(key)} = ${id}`.execute(tx);
      // Without the checks of foreign keys, which would take most of the time.
      await sql`set local session_replication_role = replica`.execute(tx);
      await sql`
      create temporary table copies on commit drop as
      select gen_random_uuid() as id from generate_series(2, ${sql.lit(documents)}) order by 1`.execute(tx);
      await copy('document_series', 'id');
      await copy(
        'documents',
        'id',
        sql`jsonb_build_object('id', copies.id, 'series_id', copies.id, 'sha256', copies.id)`,
      );
      await copy('document_terms', 'document_id');
      await copy('chunks', 'document_id');
    });
  await sql`vacuum analyze document_series, documents, document_terms, chunks`.execute(system.db);
  return tenant;
}
