import type { FieldDefinition } from '@dpq/invoices';
import {
  cellNextTo,
  endsSentence,
  type Flow,
  isBreak,
  isWord,
  NEW_CELL,
  passageEnd,
  sentenceEnd,
  type Span,
  textIn,
} from '../text/flow.ts';
import { findPhrase } from '../text/phrases.ts';
import { type Candidate, candidatesOf, isBox } from '../values/candidates.ts';
import type { Rated } from '../values/reading.ts';
import { textAfter, textBefore, textInSentence } from './text-values.ts';

/** What a value gets for the way it stands to its label. These are grades, and not measured probabilities. */
const GRADES = { beside: 0.9, below: 0.8, near: 0.75, sentence: 0.6 };
/** A label may have this many other words in its cell, as in `Monthly rent`. */
const MAX_STRAY_WORDS = 2;
const MAX_OCCURRENCES = 100;
const MAX_VALUES = 10;
const MAX_WORDS_BETWEEN = 10;
/** A value that is farther from its label loses this much for each word between them. */
const PER_WORD = 0.015;

export type Labels = Map<FieldDefinition, Span[]>;

/** Where the fields' names and labels stand. Of `Rent` and `Rent deposit`, the longer one takes the words. */
export function findLabels(flow: Flow, fields: readonly FieldDefinition[]): Labels {
  const all = fields.flatMap((field) =>
    [field.name, ...field.labels]
      .flatMap((label) => findPhrase(flow, label, { forgivesOcr: true }))
      .map((span) => ({ ...span, field })),
  );
  const longest = new Uint16Array(flow.tokens.length);
  for (const { from, to } of all.toSorted((a, b) => a.to - a.from - (b.to - b.from)))
    longest.fill(to - from, from, to);
  return Map.groupBy(
    all.filter(({ from, to }) => longest.subarray(from, to).every((length) => length === to - from)),
    ({ field }) => field,
  );
}

/** Words in brackets, such as a unit, do not count. */
function wordsIn(flow: Flow, span: Span): number {
  return (
    textIn(flow, span)
      .replace(/\([^)]*\)/g, '')
      .match(/[\p{L}\p{N}]{2,}/gu)?.length ?? 0
  );
}

/** How many other words stand with a label in its cell, up to its colon. Undefined for one within a sentence. */
function strayWordsOf(flow: Flow, label: Span): { stray: number; end: number } | undefined {
  const { tokens } = flow;
  const opens = (index: number): boolean =>
    isBreak(tokens[index]) || /^[,;·|]$/.test(tokens[index]!.key) || endsSentence(flow, index);
  let [start, end] = [label.from, label.to];
  while (!opens(start - 1) && label.from - start < MAX_WORDS_BETWEEN) start -= 1;
  const last = passageEnd(flow, end);
  while (end < last && tokens[end]!.key !== ':') end += 1;
  const after = wordsIn(flow, { from: label.to, to: end });
  const stray = wordsIn(flow, { from: start, to: label.from }) + after;
  const holdsValue = tokens.slice(label.to, end).some(({ date, amount }) => date ?? amount);
  return stray <= MAX_STRAY_WORDS && !holdsValue
    ? { stray, end: tokens[end]!.key === ':' ? end + 1 : end }
    : undefined;
}

class Search {
  readonly #flow: Flow;
  readonly #field: FieldDefinition;
  readonly #candidates: Candidate[];
  /** The tokens at which a label of any field begins. */
  readonly #labelStarts: Set<number>;

  constructor(flow: Flow, field: FieldDefinition, labels: Labels) {
    this.#flow = flow;
    this.#field = field;
    this.#candidates = candidatesOf(flow, field);
    this.#labelStarts = new Set([...labels.values()].flat().map(({ from }) => from));
  }

  /** The value that a cell, or the rest of one, holds. */
  #valueIn({ from, to }: Span): Candidate | undefined {
    const { tokens } = this.#flow;
    if (from >= to || tokens[to - 1]!.key === ':') return undefined;
    if (this.#field.type === 'text')
      return this.#labelStarts.has(from) && to - from <= 3
        ? undefined
        : textAfter(this.#flow, { from, to }, this.#labelStarts);
    const first = this.#candidates.find((candidate) => candidate.from >= from && candidate.from < to);
    const isAmongBoxes = isBox(tokens[from]);
    return first && (isAmongBoxes || wordsIn(this.#flow, { from, to: first.from }) <= MAX_STRAY_WORDS)
      ? first
      : undefined;
  }

  /** The rest of the label's cell, or else the next cells of its row: a currency or a box may have one of its own. */
  #beside(end: number): Candidate | undefined {
    const { tokens } = this.#flow;
    const from = tokens[end]!.key === NEW_CELL ? end + 1 : end;
    const to = passageEnd(this.#flow, from);
    const goesOn =
      tokens[to]!.key === NEW_CELL &&
      (isBox(tokens[from]) || /^(?:\p{Sc}|[A-Z]{3})$/u.test(textIn(this.#flow, { from, to })));
    return this.#valueIn({ from, to }) ?? (goesOn ? this.#beside(to) : undefined);
  }

  #below(label: Span): Candidate | undefined {
    const cell = cellNextTo(this.#flow, label.from, 1);
    if (!cell) return undefined;
    const to = passageEnd(this.#flow, cell.from);
    const isProse = wordsIn(this.#flow, { from: cell.from, to }) > MAX_WORDS_BETWEEN;
    const hasOwnLabel = this.#flow.tokens.slice(cell.from, to).some(({ key }) => key === ':');
    return isProse || hasOwnLabel ? undefined : this.#valueIn({ from: cell.from, to });
  }

  #inSentence(label: Span): Rated | undefined {
    const flow = this.#flow;
    if (this.#field.type === 'text') {
      const found = textBefore(flow, label) ?? textInSentence(flow, label);
      return found && { ...found, score: GRADES.sentence };
    }
    const to = sentenceEnd(flow, label.to);
    const first = this.#candidates.find(
      ({ from }) =>
        from >= label.to &&
        from < to &&
        (this.#field.type !== 'money' || flow.tokens[from]!.amount?.looksLikeMoney),
    );
    if (!first) return undefined;
    const between = flow.tokens.slice(label.to, first.from).filter(isWord).length;
    const isOthers = flow.tokens
      .slice(label.to, first.from)
      .some((_, index) => this.#labelStarts.has(label.to + index));
    if (between === 0 && isBreak(flow.tokens[label.from - 1])) return { ...first, score: GRADES.beside };
    return between <= MAX_WORDS_BETWEEN && !isOthers
      ? { ...first, score: GRADES.sentence - PER_WORD * between }
      : undefined;
  }

  valueOf(label: Span): Rated | undefined {
    const { tokens } = this.#flow;
    const box = isBox(tokens[label.from - 1]) && this.#candidates.find(({ to }) => to === label.from);
    if (box) return { ...box, score: GRADES.beside };
    const cell = strayWordsOf(this.#flow, label);
    // Around a text, other words make another label: `Tenant's address` does not name the tenant.
    if (cell && (cell.stray === 0 || this.#field.type !== 'text')) {
      const [beside, below] = [
        this.#beside(cell.end),
        isBreak(tokens[cell.end]) ? this.#below(label) : undefined,
      ];
      const loss = cell.stray > 0 ? GRADES.beside - GRADES.near : 0;
      // In a row of three headings or more, the next cell is no value.
      const isHeading =
        below &&
        this.#field.type === 'text' &&
        tokens[cell.end - 1]!.key !== ':' &&
        tokens[label.from]!.pieces[0]!.row.cells.length > 2;
      if (beside && !isHeading) return { ...beside, score: GRADES.beside - loss };
      if (below) return { ...below, score: GRADES.below - loss };
    }
    return this.#inSentence(label);
  }
}

/** The values that stand beside or below a field's labels, or in a sentence with one. The best comes first. */
export function readByLabel(flow: Flow, field: FieldDefinition, labels: Labels): Rated[] {
  const own = labels.get(field)?.slice(0, MAX_OCCURRENCES) ?? [];
  if (own.length === 0) return [];
  const search = new Search(flow, field, labels);
  return own
    .flatMap((label) => search.valueOf(label) ?? [])
    .sort((a, b) => b.score - a.score || a.from - b.from)
    .slice(0, MAX_VALUES);
}
