import { DOUBT_CODES, FIELD_TYPES, mapFields, READERS, SOURCES } from '@dpq/invoices';
import { warningSchema } from '@dpq/review';
import { z } from 'zod';

export const IF_MATCH = {
  'If-Match': 'The ETag of the fields as you saw them. If they have changed since, the answer is 412.',
};

export const reviewStateSchema = z.enum(['pending', 'approved', 'rejected']);

export const changedFieldsSchema = z
  .array(z.string())
  .describe(
    'What has changed since the approval, in a review that was reopened: fields, `lines` or `docType`.',
  );

export const sameInvoicesSchema = z
  .array(z.object({ documentId: z.uuid(), fileName: z.string(), title: z.string() }))
  .describe('Other files with the same seller and number.');

const text = z.string().nullable();
const source = z.enum([...SOURCES, 'person']);
const place = {
  page: z.int().nullable(),
  box: z
    .array(z.number())
    .length(4)
    .nullable()
    .describe('Left, top, right and bottom, as fractions of the page.'),
};

const fieldSchema = z
  .object({
    value: text,
    original: text.describe('What was extracted, before any correction.'),
    confidence: z.number().describe('The probability that the value is right, from 0 to 1.'),
    source: source.nullable(),
    doubt: text.describe('Why the value is in doubt, in English.'),
    doubtReason: z
      .object({
        code: z.enum(DOUBT_CODES),
        values: z.array(z.string()).describe('The other values that the field could have.'),
      })
      .nullable()
      .describe('The doubt as a code. Null also for a doubt that an earlier release stored.'),
    ...place,
    locked: z.boolean().describe('Corrected, so that no later extraction changes it.'),
    correctedBy: z.uuid().nullable(),
    correctedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'InvoiceField' });

export const definitionSchema = z
  .object({
    key: z.string(),
    name: z.string(),
    type: z.enum(FIELD_TYPES),
    labels: z.array(z.string()),
    options: z.array(z.string()),
    required: z.boolean(),
  })
  .meta({ id: 'FieldDefinition' });

const lineValues = z.object({ description: text, quantity: text, unitPrice: text, amount: text });
const taxSchema = z
  .object({
    rate: z.string().describe('In percent.'),
    net: text.describe('What is taxed at this rate.'),
    amount: z.string(),
  })
  .meta({ id: 'InvoiceTax' });
const check = z.boolean().nullable();

export const invoiceSchema = z
  .object({
    documentId: z.uuid(),
    revision: z.int().describe('In quotes, it is the ETag.'),
    updatedAt: z.date(),
    source: z.enum(READERS),
    fallbackReason: text.describe('Why the built-in reader stood in for a language model.'),
    fallbackCode: text.describe('The code of the processing error that `fallbackReason` words.'),
    confidence: z
      .number()
      .describe(
        'The probability that number, date, currency, total and seller are all right, and at most that of any field that is required or in doubt. With only own fields, the lowest of theirs.',
      ),
    isInvoice: z.boolean().describe("Whether it has the invoice's fields. Otherwise it has only its own."),
    definitions: z.array(definitionSchema).describe("The own fields of the document's type."),
    fields: z.union([
      z.object(mapFields(() => fieldSchema)).catchall(fieldSchema),
      z.record(z.string(), fieldSchema),
    ]),
    lines: z.array(
      lineValues.extend({ confidence: z.number(), source, ...place }).meta({ id: 'InvoiceLine' }),
    ),
    linesCorrection: z
      .object({ original: z.array(lineValues), correctedBy: z.uuid(), correctedAt: z.iso.datetime() })
      .nullable(),
    taxes: z.array(taxSchema).describe('The tax by rate.'),
    taxesCorrection: z
      .object({ original: z.array(taxSchema), correctedBy: z.uuid(), correctedAt: z.iso.datetime() })
      .nullable(),
    checks: z
      .object({ sums: check, lines: check, iban: check, dates: check })
      .describe('Whether each check passed; null when a value for it is missing.'),
    warnings: z.array(warningSchema),
    review: z
      .object({
        id: z.uuid(),
        state: reviewStateSchema,
        changedFields: changedFieldsSchema,
        approvedValues: z
          .record(z.string(), text)
          .describe('What the changed fields held when they were approved.'),
      })
      .nullable()
      .describe("The invoice's one state, and the item that gives it."),
    sameInvoiceAs: sameInvoicesSchema,
    canCorrect: z.boolean(),
  })
  .meta({ id: 'Invoice' });
