import type { Tenant } from '@dpq/accounts';
import { type FieldEngine, hasConsent, isConfigured } from '@dpq/documents';
import type { Extraction } from '@dpq/extraction';
import { type Invoice, readEInvoice } from '@dpq/invoices';
import { askGemini, type GeminiInput } from './gemini/ask-gemini.ts';
import type { GeminiConfig } from './gemini/config.ts';

/** An engine that proposes values for a document's fields. They are then checked against its text. */
export interface FieldReader {
  engine: FieldEngine;
  model: string;
  propose(input: GeminiInput, signal: AbortSignal): Promise<Invoice>;
}

/** One line for each outside engine, in the order of preference. */
const READERS: ((config: GeminiConfig) => FieldReader)[] = [
  (config) => ({
    engine: 'gemini',
    model: config.DPQ_GEMINI_MODEL,
    propose: (input, signal) => askGemini(config, input, signal),
  }),
];

/** The outside reader that is configured and has consent. An e-invoice needs none: its values are exact. */
export function outsideReaderFor(
  config: GeminiConfig,
  tenant: Tenant,
  { xml }: Pick<Extraction, 'xml'>,
  request: { engine?: FieldEngine | undefined; consentedBy?: string | undefined } = {},
): FieldReader | undefined {
  const reader = READERS.map((open) => open(config)).find(
    ({ engine }) =>
      (request.engine ?? engine) === engine &&
      isConfigured(config, engine) &&
      hasConsent(tenant, engine, request.consentedBy !== undefined),
  );
  return reader && !readEInvoice(xml) ? reader : undefined;
}
