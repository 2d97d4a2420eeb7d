import { MISSING, type Reading } from '../invoice.ts';
import { comparable, fold, type Found } from '../values/fold.ts';
import { cellsBelow, ranked, toReading } from './neighbours.ts';
import { boxOf, cellAt, heightOf } from './rows.ts';
import { type Label, labelsOf, type MarkedRow, type Sheet, type Occurrence, occurrences } from './sheet.ts';

const LEGAL_FORM =
  /^.{2,60}? (?:GmbH(?: & Co\.? ?KG)?|AG|UG|KG|OHG|GbR|e\.\s?[KV]\.|SE|Ltd\.?|LTD\.?|Limited|LL[CP]|Inc\.?|INC\.?|Corp(?:oration|\.)?|[Pp]lc|PLC|SARL|SAS|SASU|EURL|S\.?A\.?|B\.?V\.?|N\.?V\.?|V\.?O\.?F\.?|BVBA)(?![\p{L}\d])/u;
const POSTCODE_AND_TOWN =
  /^(?:[A-Z]{1,2}[- ])?\d{4,5}(?: ?[A-Z]{2})? \p{L}{2}|\b[A-Z]{2},? \d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/u;
const NOT_A_NAME =
  /^(?:herrn?|frau|firma|an|mr|mrs|ms|name|address|adresse|anschrift|original|copy|kopie|paid)\W*$|@|www\.|https?:|:|\b(?:invoice|receipt|rechnung|quittung|facture|factuur|gutschrift|credit note|page|seite)\b/;
/** A salutation, or a value with a label of its own. */
const PRECEDES_NAME = /^(?:herrn?|frau|firma)$|^(?!name|attn|nom|naam|firma|company)[^:]+:/;
const NAME_PREFIX = /^[\s:]*(?:(?:name|attn|nom|naam|firma|company)\s?:\s*)?/i;
const SEPARATOR = / [-–•·●|] |, (?!Inc|LLC|Ltd)|\t/;
/** The parties are named at the head of an invoice. */
const HEAD_ROWS = 30;

/** The name that starts at an offset, without the address that may follow it. */
function nameAt(row: MarkedRow, from: number): Occurrence | undefined {
  const start = from + (NAME_PREFIX.exec(row.text.slice(from))?.[0].length ?? 0);
  const [value = ''] = row.text.slice(start).split(SEPARATOR);
  const isLabel = row.labels.some((label) => label.start === start && label.end >= start + value.length - 1);
  const isName = /^\p{L}.*\p{L}/u.test(value) && !/\d{3}/.test(value) && value.split(' ').length <= 8;
  const isDate = row.dates.some((date) => date.start === start);
  const isSentence = / \p{Ll}+ \p{Ll}+[.!]$/u.test(value);
  if (!isName || isLabel || isDate || isSentence || NOT_A_NAME.test(fold(value))) return undefined;
  return { row, found: { value, start, end: start + value.length } };
}

function labelledName(sheet: Sheet, label: Occurrence<Label>): Occurrence | undefined {
  const { row, found } = label;
  const rest = row.text.slice(found.end, cellAt(row, found.end).end).trim();
  if (rest.length > 1)
    return rest.startsWith(':') || / (?:by|to)$/.test(row.folded.slice(0, found.end))
      ? nameAt(row, found.end)
      : undefined;
  const below = cellsBelow(sheet, label)
    .take(4)
    .find((cell) => !PRECEDES_NAME.test(fold(cell.found.value)));
  return (below && nameAt(below.row, below.found.start)) ?? nameAt(row, found.end);
}

function byLabel(sheet: Sheet, kind: 'seller' | 'buyer'): Occurrence | undefined {
  const labels = ranked(labelsOf(sheet, kind).map((label) => ({ label, weight: label.found.value.weight })));
  return labels
    .values()
    .map(({ label }) => labelledName(sheet, label))
    .find(Boolean);
}

/** Names that head a postal address. */
function addressees(sheet: Sheet, cells: Occurrence[]): Occurrence[] {
  return cells.flatMap((cell) => {
    const [street, ...rest] = cellsBelow(sheet, cell).take(3);
    if (!street || POSTCODE_AND_TOWN.test(street.found.value)) return [];
    const isClose = street.row.box[1] - cell.row.box[3] < heightOf(street.row.box);
    const isAddress =
      (isClose || /\d/.test(street.found.value)) &&
      rest.some(({ found }) => POSTCODE_AND_TOWN.test(found.value));
    return (isAddress && !SEPARATOR.test(cell.found.value) && nameAt(cell.row, cell.found.start)) || [];
  });
}

function companies(cells: Occurrence[]): Occurrence[] {
  return cells.flatMap(({ row, found: cell }) => {
    const found: Found | undefined = nameAt(row, cell.start)?.found;
    const [value] = LEGAL_FORM.exec(found?.value ?? '') ?? [];
    return found && value ? { row, found: { ...found, value, end: found.start + value.length } } : [];
  });
}

/** The largest name in the first rows, as on a letterhead or a till receipt. */
function letterhead(cells: Occurrence[]): Occurrence[] {
  const size = ({ row, found }: Occurrence): number => Math.round(heightOf(boxOf(row, found)) * 300);
  return cells
    .filter(({ row }) => row.index < 4)
    .flatMap(({ row, found }) => nameAt(row, found.start) ?? [])
    .sort((a, b) => size(b) - size(a));
}

const read = (name: Occurrence | undefined, confidence: number): Reading =>
  name ? toReading(name, name.found.value, confidence) : MISSING;

/** Seller and buyer: by their labels, or else by the habits of business letters. No check confirms a name. */
export function readParties(sheet: Sheet): { seller: Reading; buyer: Reading } {
  const cells = occurrences(sheet, (row) => row.cells);
  const head = cells.filter(({ row }) => row.index < HEAD_ROWS);
  const differsFrom = (other: Occurrence | undefined) => (name: Occurrence) =>
    !other || !comparable(name.found.value).startsWith(comparable(other.found.value));

  const namedSeller = byLabel(sheet, 'seller');
  const namedBuyer = byLabel(sheet, 'buyer');
  const hasBuyerLabel = labelsOf(sheet, 'buyer').some(({ found }) => found.value.weight > 3);
  // The seller's name comes back in the sender's line and the footer; the buyer's stands once.
  const mentions = ({ found }: Occurrence): number => sheet.text.split(found.value).length - 1;
  const firms = companies([...head, ...cells.slice(-HEAD_ROWS)]).filter(differsFrom(namedBuyer));
  const [firm] = firms.sort((a, b) => mentions(b) - mentions(a));
  const heading = letterhead(head).find(differsFrom(namedBuyer));
  const addressed = addressees(sheet, head);
  // A firm that stands only in the address field, under someone else's letterhead, is the buyer.
  const isOnlyAddressed =
    firm &&
    !hasBuyerLabel &&
    heading &&
    firm.row.index > heading.row.index + 2 &&
    mentions(firm) === 1 &&
    addressed.some((name) => name.row === firm.row);
  const seller = namedSeller ?? (isOnlyAddressed ? heading : (firm ?? heading));
  return {
    seller: read(seller, namedSeller || seller === firm ? 0.8 : 0.6),
    buyer: read(
      hasBuyerLabel ? namedBuyer : (namedBuyer ?? addressed.find(differsFrom(seller))),
      namedBuyer ? 0.8 : 0.6,
    ),
  };
}
