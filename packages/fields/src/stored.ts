import {
  type Correction,
  type Field,
  type FieldDefinition,
  type FieldType,
  isInvoiceField,
  MISSING,
  type Place,
  type Reading,
  type Result,
  type StoredInvoice,
  toField,
  toResult,
} from '@dpq/invoices';

/** What is stored for one own field. */
export interface OwnValue extends Pick<FieldDefinition, 'key' | 'type' | 'required'> {
  /** Left out until a reader has looked for it. */
  read?: Reading | undefined;
  correction?: (Correction<string | null> & { place?: Place }) | undefined;
}

/** All that is stored of a document's fields. Corrections and rules lie beside the reading, which cannot touch them. */
export interface StoredFields extends StoredInvoice {
  /** The document's type has only its own fields. What was read of it as an invoice is kept, but not shown. */
  ownOnly?: boolean;
  own?: OwnValue[];
  /** What people entered under another type of document, for the case that the type is set back. */
  setAside?: OwnValue[];
  /** The values that rules have set, by key. */
  ruled?: Record<string, string>;
}

export const NOTHING_STORED: StoredFields = {
  read: { source: 'builtin', fields: {}, taxes: [], lines: [] },
  corrections: {},
  ownOnly: true,
};

export const wasReadAsInvoice = ({ read }: StoredFields): boolean => Object.keys(read.fields).length > 0;

/** What is stored, with exactly the own fields that are defined. A value stays with its key and its type. */
export function withDefinitions(stored: StoredFields, definitions: FieldDefinition[]): StoredFields {
  const all = [...(stored.own ?? []), ...(stored.setAside ?? [])];
  const isSame = (a: OwnValue, b: OwnValue): boolean => a.key === b.key && a.type === b.type;
  const own = definitions.map(({ key, type, required }) => ({
    ...all.find((value) => isSame(value, { key, type, required })),
    key,
    type,
    required,
  }));
  const setAside = all.filter((value) => value.correction && !own.some((each) => isSame(each, value)));
  const stays = (key: string): boolean =>
    isInvoiceField(key) ||
    own.some((each) => each.key === key && stored.own?.some((was) => isSame(was, each)));
  const ruled = Object.fromEntries(Object.entries(stored.ruled ?? {}).filter(([key]) => stays(key)));
  return { ...stored, own, setAside, ruled };
}

/** A document's fields as people see them. Without `isInvoice`, the invoice's part is empty. */
export interface FieldsResult extends Result {
  isInvoice: boolean;
  own: Record<string, Field>;
  ownTypes: Record<string, FieldType>;
}

const byRule = (value: string): Reading => ({ ...MISSING, value, confidence: 1, source: 'rule' });

/** An own field counts if it is required or in doubt. Where there is nothing else, all that were found count. */
function confidenceOf(invoice: Result | undefined, own: (Field & { required: boolean })[]): number {
  const counted = own.filter(
    ({ required, doubt, value }) => required || doubt || (!invoice && value !== null),
  );
  const confidences = counted.map(({ value, confidence }) => (value === null ? 0 : confidence));
  if (invoice) return Math.min(invoice.confidence, ...confidences);
  return counted.length > 0 ? Math.min(...confidences) : 0;
}

export function toFieldsResult(stored: StoredFields): FieldsResult {
  const { own = [], ruled = {}, ownOnly = false } = stored;
  const { read, corrections } = ownOnly ? NOTHING_STORED : stored;
  const ofRules = Object.entries(ownOnly ? {} : ruled).map(([key, value]) => [key, byRule(value)] as const);
  const readings = { ...read.fields, ...Object.fromEntries(ofRules) };
  const invoice = toResult({ read: { ...read, fields: readings }, corrections });
  const fields = own.map(({ key, read = MISSING, correction }) => ({
    ...toField(ruled[key] === undefined ? read : byRule(ruled[key]), correction),
    ...(correction && correction.value !== read.value && { page: null, box: null, ...correction.place }),
  }));
  return {
    ...invoice,
    isInvoice: !ownOnly,
    confidence: confidenceOf(
      ownOnly ? undefined : invoice,
      own.map(({ required }, index) => ({ ...fields[index]!, required })),
    ),
    own: Object.fromEntries(own.map(({ key }, index) => [key, fields[index]!])),
    ownTypes: Object.fromEntries(own.map(({ key, type }) => [key, type])),
  };
}

/** The invoice's fields, if the document is one, and then its own. */
export function allFields({ isInvoice, fields, own }: FieldsResult): Record<string, Field> {
  return { ...(isInvoice && fields), ...own };
}

export function valuesOf(result: FieldsResult): Record<string, string | null> {
  return Object.fromEntries(Object.entries(allFields(result)).map(([key, { value }]) => [key, value]));
}

/** The result in the form of the API and of the result files, where own fields stand among the invoice's. */
export function published(result: FieldsResult): Omit<Result, 'fields'> & { fields: Record<string, Field> } {
  const { isInvoice, own, ownTypes, ...rest } = result;
  return { ...rest, fields: allFields(result) };
}
