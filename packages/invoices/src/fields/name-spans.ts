import { cellsFrom } from '../layout/neighbours.ts';
import { heightOf } from '../layout/rows.ts';
import type { MarkedRow, Sheet } from '../layout/sheet.ts';
import type { LabelKind } from '../layout/vocabulary.ts';
import { fold, type Found, overlap } from '../values/fold.ts';
import { findLegalForms, withLegalFormsMended } from '../values/names.ts';
import { type NameSpan, TRADE } from './name-wording.ts';

/** Names stand at the head and the foot of a page, unless a label or a legal form shows them elsewhere. */
const EDGE_ROWS = 24;
const MAX_SPANS = 150;
const MAX_WORDS = 9;

const SEPARATOR = /\t| [-–—•·●|*+/] | ?[•·●|] ?|[,;] (?!(?:Inc|INC|LLC|Ltd|LTD|S\.? ?[LA]|Lda)\b)|: ?/g;
/** A name follows these labels, also without a colon. */
const OPENERS: LabelKind[] = [
  'seller',
  'payee',
  'operator',
  'greeting',
  'buyer',
  'register',
  'addressee',
  'staff',
];
/** The capitalised words at the end of a text, and the small ones that join them. */
const LAST_NAME = /(?:(?:\S*[\p{Lu}\d]\S*|&|\+|and|und|y|e|et) )*\S*\p{Lu}\S*[ ,]*$/u;
/** A registration or shop number after a name. */
const TRAILING_NUMBER = /\s?[(<][^)]*\d{3}.*$|\s#?[\w-]*\d{5}.*$/;
const ONLY_LEGAL_FORM = /^(?:\(\p{L}+\) ?)?$/u;

function trimmed(text: string, start: number, end: number): Found {
  const whole = text.slice(start, end).replace(TRAILING_NUMBER, '');
  const lead = /^[^\p{L}\d]*/u.exec(whole)?.[0].length ?? 0;
  const value = whole
    .slice(lead)
    .replace(whole.includes('(', lead) ? /[^\p{L}\d.)&]+$/u : /[^\p{L}\d.&]+$/u, '');
  // Tills stress a name by spacing out its letters.
  const closed = value.replace(/(?<!\S)(?:\p{L} ){3,}\p{L}(?!\S)/gu, (spaced) =>
    spaced.replaceAll(' ', '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '),
  );
  return { value: closed, start: start + lead, end: start + lead + value.length };
}

function segmentsOf(row: MarkedRow, text: string, isNarrow: boolean): Found[] {
  // A firm or a shop may well be called `Mr Fix`.
  const keepsTitle = isNarrow || findLegalForms(text).length > 0;
  const openers = row.labels.filter(
    ({ value }) => OPENERS.includes(value) && !(value === 'addressee' && keepsTitle),
  );
  // In `Die Kleine Firma` the word is no label.
  const opensName = ({ start, end }: Found): boolean =>
    !/\p{L} $/u.test(text.slice(0, start)) || /^\.?(?::| \S)/.test(text.slice(end));
  const separators = [...text.matchAll(SEPARATOR)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  const cuts = [...openers.filter(opensName), ...separators, { start: text.length, end: text.length }];
  let from = 0;
  return cuts
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end }) => {
      const segment = start > from ? [trimmed(text, from, start)] : [];
      from = Math.max(from, end);
      return segment;
    });
}

/** The name that a piece of a row is, or ends with. */
function spanOf(row: MarkedRow, text: string, segment: Found): NameSpan[] {
  if (!/\p{L}.*\p{L}/u.test(segment.value)) return [];
  const forms = findLegalForms(segment.value);
  // `Holding AG & Co. KG` and `Co. (M) Sdn Bhd` end with their last form.
  const form = forms.findLast((each) => each.start - (forms[0]?.end ?? 0) < 8);
  const whole = { row, found: segment, hasLegalForm: form !== undefined, isInProse: false };
  if (!form) {
    const isTaken = [...row.dates, ...row.ibans, ...row.domains].some((other) => overlap(other, segment));
    return segment.value.split(' ').length <= MAX_WORDS && !isTaken ? [whole] : [];
  }
  const wasSpacedOut = segment.value.length < segment.end - segment.start;
  if (wasSpacedOut) return [whole];
  const head = segment.value.slice(0, form.start);
  const isInProse =
    (head.match(/(?<!\S)\p{Ll}+(?!\S)/gu)?.length ?? 0) > 1 || head.split(' ').length > MAX_WORDS;
  const start = isInProse ? (LAST_NAME.exec(head)?.index ?? 0) : 0;
  // A full stop after `GmbH` ends the sentence.
  const end = form.end - Number(/(?:mbH|G)\.$/.test(form.value));
  return [{ ...whole, found: trimmed(text, segment.start + start, segment.start + end), isInProse }];
}

function spansIn(row: MarkedRow, isNarrow: boolean): NameSpan[] {
  const spansOf = (text: string): NameSpan[] =>
    segmentsOf(row, text, isNarrow).flatMap((segment) => spanOf(row, text, segment));
  const text = withLegalFormsMended(row.text);
  // The wide letters of a till's heading stand as far apart as cells do.
  const closed = isNarrow && !/\d/.test(text) ? text.replace(/(?<=\p{L})\t(?=[\p{L}&])/gu, ' ') : text;
  if (closed === text) return spansOf(text);
  return [...spansOf(closed), ...spansOf(text).map((span) => ({ ...span, wrap: 'partOfHeading' }))];
}

/** How surely a line goes on in the next one; nothing if it does not. */
function wrapOf(first: NameSpan, next: string): string | undefined {
  if (/(?:&| and| und|\([^)]*)$/i.test(first.found.value) || /^(?:&|and |und )/i.test(next))
    return 'conjunction';
  const [form] = findLegalForms(`Name ${next}`);
  const before = form && next.slice(0, Math.max(0, form.start - 'Name '.length));
  if (before === undefined) {
    if (!/^\p{L}+$/u.test(next)) return undefined;
    return TRADE.test(fold(next)) ? 'trade' : 'word';
  }
  if (ONLY_LEGAL_FORM.test(before)) return 'legalForm';
  return before.trim().split(' ').length <= 2 ? 'shortName' : undefined;
}

/** Adds the names that run over two lines, and marks their halves. */
function withWrapped(sheet: Sheet, spans: NameSpan[]): NameSpan[] {
  const joined = spans.flatMap((first): NameSpan[] => {
    if (first.hasLegalForm || first.row.index > EDGE_ROWS) return [];
    const [below] = cellsFrom(sheet, first, 1);
    if (!below || below.row.box[1] - first.row.box[3] > heightOf(below.row.box)) return [];
    const second = spans.find(({ row, found }) => row === below.row && overlap(found, below.found));
    const next = second && below.row.text.slice(below.found.start, second.found.end).replaceAll('\t', ' ');
    const wrap = next && wrapOf(first, next);
    if (!wrap) return [];
    const value = `${first.found.value} ${next}`;
    first.wrap = `firstHalf:${wrap}`;
    second.wrap = `secondHalf:${wrap}`;
    const hasLegalForm = findLegalForms(value).length > 0;
    return [{ ...first, found: { ...first.found, value }, hasLegalForm, wrap: `joined:${wrap}` }];
  });
  return [...spans, ...joined];
}

export function nameSpans(sheet: Sheet): NameSpan[] {
  const firstPage = sheet.rows.findLastIndex((row) => row.page === sheet.rows[0]?.page);
  const isAtEdge = ({ index }: MarkedRow): boolean =>
    index < EDGE_ROWS ||
    [firstPage, sheet.rows.length - 1].some((last) => index <= last && index > last - EDGE_ROWS / 2);
  const isNamed = ({ index }: MarkedRow): boolean =>
    sheet.rows
      .slice(Math.max(0, index - 2), index + 1)
      .some(({ labels }) => labels.some(({ value }) => OPENERS.includes(value)));
  const spans = sheet.rows.flatMap((row) => {
    const isLikely = (isAtEdge(row) || isNamed(row)) && (row.money.length === 0 || row.cells.length > 2);
    if (!isLikely && findLegalForms(row.text).length === 0) return [];
    return spansIn(row, sheet.isNarrow).filter((span) => isLikely || span.hasLegalForm);
  });
  spans.splice(MAX_SPANS / 2, Math.max(0, spans.length - MAX_SPANS));
  return withWrapped(sheet, spans);
}
