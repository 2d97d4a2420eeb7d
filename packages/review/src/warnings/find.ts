import type { Tenant } from '@dpq/accounts';
import { policyOf, type Tx } from '@dpq/db';
import { cipherOf, type Document, findViewer, type Viewer } from '@dpq/documents';
import { hashesOf } from '@dpq/fields';
import type { Result } from '@dpq/invoices';
import type { Keyring } from '@dpq/keys';
import { sql } from 'kysely';
import type { Comparison } from './comparison.ts';
import { copiesOf, duplicate } from './duplicate.ts';
import { newIban } from './new-iban.ts';
import { stack } from './stack.ts';
import { sumsDiffer } from './sums-differ.ts';
import { unusualAmount } from './unusual-amount.ts';
import type { Warning } from './warning.ts';

/** In the order in which they are shown. */
const CHECKS: ((comparison: Comparison) => Promise<Warning | undefined> | Warning | undefined)[] = [
  stack,
  newIban,
  duplicate,
  unusualAmount,
  sumsDiffer,
];

async function compare(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer | null,
  document: Document,
  result: Result,
): Promise<Comparison> {
  const [cipher, hashes] = [
    await cipherOf(keyring, document),
    await hashesOf(keyring, document.tenantId, result),
  ];
  return { tx, cipher, viewer, document, result, hashes };
}

async function runChecks(comparison: Comparison): Promise<Warning[]> {
  const warnings = [];
  for (const check of CHECKS) warnings.push(await check(comparison));
  return warnings.filter((warning) => warning !== undefined);
}

/** Warnings are worked out at each look and never stored, so they follow every correction, approval, merge and deletion. */
export async function findWarnings(
  tx: Tx,
  keyring: Keyring,
  viewer: Viewer,
  document: Document,
  result: Result,
): Promise<Warning[]> {
  return runChecks(await compare(tx, keyring, viewer, document, result));
}

/**
 * Whether a locked invoice has a warning, or a copy that arrived later and was enriched sooner. In a custodial
 * tenant only what its uploader may read counts, since the review that follows would tell them of the rest.
 */
export async function callsForReview(
  tx: Tx,
  keyring: Keyring,
  tenant: Tenant,
  document: Document,
  result: Result,
): Promise<boolean> {
  const viewer = policyOf(tenant).revealsCopies ? null : await findViewer(tx, tenant, document.uploaderId);
  if (viewer === undefined) return (stack({ document }) ?? sumsDiffer({ result })) !== undefined;
  const comparison = await compare(tx, keyring, viewer, document, result);
  // Copies that are enriched at the same moment take turns here, so that the second sees the first.
  const number = comparison.hashes.numberHash?.toString('base64') ?? document.id;
  await sql`select pg_advisory_xact_lock(hashtext('dpq.invoice-number'), hashtext(${number}))`.execute(tx);
  const copy = await copiesOf(comparison).select('documents.id').limit(1).executeTakeFirst();
  return copy !== undefined || (await runChecks(comparison)).length > 0;
}
