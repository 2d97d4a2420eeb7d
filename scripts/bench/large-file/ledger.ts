import { drawWord, seededRandom } from '../search/vocabulary.ts';

export interface Ledger {
  csv: Buffer;
  /** It stands only in the last row. */
  lastInvoiceNumber: string;
}

/** A bookkeeping export. Each row has a number, an invoice number, an amount and a reference of its own. */
export function writeLedger(bytes: number): Ledger {
  const random = seededRandom(3);
  const below = (limit: number): number => Math.floor(random() * limit);
  const rows = ['Number;Date;Customer;Invoice;Amount;Currency;Reference;Text'];
  let invoice = '';
  for (let length = 0; length < bytes; length += rows.at(-1)!.length + 1) {
    invoice = `RE-${2020 + below(6)}-${String(rows.length).padStart(7, '0')}`;
    const cells = [
      1_000_000 + rows.length,
      new Date(Date.UTC(2020, 0, below(2190))).toISOString().slice(0, 10),
      `${drawWord(random, [100, 20_000])} GmbH`,
      invoice,
      (below(1_000_000) / 100).toFixed(2),
      'EUR',
      below(1e9),
      Array.from({ length: 3 }, () => drawWord(random)).join(' '),
    ];
    rows.push(cells.join(';'));
  }
  return { csv: Buffer.from(rows.join('\n')), lastInvoiceNumber: invoice };
}
