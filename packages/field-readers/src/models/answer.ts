import {
  type FieldName,
  type Invoice,
  mapFields,
  MISSING,
  type ModelSource,
  normalizeField,
  normalizeLine,
  normalizeTaxes,
  NOWHERE,
  type Reading,
  toDate,
  toMoney,
  toQuantity,
  toText,
  type FieldDefinition,
} from '@dpq/invoices';
import { z } from 'zod';

/** What a model is asked for. */
export interface Question {
  isInvoice: boolean;
  fields: readonly FieldDefinition[];
}

export const isWorthAsking = ({ isInvoice, fields }: Question): boolean => isInvoice || fields.length > 0;

/** What a model claims, in the form in which values are stored. It has yet to be held against the document. */
export interface Proposal {
  invoice: Invoice | null;
  own: Record<string, Reading>;
}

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

const invoiceSchema = z.object({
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

/** An answer is of use without these, so it is not refused for leaving them out. */
const acceptedInvoice = invoiceSchema.partial({
  amountDue: true,
  orderNumber: true,
  customerNumber: true,
  serviceStart: true,
  serviceEnd: true,
  taxes: true,
});

const FORMS = { text: 'Exactly as printed.', number: DECIMAL, money: DECIMAL, date: DAY };

function schemaOf({ name, type, labels, options }: FieldDefinition): z.ZodType<string | boolean | null> {
  const description = `${[name, ...labels].join(' / ')}.`;
  if (type === 'boolean') return z.boolean().nullable().describe(description);
  if (type === 'choice') return z.enum(options).nullable().describe(description);
  return text(`${description} ${FORMS[type]}`);
}

const ownSchema = ({ fields }: Question) =>
  z.object(Object.fromEntries(fields.map((field) => [field.key, schemaOf(field)])));

/** The JSON Schema of the answer. An own field cannot have one of the invoice's keys, so they stand side by side. */
export function answerSchemaOf(question: Question): object {
  const shape = { ...(question.isInvoice && invoiceSchema.shape), ...ownSchema(question).shape };
  const { $schema, ...schema } = z.toJSONSchema(z.object(shape));
  return schema;
}

/** JSON that fits a schema, or undefined. */
export function parseJson<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

/** The confidence of a model's word, until it is held against the document. */
const CLAIMED = 0.7;

const claim = (value: string | null, source: ModelSource): Reading =>
  value === null ? MISSING : { ...MISSING, value, confidence: CLAIMED, source };

function toInvoice(answer: z.output<typeof acceptedInvoice>, source: ModelSource): Invoice {
  return {
    source,
    fields: mapFields((name) => claim(normalizeField(name, answer[name] ?? null), source)),
    taxes: normalizeTaxes(answer.taxes ?? []),
    lines: answer.lines.map((line) => ({ ...normalizeLine(line), confidence: CLAIMED, source, ...NOWHERE })),
  };
}

const NORMALIZERS = {
  text: toText,
  number: toQuantity,
  money: toMoney,
  date: toDate,
  boolean: String,
  choice: String,
};

/** Undefined for an answer that breaks the schema. A value that is none of its type, such as `soon`, is left out. */
export function parseAnswer(json: string, question: Question, source: ModelSource): Proposal | undefined {
  const invoice = question.isInvoice ? parseJson(acceptedInvoice, json) : null;
  const answer = parseJson(ownSchema(question), json);
  if (invoice === undefined || answer === undefined) return undefined;
  const own = question.fields.map(({ key, type }) => {
    const given = answer[key] ?? null;
    return [key, claim(given === null ? null : NORMALIZERS[type](String(given)), source)];
  });
  return { invoice: invoice && toInvoice(invoice, source), own: Object.fromEntries(own) };
}
