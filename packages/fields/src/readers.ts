import type { Tenant } from '@dpq/accounts';
import { type FieldEngine, hasConsent } from '@dpq/documents';
import { type LanguageModel, languageModels, type ModelConfig } from '@dpq/field-readers';

/** The language model that is configured and has consent. */
export function modelFor(
  config: ModelConfig,
  tenant: Tenant,
  request: { engine?: FieldEngine | undefined; consentedBy?: string | undefined } = {},
): LanguageModel | undefined {
  return languageModels(config).find(
    ({ engine }) =>
      (request.engine ?? engine) === engine && hasConsent(tenant, engine, request.consentedBy !== undefined),
  );
}
