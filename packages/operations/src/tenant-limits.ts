import type { Tenant, TenantSummary } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { DOCUMENT_LANES, readTenantLimits, setTenantLimits } from '@dpq/queue';
import { ApiError } from '@dpq/runtime';
import { sql } from 'kysely';
import { z } from 'zod';

export const usageSchema = z
  .object({
    documents: z.int(),
    bytes: z.int(),
    pages: z
      .int()
      .describe(
        'Of the documents that exist and have pages. `GET /tenants/{id}/usage` counts the pages read.',
      ),
    costCents: z
      .int()
      .describe('What outside engines charged for extracting the documents that still exist.'),
  })
  .meta({ id: 'TenantUsage' });

type Usage = z.output<typeof usageSchema>;

type Caps = Pick<Tenant, 'maxQueued' | 'maxStorageBytes' | 'maxPagesPerMonth'>;

export interface LimitedTenant extends TenantSummary, Caps {
  maxConcurrent: number | null;
  pausedAt: Date | null;
  suspendedAt: Date | null;
  erasure: { eraseAt: Date; startedAt: Date | null } | null;
}

/** A tenant's document lanes are always set together, so the extract lane speaks for them. */
export async function withLimits(tx: Tx, tenants: TenantSummary[]): Promise<LimitedTenant[]> {
  const ids = tenants.map(({ id }) => id);
  const limits = await readTenantLimits(tx, ids);
  const states = await tx
    .selectFrom('tenants')
    .leftJoin('tenantErasures', 'tenantErasures.id', 'tenants.id')
    .select(['tenants.id', 'maxStorageBytes', 'maxPagesPerMonth', 'suspendedAt', 'eraseAt', 'startedAt'])
    .where('tenants.id', '=', sql<string>`any(${ids})`)
    .execute();
  return tenants.flatMap((tenant) => {
    const found = states.find(({ id }) => id === tenant.id);
    // Its erasure has ended since it was listed.
    if (!found) return [];
    const { eraseAt, startedAt, ...state } = found;
    const own = limits.find(({ tenantId, lane }) => tenantId === tenant.id && lane === 'extract');
    return {
      ...tenant,
      ...state,
      erasure: eraseAt && { eraseAt, startedAt },
      maxConcurrent: own?.maxRunning ?? null,
      pausedAt: own?.pausedAt ?? null,
    };
  });
}

export async function getLimitedTenant(tx: Tx, tenantId: string): Promise<LimitedTenant> {
  const tenant = await tx
    .selectFrom('tenants')
    .select(['id', 'slug', 'name', 'policy', 'managed', 'maxQueued', 'createdAt'])
    .where('id', '=', tenantId)
    .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such tenant.'));
  return (await withLimits(tx, [tenant]))[0]!;
}

/** Counted afresh, which takes as long as these tenants are large. */
export async function withUsage(
  tx: Tx,
  tenants: LimitedTenant[],
): Promise<(LimitedTenant & { usage: Usage })[]> {
  const ids = tenants.map(({ id }) => id);
  const { rows } = await sql<Usage & { id: string }>`
    select id, coalesce(documents, 0) as documents, coalesce(bytes, 0) as bytes, coalesce(pages, 0) as pages,
           coalesce(cost_cents, 0) as cost_cents
    from unnest(${ids}::uuid[]) as id
    left join (
      select tenant_id as id, count(*) as documents, sum(size)::bigint as bytes, sum(page_count) as pages
      from documents where tenant_id = any (${ids}) and status <> 'PENDING_UPLOAD' group by tenant_id
    ) as stored using (id)
    left join (
      select tenant_id as id, sum(cost_cents) as cost_cents
      from extractions where tenant_id = any (${ids}) and cost_cents > 0 group by tenant_id
    ) as charged using (id)
  `.execute(tx);
  return tenants.map((tenant) => ({ ...tenant, usage: rows.find(({ id }) => id === tenant.id)! }));
}

/** A limit that is left out stays, and null returns it to the default. */
export async function limitTenant(
  tx: Tx,
  tenantId: string,
  { maxConcurrent, paused, ...caps }: Partial<Caps> & { maxConcurrent?: number | null; paused?: boolean },
): Promise<void> {
  if (Object.keys(caps).length > 0)
    await tx.updateTable('tenants').set(caps).where('id', '=', tenantId).execute();
  await setTenantLimits(tx, tenantId, DOCUMENT_LANES, { maxRunning: maxConcurrent, paused });
}
