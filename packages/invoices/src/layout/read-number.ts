import { CHECKED, doubted, MISSING, type Reading } from '../invoice.ts';
import { type Found, overlap } from '../values/fold.ts';
import { type Candidate, confidenceOf, ranked, toReading, valueBelow } from './neighbours.ts';
import { cellAt } from './rows.ts';
import { type Label, labelsOf, type MarkedRow, moneyIn, type Sheet, type Occurrence } from './sheet.ts';

/** From this weight on, a label says "number"; below it, it may be no more than the document's title. */
const EXPLICIT = 4;
const MAX_LENGTH = 40;

const LEAD_IN = /^(?:[\s:#.=]|- |\([^)]*\)|(?:n[or]\.?|n ?[°º])(?![a-z]))*/i;
const PART = String.raw`(?=[\w/.-]*\d)[A-Za-z\d](?:[\w/.-]*[A-Za-z\d])?`;
const IN_ONE_PIECE = new RegExp(String.raw`^${PART}(?![\w%@]|,\d)`);
/** `RE 2025 / 17`. Spaces belong to a number only when it fills its cell. */
const IN_PIECES = new RegExp(
  String.raw`^(?:[A-Z]{1,4}(?: | ?[-/] ?))?${PART}(?:(?: | ?[-/] ?)(?=\d)${PART}){0,3}$`,
);

const YEAR_AND_COUNTER = /^20\d\d\.\d+$/;

/** The identifier that starts at `from`. With `fillsCell`, no other words may follow it. */
function identifierAt(row: MarkedRow, from: number, fillsCell: boolean): Found | undefined {
  const start = from + (LEAD_IN.exec(row.text.slice(from))?.[0].length ?? 0);
  const following = [...row.labels, ...row.dates]
    .map((next) => next.start)
    .filter((offset) => offset > start);
  const end = Math.min(cellAt(row, start).end, start + MAX_LENGTH + 1, ...following);
  const rest = row.text.slice(start, end).trim();
  const isWhole = !fillsCell || /^\S+(?: (?:vom|du|of|van))?$/.test(rest);
  const [value] = IN_PIECES.exec(rest) ?? (isWhole ? IN_ONE_PIECE.exec(rest) : null) ?? [];
  if (value === undefined || value.length > MAX_LENGTH) return undefined;
  const found = { value, start, end: start + value.length };
  const isMoney = moneyIn(row).some((amount) => amount.start <= start && amount.end >= found.end);
  return isMoney && !YEAR_AND_COUNTER.test(value) ? undefined : found;
}

function beside({ row, found: label }: Occurrence<Label>): Found | undefined {
  const isExplicit = label.value.weight >= EXPLICIT;
  // In `INV-2025-17` the label is the start of the number itself.
  const isPrefix =
    !isExplicit && /^[a-z]{2,3}[-/]?\d/.test(row.folded.slice(label.start)) && label.value.weight > 2;
  const isInNextCell = /^[ :#.]*\t/.test(row.text.slice(label.end));
  const found = identifierAt(
    row,
    isPrefix ? label.start : label.end,
    isInNextCell || label.value.isCommonWord === true,
  );
  if (!found || isExplicit) return found;
  return row.dates.some((date) => overlap(date, found)) ? undefined : found;
}

function candidateFor(sheet: Sheet, label: Occurrence<Label>): Candidate[] {
  const { weight } = label.found.value;
  const found = beside(label);
  if (found) return [{ row: label.row, found, weight }];
  const below = valueBelow(sheet, label, (row, cell) => {
    const identifier = identifierAt(row, cell.start, weight < EXPLICIT);
    return identifier && !row.dates.some((date) => overlap(date, identifier)) ? [identifier] : [];
  });
  // Under a bare `No.` or `#` stands the first position of a table more often than anything else.
  const isPosition = below && weight < EXPLICIT && below.found.value.length < 4;
  return below && !isPosition ? [{ ...below, weight: weight < EXPLICIT ? weight - 1.5 : weight - 0.5 }] : [];
}

/** The invoice's number, and where it stands. It is confirmed when the document repeats it. */
export function readNumber(sheet: Sheet): { reading: Reading; occurrence?: Occurrence } {
  const [best, ...others] = ranked(labelsOf(sheet, 'number').flatMap((label) => candidateFor(sheet, label)));
  if (!best) return { reading: MISSING };
  const { value } = best.found;
  const reading = toReading(best, value, confidenceOf(best.weight));
  if (others.some((other) => other.weight >= best.weight && other.found.value !== value)) {
    return { reading: doubted(reading, 'The document names more than one number.'), occurrence: best };
  }
  const isRepeated = value.length >= 5 && sheet.text.split(value).length > 2;
  const isUnrivalled = others.every((other) => other.weight < 3 || other.found.value === value);
  // With a space in it or more after it, where the number ends is itself a guess.
  const isWhole = !value.includes(' ') && /^(?:$|\t| [a-z])/.test(best.row.text.slice(best.found.end));
  const isConfirmed = best.weight === 5 && isRepeated && isUnrivalled && !sheet.isRecognised && isWhole;
  return { reading: isConfirmed ? { ...reading, confidence: CHECKED } : reading, occurrence: best };
}
