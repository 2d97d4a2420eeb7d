import {
  type FieldName,
  type Invoice,
  mapFields,
  MISSING,
  normalizeField,
  normalizeLine,
  normalizeTaxes,
  NOWHERE,
} from '@dpq/invoices';
import { ProcessingError } from '@dpq/runtime';
import { z } from 'zod';

const DAY = 'As YYYY-MM-DD.';
const DECIMAL = 'As a plain decimal such as 1234.56.';

const DESCRIPTIONS: Record<FieldName, string> = {
  number: 'The number of the invoice, credit note or receipt, exactly as printed.',
  date: `The date of issue. ${DAY}`,
  dueDate: `The last day for payment. ${DAY}`,
  seller: "The seller's name.",
  buyer: "The buyer's name.",
  vatId: "The seller's VAT id.",
  iban: 'The IBAN that is to be paid to.',
  currency: 'The ISO 4217 code.',
  net: `The total without tax. ${DECIMAL}`,
  tax: `All tax together. ${DECIMAL}`,
  total: `The total with tax, before prepayments and earlier balances. ${DECIMAL}`,
  amountDue: `What is left to pay after prepayments and earlier balances, if the document says so. ${DECIMAL}`,
  orderNumber: 'The number of the order that is billed.',
  customerNumber: 'The number under which the seller keeps the buyer.',
  serviceStart: `The first day of the period of service, or the day of delivery. ${DAY}`,
  serviceEnd: `The last day of the period of service, or the day of delivery. ${DAY}`,
};

const text = (description: string): z.ZodNullable<z.ZodString> => z.string().nullable().describe(description);

const answerSchema = z.object({
  ...mapFields((name) => text(DESCRIPTIONS[name])),
  taxes: z
    .array(
      z.object({
        rate: text('In percent, such as 19.'),
        net: text(`What is taxed at this rate. ${DECIMAL}`),
        amount: text(`The tax at this rate. ${DECIMAL}`),
      }),
    )
    .describe('One entry for each rate of tax.'),
  lines: z.array(
    z.object({
      description: text('What was sold.'),
      quantity: text(DECIMAL),
      unitPrice: text(DECIMAL),
      amount: text(DECIMAL),
    }),
  ),
});

const { $schema, ...answerJsonSchema } = z.toJSONSchema(answerSchema);
export { answerJsonSchema };

/** An answer is of use without these, so it is not refused for leaving them out. */
const acceptedSchema = answerSchema.partial({
  amountDue: true,
  orderNumber: true,
  customerNumber: true,
  serviceStart: true,
  serviceEnd: true,
  taxes: true,
});

const responseSchema = z.object({
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
  candidates: z
    .array(
      z.object({
        finishReason: z.string().optional(),
        content: z
          .object({
            parts: z
              .array(z.object({ text: z.string().optional(), thought: z.boolean().optional() }))
              .optional(),
          })
          .optional(),
      }),
    )
    .optional(),
});

/** JSON that fits a schema, or undefined. */
export function parseJson<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

const malformed = (): ProcessingError =>
  new ProcessingError('UPSTREAM_FAILED', "Gemini's answer was not in the agreed form.");

/** The confidence of a model's word, until it is held against the document. */
const CLAIMED = 0.7;

/** The invoice in a response. Only an answer that ended by itself is accepted, however whole it may look. */
export function parseAnswer(body: string): Invoice {
  const response = parseJson(responseSchema, body);
  if (response?.promptFeedback?.blockReason) {
    throw new ProcessingError('UPSTREAM_REJECTED', 'Gemini refused to read the document.');
  }
  const [candidate] = response?.candidates ?? [];
  if (!candidate) throw malformed();
  if (candidate.finishReason !== 'STOP') {
    const cause = candidate.finishReason === 'MAX_TOKENS' ? 'was cut off at its length limit' : 'was blocked';
    throw new ProcessingError('UPSTREAM_REJECTED', `Gemini's answer ${cause}.`);
  }
  const parts = candidate.content?.parts?.filter((part) => !part.thought) ?? [];
  const answer = parseJson(acceptedSchema, parts.map((part) => part.text ?? '').join(''));
  if (!answer) throw malformed();

  const claimed = { confidence: CLAIMED, source: 'gemini' } as const;
  return {
    source: 'gemini',
    fields: mapFields((name) => {
      const value = normalizeField(name, answer[name] ?? null);
      return value === null ? MISSING : { ...MISSING, value, ...claimed };
    }),
    taxes: normalizeTaxes(answer.taxes ?? []),
    lines: answer.lines.map((line) => ({ ...normalizeLine(line), ...claimed, ...NOWHERE })),
  };
}
