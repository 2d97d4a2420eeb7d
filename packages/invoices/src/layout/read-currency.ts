import { CHECKED, doubted, MISSING, type Reading, UNCHECKED } from '../invoice.ts';
import { DOLLAR, findCurrencies } from '../values/currencies.ts';
import { toReading } from './neighbours.ts';
import { type Sheet, type Occurrence, occurrences } from './sheet.ts';

const DOLLAR_CODES = /^(?:USD|CAD|AUD|NZD|SGD|HKD|MXN)$/;

const CURRENCY_LABEL = /\b(?:currency|wa?e?hrung|devise|valuta|(?:amounts|prices|betrage|preise) in)[\s:]*$/;

/** Tax terms and places that tell whose dollar a bare sign means. */
const DOLLAR_HINTS: [RegExp, string][] = [
  [/\bABN\b|\bAustralia\b/, 'AUD'],
  [/\b(?:HST|QST|TVQ|Canada)\b/, 'CAD'],
  [/\bNew Zealand\b/, 'NZD'],
  [/\bUEN\b/, 'SGD'],
];

function mostFrequent(mentions: Occurrence[]): Occurrence | undefined {
  const groups = [...Map.groupBy(mentions, ({ found }) => found.value).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

function readDollar(sheet: Sheet, sign: Occurrence, mentions: Occurrence[]): Reading {
  const named = mostFrequent(mentions.filter(({ found }) => DOLLAR_CODES.test(found.value)));
  if (named) return toReading(sign, named.found.value, UNCHECKED);
  const code = DOLLAR_HINTS.find(([hint]) => hint.test(sheet.text))?.[1] ?? 'USD';
  return {
    ...toReading(sign, code, 0.75),
    doubt: 'The document shows a dollar sign and does not name the currency.',
  };
}

/** The currency that stands nearest to the total, or else the one with a label, or else the one named most. */
export function readCurrency(sheet: Sheet, total?: Occurrence): Reading {
  const mentions = occurrences(sheet, (row) => findCurrencies(row.text));
  const distance = ({ found }: Occurrence): number =>
    Math.max(found.start - (total?.found.end ?? 0), (total?.found.start ?? 0) - found.end);
  const [atTotal] = mentions
    .filter(({ row }) => row === total?.row)
    .sort((a, b) => distance(a) - distance(b));
  const labelled = mentions.find(({ row, found }) => CURRENCY_LABEL.test(row.folded.slice(0, found.start)));
  const chosen = atTotal ?? labelled ?? mostFrequent(mentions);
  if (!chosen) return MISSING;
  if (chosen.found.value === DOLLAR) return readDollar(sheet, chosen, mentions);

  const isOnlyOne = mentions.every(({ found }) => found.value === chosen.found.value);
  // Several countries have a yen sign or a rupee, and OCR takes one sign for another.
  const isCertain = !/^(?:JPY|INR)$/.test(chosen.found.value) && (!sheet.isRecognised || mentions.length > 2);
  const reading = toReading(
    chosen,
    chosen.found.value,
    atTotal && isOnlyOne && isCertain ? CHECKED : UNCHECKED,
  );
  return (atTotal ?? labelled ?? isOnlyOne)
    ? reading
    : doubted(reading, 'The document names more than one currency.');
}
