import type { Tables, Tx } from '@dpq/db';
import { type Selectable, sql } from 'kysely';
import { nameColumns } from './names.ts';

export type Correspondent = Selectable<Tables['correspondents']>;

export interface Naming {
  name: string;
  source: Correspondent['nameSource'];
  /** Of a name that was read. */
  confidence?: number;
}

/** Those who may create a correspondent take turns, so that a new sender's first two documents do not make two. */
export async function lockDirectory(tx: Tx, tenantId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('dpq.correspondents'), hashtext(${tenantId}))`.execute(tx);
}

/** Keeps a correspondent from being deleted until the transaction ends. False if that has just happened. */
export async function holdCorrespondent(tx: Tx, id: string): Promise<boolean> {
  return (
    (await tx
      .selectFrom('correspondents')
      .select('id')
      .where('id', '=', id)
      .forKeyShare()
      .executeTakeFirst()) !== undefined
  );
}

const columnsOf = ({ name, source, confidence = 1 }: Naming) => ({
  ...nameColumns(name),
  nameSource: source,
  nameConfidence: confidence,
});

export async function insertCorrespondent(tx: Tx, tenantId: string, naming: Naming): Promise<string> {
  const { id } = await tx
    .insertInto('correspondents')
    .values({ tenantId, ...columnsOf(naming) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Changes a name, unless a higher source has given it. */
export async function nameCorrespondent(tx: Tx, id: string, naming: Naming): Promise<void> {
  const weaker = {
    person: ['person', 'learned', 'read'],
    learned: ['learned', 'read'],
    read: ['read'],
  } as const;
  await tx
    .updateTable('correspondents')
    .set(columnsOf(naming))
    .where('id', '=', id)
    .where('nameSource', 'in', weaker[naming.source])
    .execute();
}
