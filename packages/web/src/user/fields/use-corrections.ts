import { useState } from 'react';
import type { Schemas } from '../api.ts';
import { type Entry, isUnclear } from '../values/kinds.ts';
import type { Invoice } from './use-invoice.ts';

export type FieldName = keyof Invoice['fields'];
export type TableName = 'lines' | 'taxes';
export type Row = Record<string, Entry>;

type Line = Pick<Schemas['InvoiceLine'], 'description' | 'quantity' | 'unitPrice' | 'amount'>;
export type Changes = Partial<Record<FieldName, string | null>> & {
  lines?: Line[];
  taxes?: Invoice['taxes'];
};
type Entries = Partial<Record<FieldName, Entry> & Record<TableName, Row[]>>;

export interface Corrections {
  /** What has been entered, which may be unclear. */
  entries: Entries;
  /** The same as the API takes it. Undefined while something is unclear, so that it cannot be sent. */
  changes: Changes | undefined;
  hasChanges: boolean;
  /** Makes the server refuse the changes if somebody else has made theirs since typing began. */
  header: { 'If-Match'?: string };
  setField(name: FieldName, entry: Entry): void;
  setRows(name: TableName, rows: Row[]): void;
  discard(): void;
}

function areClear({ lines = [], taxes = [], ...fields }: Entries): boolean {
  return ![fields, ...lines, ...taxes].some((row: Partial<Row>) => Object.values(row).some(isUnclear));
}

export function useCorrections(invoice: Invoice | null): Corrections {
  const [draft, setDraft] = useState<{ entries: Entries; revision?: number }>({ entries: {} });
  const { entries } = draft;
  const revision = draft.revision ?? invoice?.revision;
  return {
    entries,
    changes: areClear(entries) ? (entries as Changes) : undefined,
    hasChanges: Object.keys(entries).length > 0,
    header: revision === undefined ? {} : { 'If-Match': `"${revision}"` },
    setField(name, entry) {
      const { [name]: _earlier, ...others } = entries;
      const isAsRead = entry === invoice?.fields[name].value;
      setDraft({ revision, entries: isAsRead ? others : { ...others, [name]: entry } });
    },
    setRows: (name, rows) => setDraft({ revision, entries: { ...entries, [name]: rows } }),
    discard: () => setDraft({ entries: {} }),
  };
}
