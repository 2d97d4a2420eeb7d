import { type Db, policyOf, type PolicyRules, type TenantPolicy, type Tx } from '@dpq/db';
import type { z } from 'zod';
import type { MemberCaller } from '../callers.ts';

export interface Tenant {
  id: string;
  slug: string;
  name: string;
  policy: TenantPolicy;
  /** Whoever created it was given the key of an admin account in it. */
  managed: boolean;
  maxQueued: number | null;
  maxStorageBytes: number | null;
  maxPagesPerMonth: number | null;
  /** Only what admins have set. A feature's `TenantSettings` add the defaults. */
  storedSettings: Record<string, unknown>;
}

export function getTenant(db: Db, tenantId: string): Promise<Tenant> {
  return db
    .selectFrom('tenants')
    .select(['id', 'slug', 'name', 'policy', 'managed', 'maxQueued', 'settings as storedSettings'])
    .where('id', '=', tenantId)
    .select(['maxStorageBytes', 'maxPagesPerMonth'])
    .executeTakeFirstOrThrow();
}

type Values<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface Declaration<Shape extends z.ZodRawShape> {
  shape: Shape;
  defaults(policy: PolicyRules): Values<Shape>;
  /** Runs in the transaction that stores a change, and refuses it by throwing. */
  onChange?(tx: Tx, admin: MemberCaller, changes: Partial<Values<Shape>>): Promise<void> | void;
}

/** The settings of one feature. Called with a tenant, it gives the values in force. */
export type TenantSettings<Shape extends z.ZodRawShape = z.ZodRawShape> = Declaration<Shape> &
  ((tenant: Tenant) => Values<Shape>);

/** Declares what a tenant's admins can set about a feature. upload-api lists the declarations. */
export function defineTenantSettings<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape>,
): TenantSettings<Shape> {
  const valuesOf = (tenant: Tenant) => ({
    ...declaration.defaults(policyOf(tenant)),
    ...tenant.storedSettings,
  });
  return Object.assign(valuesOf, declaration);
}

export function allSettings(features: TenantSettings[], tenant: Tenant): Record<string, unknown> {
  return Object.fromEntries(features.flatMap((settings) => Object.entries(settings(tenant))));
}
