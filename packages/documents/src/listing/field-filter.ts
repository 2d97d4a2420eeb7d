import type { Db } from '@dpq/db';
import {
  FIELD_TYPES,
  type FieldType,
  INVOICE_FIELD_TYPES,
  isInvoiceField,
  parseValue,
  sortKeyOf,
  type ValueKind,
} from '@dpq/invoices';
import { customIssue, type Fault, InvalidInput, NOT_VALID } from '@dpq/runtime';
import { type Expression, sql } from 'kysely';
import { z } from 'zod';

const MAX_CONDITIONS = 10;

const ORDERED_TYPES: FieldType[] = ['date', 'number', 'money'];

export const fieldFilterSchema = z
  .record(z.string(), z.union([z.string().min(1).max(500), z.number(), z.boolean()]))
  .superRefine((filter, context) => {
    const names = Object.keys(filter);
    if (names.length > MAX_CONDITIONS)
      context.addIssue(
        customIssue({
          message: `can have at most ${MAX_CONDITIONS} conditions`,
          reason: 'too_many',
          params: { limit: MAX_CONDITIONS },
        }),
      );
    for (const name of names.filter((each) => !/^[\w-]{1,50}(\.from|\.to)?$/.test(each)))
      context.addIssue(
        customIssue({ message: 'must be <key>, <key>.from or <key>.to', ...NOT_VALID }, [name]),
      );
  })
  .describe(
    'By the values of fields: `field.<key>`, and for dates and numbers `field.<key>.from` and `field.<key>.to`, which include their bounds.',
  );

export type FieldFilter = z.output<typeof fieldFilterSchema>;

/** What one field's `sort_key` must be: within the bounds, and one of `among` if that is given. */
export interface FieldCondition {
  key: string;
  from: string;
  to: string;
  among?: string[];
}

const refuse = (name: string, fault: Fault): InvalidInput =>
  new InvalidInput([{ path: `field.${name}`, ...fault }]);

/** The sort keys of a text under each type that it can be. A choice has the sort key of its text. */
function sortKeysOf(typed: FieldFilter[string], types: readonly FieldType[]): string[] {
  const keys = types.flatMap((type) => {
    const { value } = parseValue({ type }, typed);
    return value === undefined ? [] : sortKeyOf(type, value);
  });
  return [...new Set(keys)];
}

/** It needs no definitions, since a sort key says what type its value has. */
export function toConditions(filter: FieldFilter = {}): FieldCondition[] {
  const conditions = new Map<string, FieldCondition>();
  for (const [name, typed] of Object.entries(filter)) {
    const [key = '', bound] = name.split('.');
    const condition = conditions.get(key) ?? { key, from: '', to: '~' };
    conditions.set(key, condition);
    if (!bound) {
      condition.among = sortKeysOf(typed, FIELD_TYPES);
      continue;
    }
    const [sortKey] = sortKeysOf(typed, ORDERED_TYPES);
    if (!sortKey)
      throw refuse(name, {
        message: 'must be a day such as 2026-12-31 or a number such as 1250.50',
        reason: 'no_day_or_number',
      });
    // An open end stops where the values of this type do.
    if (condition.from === '') Object.assign(condition, { from: sortKey[0], to: `${sortKey[0]}~` });
    condition[bound as 'from' | 'to'] = sortKey;
  }
  return [...conditions.values()];
}

/** The documents that meet a condition, in a form that lets the planner start from the index of values. */
export function documentsMeeting(
  tenantId: string,
  { key, from, to, among }: FieldCondition,
): Expression<string> {
  const filterKeyOf = (sortKey: string): string => `${key} ${sortKey}`;
  return sql`(
    select document_id from field_values where tenant_id = ${tenantId}
      ${from ? sql`and filter_key between ${filterKeyOf(from)} and ${filterKeyOf(to)}` : sql``}
      ${among ? sql`and filter_key = any (${among.map(filterKeyOf)})` : sql``})`;
}

/** Two types of document can use one key differently. */
async function kindsOf(db: Db, key: string): Promise<ValueKind[]> {
  if (isInvoiceField(key)) return [{ type: INVOICE_FIELD_TYPES[key] }];
  return db.selectFrom('fieldDefinitions').select(['type', 'options']).where('key', '=', key).execute();
}

/** Refuses a condition that no value could meet, so that a slip is not answered with an empty list. */
export async function assertFieldFilter(db: Db, filter: FieldFilter = {}): Promise<void> {
  for (const [name, typed] of Object.entries(filter)) {
    const [key = '', bound] = name.split('.');
    const all = await kindsOf(db, key);
    if (all.length === 0)
      throw refuse(name, {
        message: 'no type of document has such a field',
        reason: 'unknown_field',
        params: { field: key },
      });
    const kinds = all.filter(({ type }) => !bound || ORDERED_TYPES.includes(type));
    if (kinds.length === 0)
      throw refuse(name, { message: 'only dates, numbers and amounts have ranges', reason: 'no_range' });
    const problems = kinds.map((kind) => parseValue(kind, typed).problem);
    if (!problems.includes(undefined)) throw refuse(name, problems[0]!);
  }
}
