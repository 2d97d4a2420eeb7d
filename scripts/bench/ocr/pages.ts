import { textPdf } from '@dpq/testing';
import { photoOf, pictureOfPdf } from '../../../packages/extraction/test/scans.ts';
import { type Language, proseLines } from './prose.ts';

export interface Page {
  kind: keyof typeof KINDS;
  jpeg: Buffer;
  text: string;
}

const A4_AT_300_DPI = 3508;

/** Grey, soft and a little crooked, as a sheet feeder gives it. */
async function scanOf(text: string, seed: number, turn = 0): Promise<Buffer> {
  const picture = await pictureOfPdf(textPdf(text), A4_AT_300_DPI);
  const crooked = picture.rotate(turn + 0.3 * ((seed % 5) - 2), { background: 'white' });
  return crooked.blur(0.7).linear(0.85, 25).toColourspace('b-w').jpeg({ quality: 70 }).toBuffer();
}

/** A slip of paper on a dark table, taken at an angle and from the side. */
async function snapshotOf(text: string, seed: number): Promise<Buffer> {
  const page = await pictureOfPdf(textPdf(text), A4_AT_300_DPI);
  const slip = page.extract({ left: 140, top: 140, width: 1200, height: 1300 });
  const photo = await photoOf(slip, seed % 2 ? 9 : -4, seed % 2 ? 0.1 : -0.1);
  return photo.blur(1).jpeg({ quality: 80 }).toBuffer();
}

const KINDS = {
  dense: { lines: 44, width: 92, draw: scanOf },
  sparse: { lines: 9, width: 80, draw: scanOf },
  photo: { lines: 16, width: 42, draw: snapshotOf },
  turned: {
    lines: 30,
    width: 92,
    draw: (text: string, seed: number) => scanOf(text, seed, seed % 2 ? 90 : 180),
  },
};

/** Each kind comes in both languages. */
const MIX = ['dense', 'sparse', 'photo', 'turned', 'dense', 'sparse'] as const;

export function makePages(quick: boolean): Promise<Page[]> {
  const languages: Language[] = ['deu', 'eng'];
  const all = MIX.flatMap((kind) => languages.map((language) => ({ kind, language })));
  const chosen = quick ? [0, 3, 4, 7].map((index) => all[index]!) : all;
  return Array.fromAsync(chosen, async ({ kind, language }, seed) => {
    const { lines, width, draw } = KINDS[kind];
    const text = proseLines(language, lines, width, seed).join('\n');
    return { kind, text, jpeg: await draw(text, seed) };
  });
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The F1 of the words that were found on each page, in any order, over all pages. */
export function wordF1(pages: readonly Page[], found: readonly string[]): number {
  let [shared, all] = [0, 0];
  for (const [index, { text }] of pages.entries()) {
    const [expected, actual] = [wordsOf(text), wordsOf(found[index] ?? '')];
    const unmatched = Map.groupBy(expected, (word) => word);
    shared += actual.filter((word) => unmatched.get(word)?.pop()).length;
    all += expected.length + actual.length;
  }
  return (2 * shared) / all;
}
