import { numbered, safeName } from '@dpq/runtime';
import { makeZip } from 'client-zip';
import type { ExportRecord, Layout, RecordBatches } from './record.ts';
import { type TableColumn, tableColumnsOf, toCsv } from './table.ts';
import { toXlsx } from './xlsx.ts';

/** A document's file, as it goes into a ZIP. */
export interface PackedFile {
  folder: string | null;
  fileName: string;
  content: 'original' | 'searchable';
  modifiedAt: Date;
  bytes: AsyncIterable<Uint8Array> | Uint8Array;
}

export interface ZipOptions {
  indexFormat: 'xlsx' | 'csv';
  open(documentId: string): Promise<PackedFile>;
}

/** Sealed pieces are opened whole, so they must stay small. */
const PIECE_BYTES = 2 ** 18;

/** Gives each file a path of its own, also where the file system ignores case. */
export function pathChooser(): (folder: string | null, fileName: string) => string {
  const taken = new Set<string>();
  const lastCounts = new Map<string, number>();
  const folders = new Map<string, string>();

  function claim(parent: string, name: string): string {
    const safe = safeName(name);
    const wanted = `${parent}/${safe}`.toLowerCase();
    for (let count = (lastCounts.get(wanted) ?? 0) + 1; ; count++) {
      const path = `${parent}/${numbered(safe, count)}`;
      if (taken.has(path.toLowerCase())) continue;
      taken.add(path.toLowerCase());
      lastCounts.set(wanted, count);
      return path;
    }
  }
  function enter(parent: string, name: string): string {
    const key = `${parent}/${name}`;
    if (!folders.has(key)) folders.set(key, claim(parent, name));
    return folders.get(key)!;
  }
  return (folder, fileName) => claim((folder?.split('/') ?? []).reduce(enter, 'documents'), fileName);
}

/** The documents in their folders, and then an index that names each one's file. Nothing is compressed again. */
export async function* toZip(
  batches: RecordBatches,
  layout: Layout,
  { indexFormat, open }: ZipOptions,
): AsyncGenerator<Uint8Array> {
  const pathOf = pathChooser();
  const listed = new Map<ExportRecord, { file: string; content: string }>();
  const columns = [
    ...(['file', 'content'] as const).map((name): TableColumn => ({
      name,
      type: 'text',
      valueOf: (record) => listed.get(record)![name],
    })),
    ...tableColumnsOf(layout),
  ];

  async function* entries() {
    for await (const records of batches) {
      for (const record of records) {
        const { folder, fileName, content, modifiedAt, bytes } = await open(record.documentId);
        const file = pathOf(folder, fileName);
        listed.set({ ...record, lines: [] }, { file, content });
        const input = ReadableStream.from(bytes instanceof Uint8Array ? [bytes] : bytes);
        yield { name: file, lastModified: modifiedAt, input };
      }
    }
    const rows = [[...listed.keys()]];
    const index = indexFormat === 'csv' ? toCsv(rows, columns, layout.csvStyle) : toXlsx(rows, columns);
    yield { name: `index.${indexFormat}`, input: ReadableStream.from(index) };
  }
  for await (const chunk of makeZip(entries())) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield chunk.subarray(at, at + PIECE_BYTES);
  }
}
