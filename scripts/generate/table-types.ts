import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryOnce } from '@dpq/testing';
import { format, resolveConfig } from 'prettier';

const FOLDER = join(import.meta.dirname, '../../db/src');
export const TABLE_TYPES_FILE = join(FOLDER, 'generated/tables.ts');

/** What the connection reads each type as. Any other, such as a date or a decimal, is read as a string. */
const READ_AS: Record<string, string> = {
  ...Object.fromEntries(['int2', 'int4', 'int8', 'float4', 'float8'].map((name) => [name, 'number'])),
  bool: 'boolean',
  timestamptz: 'Date',
  bytea: 'Buffer',
  jsonb: 'Record<string, unknown>',
};

/** `allowed` holds the quoted values of a column's enum, or of its `check (column in (…))`. */
const COLUMNS = `
  select c.relname as table, a.attname as name, t.typname as type, not a.attnotnull as nullable,
    a.atthasdef or a.attidentity <> '' as generated,
    coalesce(
      (select string_agg(quote_literal(enumlabel), ',' order by enumsortorder) from pg_enum where enumtypid = t.oid),
      (select min(pg_get_constraintdef(oid)) from pg_constraint
       where conrelid = c.oid and conkey = array[a.attnum] and pg_get_constraintdef(oid) ~ '^CHECK \\(\\(\\S+ = ANY')
    ) as allowed
  from pg_class c join pg_attribute a on a.attrelid = c.oid join pg_type t on t.oid = a.atttypid
  where c.relnamespace = 'public'::regnamespace and c.relkind = 'r' and c.relname <> 'schema_migrations'
    and a.attnum > 0 and not a.attisdropped
  order by c.relname, a.attnum`;

type Column = Record<'table' | 'name' | 'type', string> &
  Record<'nullable' | 'generated', boolean> & { allowed: string | null };

const camelCase = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
const typeName = (table: string): string => `${camelCase(`_${table}`)}Table`;

function declare({ table, name, type, nullable, generated, allowed }: Column, columnTypes: string): string {
  const listed = [`'${camelCase(`${table}.${name}`)}'`, `'*.${camelCase(name)}'`].find((key) =>
    columnTypes.includes(key),
  );
  const plain = (READ_AS[type.replace(/^_/, '')] ?? 'string') + (type.startsWith('_') ? '[]' : '');
  const value = listed ? `ColumnTypes[${listed}]` : (allowed?.match(/'[^']*'/g)?.join(' | ') ?? plain);
  const full = nullable ? `${value} | null` : value;
  return `${camelCase(name)}: ${generated ? `Generated<${full}>` : full};`;
}

/** Kysely's types for the tables of a migrated database, in camelCase as the connection maps them. */
export async function tableTypesOf(url: string): Promise<string> {
  const columnTypes = readFileSync(join(FOLDER, 'column-types.ts'), 'utf8');
  const tables = [...Map.groupBy((await queryOnce(url, COLUMNS)) as Column[], ({ table }) => table)];
  const source = [
    `// Generated from the migrations by \`npm run generate:schema\`. Do not edit.
     import type { Generated } from 'kysely';
     import type { ColumnTypes } from '../column-types.ts';`,
    ...tables.map(
      ([table, columns]) =>
        `export interface ${typeName(table)} {${columns.map((column) => declare(column, columnTypes)).join('')}}`,
    ),
    `export interface Tables {${tables.map(([table]) => `${camelCase(table)}: ${typeName(table)};`).join('')}}`,
  ];
  return format(source.join('\n\n'), {
    ...(await resolveConfig(TABLE_TYPES_FILE)),
    filepath: TABLE_TYPES_FILE,
  });
}
