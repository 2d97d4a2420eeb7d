import { getBorderCharacters, table as render } from 'table';
import { printable } from './printable.ts';

const BORDERLESS = {
  border: getBorderCharacters('void'),
  columnDefault: { paddingLeft: 0, paddingRight: 2 },
  drawHorizontalLine: () => false,
};

function cell(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(cell).join(', ');
  return printable(typeof value === 'object' ? JSON.stringify(value) : String(value));
}

/** Rows in aligned columns. */
export function columns(rows: unknown[][]): string {
  return rows.length > 0
    ? render(
        rows.map((row) => row.map(cell)),
        BORDERLESS,
      )
        .replace(/ +$/gm, '')
        .trimEnd()
    : '';
}

/** A heading and a row for each item, or `empty` if there are none. */
export function table<Item>(
  items: Item[],
  fields: Record<string, (item: Item) => unknown>,
  empty: string,
): string {
  if (items.length === 0) return empty;
  const readers = Object.values(fields);
  return columns([Object.keys(fields), ...items.map((item) => readers.map((read) => read(item)))]);
}

/** A line for each property that has a value. */
export const properties = (record: object): string =>
  columns(Object.entries(record).filter(([, value]) => cell(value)));
