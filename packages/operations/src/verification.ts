import { type Db, secondsFromNow } from '@dpq/db';
import { type Document, type DocumentQuery, type OriginalStore, verifyDocument } from '@dpq/documents';
import { defineHandler, defineJob, DELIVERY_RETRY, enqueue, type Handler, PLATFORM_TENANT } from '@dpq/queue';
import { ApiError, setting } from '@dpq/runtime';
import { sql } from 'kysely';
import { z } from 'zod';
import { IS_DAMAGED, IS_VERIFIABLE } from './conditions.ts';

export const verificationEnv = {
  DPQ_VERIFY_DAYS: setting
    .integer(1, 365)
    .default(30)
    .describe('Days within which every stored file is compared with its hash.'),
};

/** After this long the job gives up its slot, and goes on as a new attempt. */
const ATTEMPT_MS = 60_000;
const PAGE_SIZE = 200;
const DOCUMENTS_AT_ONCE = 4;
const DAY_SECONDS = 86_400;

const verifyStoreJob = defineJob({
  type: 'verify_store',
  lane: 'deliver',
  payload: z.object({
    tenantId: z.uuid().optional(),
    /** Verifies one night's share of a round that takes this many days. Left out, everything is verified. */
    days: z.int().optional(),
  }),
});

type Request = z.output<typeof verifyStoreJob.payload>;

/** Gives the id of the job, whose result has the counts. */
export async function requestVerification(db: Db, request: Request, createdBy?: string): Promise<string> {
  if (request.tenantId) {
    const tenant = db.selectFrom('tenants').select('id').where('id', '=', request.tenantId);
    await tenant.executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such tenant.'));
  }
  return enqueue(db, verifyStoreJob, {
    tenantId: PLATFORM_TENANT,
    payload: request,
    createdBy,
    // A run by hand is never merged into one under way, which may have passed a file before it was damaged.
    uniqueKey: request.days ? 'nightly' : undefined,
    priority: request.days ? 'bulk' : 'standard',
    // One at a time, so that mail to staff always finds a slot.
    group: { id: PLATFORM_TENANT, limit: 1 },
  });
}

/**
 * How far a job has come follows from the documents alone: verifying one moves its time past the job's. An attempt
 * therefore goes on where the last one ended, and two jobs never read a file twice.
 */
function scopeOf(
  db: Db,
  jobId: string,
  { tenantId }: Request,
): { all: DocumentQuery; due: DocumentQuery; done: DocumentQuery } {
  const requestedAt = db.selectFrom('jobs').select('createdAt').where('id', '=', jobId);
  const all = db
    .selectFrom('documents')
    .where(IS_VERIFIABLE)
    .where('createdAt', '<', requestedAt)
    .$if(tenantId !== undefined, (documents) => documents.where('tenantId', '=', tenantId!));
  return {
    all,
    due: all.where('verifiedAt', '<', requestedAt),
    done: all.where('verifiedAt', '>=', requestedAt),
  };
}

async function count(documents: DocumentQuery): Promise<number> {
  return (await documents.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow())
    .count;
}

/** Gives a few documents at a time, the longest unverified first. */
async function* dueDocuments(
  { all, due, done }: ReturnType<typeof scopeOf>,
  days = 1,
): AsyncGenerator<Document[]> {
  const rounds = [
    { documents: due, most: Math.ceil((await count(all)) / days) - (await count(done)) },
    // Whatever cannot wait another night, as after nights that were missed.
    { documents: due.where('verifiedAt', '<', secondsFromNow((1 - days) * DAY_SECONDS)), most: Infinity },
    // A file that was put back from a backup loses its mark.
    { documents: due.where(IS_DAMAGED), most: Infinity },
  ];
  for (const { documents, most } of rounds) {
    for (let given = 0; given < most;) {
      const page = await documents
        .selectAll()
        .orderBy('verifiedAt')
        .limit(Math.min(PAGE_SIZE, most - given))
        .execute();
      if (page.length === 0) break;
      given += page.length;
      while (page.length > 0) yield page.splice(0, DOCUMENTS_AT_ONCE);
    }
  }
}

/** `db` must see the documents of all tenants, as the scheduler's does. */
export function verifyStoreHandler(storage: OriginalStore): Handler {
  return defineHandler(verifyStoreJob, {
    retry: DELIVERY_RETRY,
    async run({ job, payload, signal, advance, snooze, complete }) {
      const scope = scopeOf(storage.db, job.id, payload);
      const endsAt = Date.now() + ATTEMPT_MS;
      for await (const documents of dueDocuments(scope, payload.days)) {
        await Promise.all(documents.map((document) => verifyDocument(storage, document, signal)));
        advance();
        if (Date.now() > endsAt) return snooze(0);
      }
      const report = {
        documents: await count(scope.done),
        damaged: await count(scope.all.where(IS_DAMAGED)),
      };
      await complete(async () => report);
    },
  });
}

export interface StoreHealth {
  damaged: number;
  damagedLastDay: number;
  /** Since the document that has waited longest was verified. */
  oldestVerificationSeconds: number;
}

export async function readStoreHealth(db: Db): Promise<StoreHealth> {
  const { rows } = await sql<StoreHealth>`
    select count(*) as damaged,
           count(*) filter (where damaged_at > ${secondsFromNow(-DAY_SECONDS)}) as damaged_last_day,
           (select coalesce(extract(epoch from now() - min(verified_at)), 0)::float8
            from documents where ${IS_VERIFIABLE}) as oldest_verification_seconds
    from documents where ${IS_DAMAGED}
  `.execute(db);
  return rows[0]!;
}
