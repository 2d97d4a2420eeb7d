import { z } from 'zod';
import type { TenantPolicy } from './tables.ts';

/** What a tenant's policy decides. Code asks for one of these rules, and never for the policy's name. */
export const policyRulesSchema = z
  .object({
    hasCustodians: z
      .boolean()
      .describe(
        'Each document is held by a manager, whose records can be transferred, and it never goes to the bin.',
      ),
    readsByRole: z
      .boolean()
      .describe(
        'Managers and admins read every document. Otherwise managers need a grant, and admins read nothing.',
      ),
    allowsTenantVisibility: z.boolean().describe('A document can be made visible to the whole tenant.'),
    allowsWideSharing: z
      .boolean()
      .describe(
        'There are groups, folder grants, the role `reader` and links for people without an account.',
      ),
    encryptsContent: z
      .boolean()
      .describe('What is derived from documents is stored encrypted, so SQL cannot filter or sum it.'),
    auditsViews: z
      .boolean()
      .describe('Every look at a document enters its audit trail, not only downloads, text and fields.'),
    revealsFileNames: z
      .boolean()
      .describe(
        "File names and error details may appear in mails, in webhooks and before the platform's staff.",
      ),
    revealsCopies: z
      .boolean()
      .describe('Reviewers may learn that somebody else has uploaded the same bytes.'),
    hasMemory: z
      .boolean()
      .describe(
        'Documents get correspondents, dates and suggested titles, corrections teach, and invoices can be approved automatically.',
      ),
    extractsByDefault: z.boolean().describe('The default of the setting `autoExtract`.'),
    minRetentionYears: z.int(),
  })
  .meta({ id: 'PolicyRules' });

export type PolicyRules = z.output<typeof policyRulesSchema>;

/** The database enforces some of these too: see `readable_documents` and the triggers on `documents`. */
const POLICIES: Record<TenantPolicy, PolicyRules> = {
  standard: {
    hasCustodians: false,
    readsByRole: true,
    allowsTenantVisibility: true,
    allowsWideSharing: true,
    encryptsContent: false,
    auditsViews: false,
    revealsFileNames: true,
    revealsCopies: true,
    hasMemory: true,
    extractsByDefault: true,
    minRetentionYears: 0,
  },
  custodial: {
    hasCustodians: true,
    readsByRole: false,
    allowsTenantVisibility: false,
    allowsWideSharing: false,
    encryptsContent: true,
    auditsViews: true,
    revealsFileNames: false,
    revealsCopies: false,
    hasMemory: false,
    extractsByDefault: false,
    minRetentionYears: 6,
  },
};

export const TENANT_POLICIES = Object.keys(POLICIES) as TenantPolicy[];

/** A tenant or a member names its policy. A document shows it: only custodial ones have an origin manager. */
export type UnderPolicy = { policy: TenantPolicy } | { originManagerId: string | null };

export function policyOf(subject: UnderPolicy): PolicyRules {
  if ('policy' in subject) return POLICIES[subject.policy];
  return subject.originManagerId === null ? POLICIES.standard : POLICIES.custodial;
}
