import type { Tenant } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { extractionSettings, type FieldEngine, hasConsent, isOutside } from '@dpq/documents';
import { type LanguageModel, languageModels, type ModelConfig } from '@dpq/field-readers';
import { definitionsOf } from './definitions.ts';

/** Whose document is to be read, and its type if it has one. */
export interface ConsentScope {
  tenant: Tenant;
  type: { key: string; hasFields: boolean } | undefined;
}

/** A tenant that has agreed to send its invoices has not agreed to send its payslips, so it names each such type. */
export async function hasFieldConsent(
  tx: Tx,
  { tenant, type }: ConsentScope,
  engine: FieldEngine,
  isGivenOnce = false,
): Promise<boolean> {
  if (isGivenOnce || !isOutside(engine)) return true;
  if (!hasConsent(tenant, engine)) return false;
  if (!type || type.hasFields || extractionSettings(tenant).consentedTypes.includes(type.key)) return true;
  return (await definitionsOf(tx, type.key)).length === 0;
}

/** The language model that is configured and has consent. */
export async function modelFor(
  tx: Tx,
  config: ModelConfig,
  scope: ConsentScope,
  request: { engine?: FieldEngine | undefined; consentedBy?: string | undefined } = {},
): Promise<LanguageModel | undefined> {
  const offered = languageModels(config).filter(({ engine }) => (request.engine ?? engine) === engine);
  for (const model of offered)
    if (await hasFieldConsent(tx, scope, model.engine, request.consentedBy !== undefined)) return model;
  return undefined;
}
