import { truncate } from '@dpq/runtime';
import { checked } from '../files.ts';
import type { ArchivedDefinition, ArchivedType } from '../manifest.ts';
import { definitionOf, isReservedField, keyOf, LONGEST_NAME } from './custom-fields.ts';
import { type CustomFieldRow, customFieldRowSchema } from './rows.ts';
import { MODELS, type Tables } from './tables.ts';

export interface Catalogue {
  /** By their number. Under null is the type for documents that have custom fields and no type. */
  types: Map<number | null, ArchivedType>;
  fields: Map<number, { row: CustomFieldRow; definition: ArchivedDefinition | undefined }>;
}

/** In paperless-ngx any document can have any field. In DPQ each type gets those that its documents use. */
export function catalogueOf(tables: Tables): Catalogue {
  const fields: Catalogue['fields'] = new Map();
  const keys = new Set<string>();
  for (const each of tables.all(MODELS.customField)) {
    const row = checked(customFieldRowSchema, each, `Custom field ${each.pk}`);
    const key = keyOf(row.name, row.pk, (key) => keys.has(key) || isReservedField(key));
    keys.add(key);
    fields.set(row.pk, { row, definition: definitionOf(row, key) });
  }

  const types: Catalogue['types'] = new Map();
  const withKey = (key: string) => types.values().find((type) => type.key === key);
  for (const { pk } of tables.all(MODELS.type)) {
    const name = truncate(tables.nameOf(MODELS.type, pk) ?? String(pk), LONGEST_NAME);
    // Two users of paperless-ngx can each have a type of the same name.
    const key = keyOf(name, pk, (key) => (withKey(key)?.name ?? name) !== name);
    types.set(pk, withKey(key) ?? { key, name, fields: [] });
  }
  types.set(null, withKey('other') ?? { key: 'other', name: 'Other', fields: [] });

  for (const { type, field } of tables.fieldsInUse()) {
    const own = (types.get(type) ?? types.get(null)!).fields;
    const definition = fields.get(field)?.definition;
    if (definition && !own.includes(definition)) own.push(definition);
  }
  return { types, fields };
}
