import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, queryOnce } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import ts from 'typescript';
import { SCHEMA_FILE, schemaOf } from './schema.ts';

/** What the connection reads each type as. Any other type, an enum for example, is read as a string. */
const READ_AS = {
  ...Object.fromEntries(['int2', 'int4', 'int8', 'float4', 'float8'].map((name) => [name, 'number'])),
  bool: 'boolean',
  timestamptz: 'Date',
  bytea: 'Buffer',
  jsonb: 'json',
};

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const describeColumn = (type, isNullable, isOptional) =>
  [type, isNullable ? 'nullable' : isOptional ? 'with a default' : 'required'].join(', ');

let ownerUrl;
beforeAll(async () => ({ ownerUrl } = await createDatabase()));

async function columnsInDatabase() {
  const rows = await queryOnce(
    ownerUrl,
    `select table_name, column_name, udt_name, is_nullable = 'YES' as is_nullable,
            column_default is not null or is_identity = 'YES' or is_generated = 'ALWAYS' as has_default
     from information_schema.columns join information_schema.tables using (table_schema, table_name)
     where table_schema = 'public' and table_type = 'BASE TABLE' and table_name <> 'schema_migrations'`,
  );
  return Object.fromEntries(
    rows.map((row) => {
      const type =
        (READ_AS[row.udt_name.replace(/^_/, '')] ?? 'string') + (row.udt_name[0] === '_' ? '[]' : '');
      return [
        camelCase(`${row.table_name}.${row.column_name}`),
        describeColumn(type, row.is_nullable, row.has_default),
      ];
    }),
  );
}

/** Asks the compiler what Kysely would select from each table, and what it would demand in an insert. */
function columnsInTypes(inDatabase) {
  const probe = join(import.meta.dirname, '../../db/src/probe.ts');
  const source = `
    import type { Insertable, Selectable } from 'kysely';
    import type { Tables } from './tables/index.ts';
    export type Selected = { [Name in keyof Tables]: Selectable<Tables[Name]> };
    export type Inserted = { [Name in keyof Tables]: Insertable<Tables[Name]> };`;
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: ['node'] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === probe ? source : ts.sys.readFile(path));
  const program = ts.createProgram([probe], options, host);
  const checker = program.getTypeChecker();
  const [selected, inserted] = program
    .getSourceFile(probe)
    .statements.slice(2)
    .map((node) => checker.getTypeAtLocation(node));

  function nameOf(type) {
    if (checker.isArrayType(type)) return `${nameOf(checker.getTypeArguments(type)[0])}[]`;
    if (type.isUnion()) return [...new Set(type.types.map(nameOf))].join(' | ');
    return type.symbol?.name ?? checker.typeToString(checker.getBaseTypeOfLiteralType(type));
  }

  const columns = selected.getProperties().flatMap((table) => {
    const insert = checker.getTypeOfSymbol(inserted.getProperty(table.name));
    return checker
      .getTypeOfSymbol(table)
      .getProperties()
      .map((column) => {
        const [name, type] = [`${table.name}.${column.name}`, checker.getTypeOfSymbol(column)];
        const isNullable = type.isUnion() && type.types.includes(checker.getNullType());
        const isOptional =
          (insert.getProperty(column.name)?.flags ?? ts.SymbolFlags.Optional) & ts.SymbolFlags.Optional;
        // `unknown` suits any JSON, and says nothing of null or a default.
        if (type.flags & ts.TypeFlags.Unknown && inDatabase[name]?.startsWith('json'))
          return [name, inDatabase[name]];
        const typeName = inDatabase[name]?.startsWith('json') ? 'json' : nameOf(type.getNonNullableType());
        return [name, describeColumn(typeName, isNullable, isOptional)];
      });
  });
  return Object.fromEntries(columns);
}

test('db/schema.sql is current, as `npm run generate:schema` makes it', () => {
  expect(readFileSync(SCHEMA_FILE, 'utf8')).toBe(schemaOf(ownerUrl));
});

test('the table types have the names, types, nullability and defaults of the database', async () => {
  const inDatabase = await columnsInDatabase();
  const inTypes = columnsInTypes(inDatabase);
  const differences = Object.keys({ ...inDatabase, ...inTypes })
    .filter((name) => inDatabase[name] !== inTypes[name])
    .map(
      (name) =>
        `${name} is (${inDatabase[name] ?? 'absent'}) in the database and (${inTypes[name] ?? 'absent'}) in db/src/tables`,
    );
  expect(differences).toEqual([]);
});
