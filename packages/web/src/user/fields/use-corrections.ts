import { useState } from 'react';
import type { Schemas } from '../api.ts';
import { type Entry, isUnclear } from '../values/kinds.ts';
import { asSent } from './use-definitions.ts';
import { fieldOf, type Invoice } from './use-invoice.ts';

export type TableName = 'lines' | 'taxes';
export type Row = Record<string, Entry>;

type Line = Pick<Schemas['InvoiceLine'], 'description' | 'quantity' | 'unitPrice' | 'amount'>;
export type Changes = Record<string, unknown> & { lines?: Line[]; taxes?: Invoice['taxes'] };

interface Entries extends Partial<Record<TableName, Row[]>> {
  fields: Row;
}

export interface Corrections {
  /** What has been entered, which may be unclear. */
  entries: Entries;
  /** The same as the API takes it. Undefined while something is unclear, so that it cannot be sent. */
  changes: Changes | undefined;
  hasChanges: boolean;
  /** Makes the server refuse the changes if somebody else has made theirs since typing began. */
  header: { 'If-Match'?: string };
  setField(key: string, entry: Entry): void;
  setRows(name: TableName, rows: Row[]): void;
  discard(): void;
}

function areClear({ lines = [], taxes = [], fields }: Entries): boolean {
  return ![fields, ...lines, ...taxes].some((row) => Object.values(row).some(isUnclear));
}

function toChanges({ fields, ...tables }: Entries, invoice: Invoice | null): Changes {
  const values = Object.entries(fields).map(([key, entry]) => {
    const definition = invoice?.definitions.find((each) => each.key === key);
    return [key, definition && typeof entry === 'string' ? asSent(definition, entry) : entry];
  });
  return { ...Object.fromEntries(values), ...tables } as Changes;
}

const NOTHING: Entries = { fields: {} };

export function useCorrections(invoice: Invoice | null): Corrections {
  const [draft, setDraft] = useState<{ entries: Entries; revision?: number }>({ entries: NOTHING });
  const { entries } = draft;
  const revision = draft.revision ?? invoice?.revision;
  return {
    entries,
    changes: areClear(entries) ? toChanges(entries, invoice) : undefined,
    hasChanges: Object.keys(entries.fields).length > 0 || !!entries.lines || !!entries.taxes,
    header: revision === undefined ? {} : { 'If-Match': `"${revision}"` },
    setField(key, entry) {
      const { [key]: _earlier, ...others } = entries.fields;
      const isAsRead = entry === fieldOf(invoice, key)?.value;
      setDraft({
        revision,
        entries: { ...entries, fields: isAsRead ? others : { ...others, [key]: entry } },
      });
    },
    setRows: (name, rows) => setDraft({ revision, entries: { ...entries, [name]: rows } }),
    discard: () => setDraft({ entries: NOTHING }),
  };
}
