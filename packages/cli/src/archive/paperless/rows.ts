import { z } from 'zod';

// A manifest of paperless-ngx is a list of database rows as Django writes them: `{model, pk, fields}`.

const id = z.int();
const text = z.string().nullish();
const instant = z.iso.datetime({ offset: true });

export const rowSchema = z.object({
  model: z.string(),
  pk: z.union([z.number(), z.string()]).nullish(),
  fields: z.record(z.string(), z.unknown()),
  __exported_file_name__: z.string().optional(),
});

export const documentRowSchema = z.object({
  pk: id,
  file: z.string('is missing. Export again without --data-only'),
  title: z.string().default(''),
  checksum: z.string().regex(/^([\da-f]{32}){1,2}$/, 'must be an MD5 or a SHA-256'),
  created: z.union([z.iso.date(), instant]),
  added: instant,
  filename: text,
  original_filename: text,
  archive_serial_number: id.nullish(),
  correspondent: id.nullish(),
  document_type: id.nullish(),
  storage_path: id.nullish(),
  owner: id.nullish(),
  tags: z.array(id).default([]),
  version_index: id.nullish(),
});

export const noteRowSchema = z.object({ note: z.string(), created: instant, user: id.nullish() });

export const customFieldRowSchema = z.object({
  pk: id,
  name: z.string(),
  data_type: z.string(),
  extra_data: z
    .object({
      // In older exports an option is its label, and a value is its position.
      select_options: z
        .array(z.union([z.string(), z.object({ id: z.string(), label: z.string() })]).nullable())
        .nullish(),
      default_currency: text,
    })
    .nullish(),
});

export const valueRowSchema = z.looseObject({ field: id });

export type DocumentRow = z.output<typeof documentRowSchema>;
export type CustomFieldRow = z.output<typeof customFieldRowSchema>;
