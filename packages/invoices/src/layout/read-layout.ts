import { CHECKED, type Invoice, mapFields, MISSING, type Reading, UNCHECKED } from '../invoice.ts';
import { findIbans, findVatIds, hasIbanChecksum } from '../values/identifiers.ts';
import { normalizeField } from '../values/normalize.ts';
import { toReading } from './neighbours.ts';
import { readCurrency } from './read-currency.ts';
import { readDates } from './read-dates.ts';
import { readItemTable } from './read-lines.ts';
import { readNumber } from './read-number.ts';
import { readParties } from './read-parties.ts';
import { readSums } from './read-sums.ts';
import { type Sheet, type Occurrence, occurrences } from './sheet.ts';

const OF_THE_BUYER = /\b(?:ihre[mr]?|your|votre|uw|customer|client|kunden?|buyer|klant)\b[^\t]*\t?$/;

/** Leaves out `your VAT id` and the account that a direct debit is taken from. */
const isSellers = ({ row, found }: Occurrence): boolean =>
  !OF_THE_BUYER.test(row.folded.slice(0, found.start));

const countValues = (found: Occurrence[]): number => new Set(found.map((each) => each.found.value)).size;

function readIban(sheet: Sheet): Reading {
  const ibans = occurrences(sheet, (row) => findIbans(row.text)).filter(isSellers);
  const valid = ibans.filter(({ found }) => hasIbanChecksum(found.value));
  const iban = valid[0] ?? ibans.find(({ row }) => row.folded.includes('iban'));
  return iban ? toReading(iban, iban.found.value, countValues(valid) === 1 ? CHECKED : UNCHECKED) : MISSING;
}

function readVatId(sheet: Sheet): Reading {
  const ids = occurrences(sheet, (row) => findVatIds(row.text)).filter(isSellers);
  const [id] = ids;
  return id ? toReading(id, id.found.value, countValues(ids) === 1 ? UNCHECKED : 0.6) : MISSING;
}

/** Reads an invoice from its text and layout alone. */
export function readLayout(sheet: Sheet): Invoice {
  const number = readNumber(sheet);
  const table = readItemTable(sheet);
  const { totalAt, ...sums } = readSums(sheet, table);
  const readings = {
    number: number.reading,
    ...readDates(sheet, number.occurrence),
    ...readParties(sheet),
    vatId: readVatId(sheet),
    iban: readIban(sheet),
    currency: readCurrency(sheet, totalAt),
    ...sums,
  };
  const fields = mapFields((name) => {
    const value = normalizeField(name, readings[name].value);
    return value === null ? MISSING : { ...readings[name], value };
  });
  return { source: 'builtin', fields, lines: table.lines };
}
