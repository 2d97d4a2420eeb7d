import type { Box, Element, Word } from '@dpq/extraction';
import type { Random } from './random.ts';

export interface Style {
  /** 1 is the size of running text. */
  size?: number;
  align?: 'left' | 'right' | 'centre';
  /** A logo, which OCR often misses or garbles and a PDF holds as a picture. */
  isLogo?: boolean;
}

interface Run extends Style {
  text: string;
  column: number;
  line: number;
  page: number;
}

const CONFUSIONS = [
  '0O',
  '08',
  '1l',
  '17',
  '38',
  '56',
  '5S',
  '68',
  '49',
  '27',
  'il',
  'mn',
  'ec',
  'ao',
  'uv',
  'EF',
  'MN',
  'DO',
  'RB',
  'tf',
  '.,',
  'Il',
];

function misread(word: string, random: Random): string {
  const index = random.whole(0, word.length - 1);
  const letter = word[index]!;
  const pairs = CONFUSIONS.filter((pair) => pair.includes(letter));
  const wrong =
    pairs.length > 0 && random.chance(0.8)
      ? random.pick(pairs).replace(letter, '')
      : random.pick(['', '', `${letter} `, '?']);
  return word.slice(0, index) + wrong + word.slice(index + 1);
}

/** Pages on which text is set by column and line, and which are then "read" like a PDF or a scan. */
export class Paper {
  readonly columns: number;
  line = 2;
  page = 1;
  readonly #runs: Run[] = [];

  constructor(columns: number) {
    this.columns = columns;
  }

  put(text: string, column: number, style: Style = {}, line = this.line): void {
    if (text.trim() !== '') this.#runs.push({ text, column, line, page: this.page, ...style });
  }

  /** Sets a line, and moves on to the next. */
  write(text: string, column: number, style: Style = {}): void {
    this.put(text, column, style);
    this.line += style.size ?? 1;
  }

  /** Sets lines under each other without moving on, and gives the line after them. */
  block(lines: readonly string[], column: number, style: Style = {}, from = this.line): number {
    for (const [index, text] of lines.entries()) this.put(text, column, style, from + index);
    return from + lines.length;
  }

  get text(): string {
    return this.#runs.map(({ text }) => text).join('\n');
  }

  /** With a `slipRate`, as OCR gives it: that share of the words is misread, and some are lost or run together. */
  elements(random: Random, slipRate: number | null): Element[] {
    const lines = Math.max(this.columns > 70 ? 72 : 0, ...this.#runs.map(({ line }) => line + 4));
    const slant = slipRate === null ? 0 : random.between(-1, 1) ** 3 * 0.012;
    const losesSpaces = slipRate !== null && random.chance(0.3);
    return this.#runs.flatMap((run): Element[] => {
      const { size = 1, align = 'left', isLogo } = run;
      const rate = slipRate === null ? 0 : slipRate + (isLogo ? 0.25 : 0);
      if (random.chance(isLogo ? 0.3 : rate / 4)) return [];
      const text = losesSpaces
        ? run.text.replace(/ /g, (space) => (random.chance(0.08) ? '' : space))
        : run.text;
      const left = run.column - text.length * size * { left: 0, centre: 0.5, right: 1 }[align];
      const wobble = slipRate === null ? 1 : random.between(0.85, 1.15);
      const top = run.line + slant * (left + text.length / 2) + (wobble - 1) / 2;
      const boxOf = (start: number, length: number): Box => [
        (left + start * size) / this.columns,
        top / lines,
        (left + (start + length) * size) / this.columns,
        (top + 0.8 * size * wobble) / lines,
      ];
      const words = [...text.matchAll(/\S+/g)].flatMap((match): Word[] => {
        const isWrong = random.chance((rate * match[0].length) / 6);
        // OCR is usually less sure of a word that it misreads, but not always.
        const doubt = isWrong ? 0.65 * random.next() ** 1.6 : 0.4 * random.next() ** (0.9 / (rate + 0.04));
        const confidence = slipRate === null ? {} : { confidence: Math.max(0.2, 1 - doubt) };
        const parts = (isWrong ? misread(match[0], random) : match[0]).matchAll(/\S+/g);
        return [...parts].map((part) => ({
          text: part[0],
          box: boxOf(match.index + part.index, part[0].length),
          ...confidence,
        }));
      });
      const box = boxOf(0, text.length);
      const element: Element = {
        type: 'NarrativeText',
        text: words.map((word) => word.text).join(' '),
        page: run.page,
        box,
        lines: [{ box, words }],
      };
      return words.length === 0
        ? []
        : [slipRate === null ? element : { ...element, confidence: 1 - slipRate }];
    });
  }

  /** As a text file or a mail has it, without boxes. */
  plainElements(): Element[] {
    const rows = Map.groupBy(this.#runs, ({ page, line }) => 1000 * page + Math.round(line));
    const lines = [...rows]
      .sort(([a], [b]) => a - b)
      .map(([, runs]) =>
        runs
          .map((run) => ({
            ...run,
            column: run.column - run.text.length * { left: 0, centre: 0.5, right: 1 }[run.align ?? 'left'],
          }))
          .sort((a, b) => a.column - b.column)
          .reduce((line, { text, column }) => `${line && `${line}   `}`.padEnd(column) + text, ''),
      );
    return [{ type: 'NarrativeText', text: lines.join('\n'), page: null }];
  }
}
