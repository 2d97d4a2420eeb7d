import type { Element } from '@dpq/extraction';
import { type DecimalMark, decimalMarkOf, overlap, type Place } from '@dpq/invoices';
import { cellsFrom, enclose, type Occurrence, placeOf, type Sheet, toSheet } from '@dpq/invoices/layout';
import { type Passage, toPassages } from './passages.ts';
import { toWords, type Word } from './words.ts';
import { withWrappedLines } from './wrap.ts';

/** The keys of the tokens that stand between passages: before one that begins a row, and before any other. */
export const NEW_ROW = '<row>';
export const NEW_CELL = '<cell>';

export interface Token extends Word {
  /** As it is printed. */
  text: string;
  hasSpaceBefore: boolean;
  /** Its part of each cell that it stands in. A break has none. */
  pieces: Occurrence[];
}

/** A document as one run of tokens, in which a sentence goes on where its line was wrapped. */
export interface Flow {
  sheet: Sheet;
  tokens: Token[];
  /** The indexes of the tokens that have each key. */
  positions: Map<string, number[]>;
  /** The tokens that each cell holds. */
  cells: Map<Occurrence['found'], Span>;
}

/** Tokens from `from` up to, but without, `to`. */
export interface Span {
  from: number;
  to: number;
}

export const isBreak = (token: Pick<Token, 'key'> | undefined): boolean =>
  token === undefined || token.key === NEW_ROW || token.key === NEW_CELL;

export const isWord = (token: Token | undefined): boolean => /[\p{L}\p{N}]/u.test(token?.text ?? '');

/** Joins the lines of a passage, and the halves of a word that was divided between two of them. */
function join(passage: Passage): { text: string; folded: string; lines: (Occurrence & { at: number })[] } {
  let [text, folded] = ['', ''];
  const lines = passage.map(({ row, found }) => {
    const isDivided = /\p{L}-$/u.test(text) && !/^(?:und|oder|and|or)\b/.test(found.value);
    if (isDivided && /^\p{Ll}/u.test(found.value)) [text, folded] = [text.slice(0, -1), folded.slice(0, -1)];
    else if (text !== '' && !isDivided) [text, folded] = [`${text} `, `${folded} `];
    const at = text.length;
    text += found.value;
    folded += row.folded.slice(found.start, found.end);
    return { row, found, at };
  });
  return { text, folded, lines };
}

function addPassage(flow: Flow, passage: Passage, mark: DecimalMark): void {
  const { text, folded, lines } = join(passage);
  for (const word of toWords(folded, mark, flow.sheet.isRecognised)) {
    const index = flow.tokens.length;
    const pieces = lines.flatMap(({ row, found, at }) => {
      const shifted = { value: '', start: found.start + word.start - at, end: found.start + word.end - at };
      if (!overlap(shifted, found)) return [];
      flow.cells.set(found, { from: flow.cells.get(found)?.from ?? index, to: index + 1 });
      const [start, end] = [Math.max(shifted.start, found.start), Math.min(shifted.end, found.end)];
      return { row, found: { value: '', start, end } };
    });
    const hasSpaceBefore = text[word.start - 1] === ' ';
    flow.tokens.push({ ...word, text: text.slice(word.start, word.end), hasSpaceBefore, pieces });
  }
}

/** Where no amount shows the decimal mark, the language does: `1.200 km` is more than a thousand in German. */
function markOf({ folded }: Sheet): DecimalMark {
  const count = (pattern: RegExp): number => folded.match(pattern)?.length ?? 0;
  const isGerman = count(/\b(?:der|die|das|und)\b/g) > count(/\b(?:the|and|of)\b/g);
  return /\d[.,]\d\d(?![.,]?\d)/.test(folded) || !isGerman ? decimalMarkOf(folded) : ',';
}

function prepare(sheet: Sheet): Flow {
  const flow: Flow = { sheet, tokens: [], positions: new Map(), cells: new Map() };
  const addBreak = (key: string): void =>
    void flow.tokens.push({ key, value: '', start: 0, end: 0, text: '', hasSpaceBefore: false, pieces: [] });
  const mark = markOf(sheet);
  for (const passage of toPassages(sheet)) {
    addBreak(passage[0]!.found.start === 0 ? NEW_ROW : NEW_CELL);
    addPassage(flow, passage, mark);
  }
  addBreak(NEW_ROW);
  flow.positions = Map.groupBy(flow.tokens.keys(), (index) => flow.tokens[index]!.key);
  return flow;
}

const prepared = new WeakMap<readonly Element[], Flow>();

export function toFlow(elements: readonly Element[]): Flow {
  const flow = prepared.get(elements) ?? prepare(toSheet(withWrappedLines(elements)));
  prepared.set(elements, flow);
  return flow;
}

/** As it is printed, with a comma for each break, as between the lines of an address. */
export function textIn({ tokens }: Flow, { from, to }: Span): string {
  return tokens
    .slice(from, to)
    .map((token) => (isBreak(token) ? ', ' : `${token.hasSpaceBefore ? ' ' : ''}${token.text}`))
    .join('')
    .replaceAll(',, ', ', ')
    .trim();
}

/** Of a span that runs on to the next page, the part on its first page. */
export function placeIn({ tokens }: Flow, { from, to }: Span): Place {
  const places = tokens
    .slice(from, to)
    .flatMap(({ pieces }) => pieces.map(({ row, found }) => placeOf(row, found)));
  const page = places[0]?.page ?? null;
  const boxes = places.flatMap((place) => (place.page === page && place.box ? [place.box] : []));
  return { page, box: boxes.length > 0 ? enclose(boxes) : null };
}

/** How far a value may be set off from the heading of its column, in characters. */
const COLUMN_SLACK = 4;

/** The cell right above (-1) or below (1) a token. */
export function cellNextTo(flow: Flow, index: number, step: 1 | -1): Span | undefined {
  const [piece] = flow.tokens[index]?.pieces ?? [];
  const [next] = piece ? cellsFrom(flow.sheet, piece, step, COLUMN_SLACK) : [];
  return next && flow.cells.get(next.found);
}

/** No value is this far from its label, so the work on a passage of any length is bounded. */
const MAX_REACH = 60;

/** The index of the break that ends the passage in which a token stands, or of the last token within reach. */
export function passageEnd({ tokens }: Flow, index: number): number {
  let end = index;
  while (!isBreak(tokens[end]) && end < index + MAX_REACH) end += 1;
  return end;
}

/** A form of address, which is no part of a name. */
export const isSalutation = (token: Token | undefined): boolean =>
  /^(?:herrn?|frau|mrs?|ms)$/.test(token?.key ?? '');

const ABBREVIATION =
  /^(?:\p{L}{1,2}|\p{L}(?:\.\p{L})+|mrs|prof|dipl|ing|\p{L}*str|bzw|inkl|zzgl|incl|mtl|abs|ggf|gem|\d\d?)$/u;

/** Whether a token is the mark that ends a sentence, unlike the dot of `Dr. Vogel` or `3. OG`. */
export function endsSentence({ tokens }: Flow, index: number): boolean {
  const { key } = tokens[index]!;
  return /^[;!?]$/.test(key) || (key === '.' && !ABBREVIATION.test(tokens[index - 1]?.value ?? ''));
}

/** The index of the mark or the break that ends the sentence in which a token stands. */
export function sentenceEnd(flow: Flow, index: number): number {
  const last = passageEnd(flow, index);
  let end = index;
  while (end < last && !endsSentence(flow, end)) end += 1;
  return end;
}
