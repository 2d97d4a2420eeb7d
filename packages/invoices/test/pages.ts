import type { Box, Element } from '@dpq/extraction';

const CHARACTER = 1 / 120;
const LINE = 1 / 70;

/**
 * What a PDF of typewritten pages gives: each run of words is an element with boxes. They come column by
 * column, as reading order has them, so that a label and its value are far apart in the text.
 */
export function placed(...pages: string[]): Element[] {
  return pages.flatMap((page, index) => {
    const runs = page.split('\n').flatMap((line, row) =>
      [...line.matchAll(/\S+(?: \S+)*/g)].map((run) => {
        const box = (column: number, text: string): Box => [
          column * CHARACTER,
          row * LINE,
          (column + text.length) * CHARACTER,
          (row + 0.8) * LINE,
        ];
        const words = [...run[0].matchAll(/\S+/g)].map((word) => ({
          text: word[0],
          box: box(run.index + word.index, word[0]),
        }));
        const whole = box(run.index, run[0]);
        return {
          type: 'NarrativeText' as const,
          text: run[0],
          page: index + 1,
          box: whole,
          lines: [{ box: whole, words }],
        };
      }),
    );
    return runs.sort((a, b) => Number(a.box[0] > 0.33) - Number(b.box[0] > 0.33));
  });
}

/** What a text file or a mail gives: no pages and no boxes. */
export function plain(text: string): Element[] {
  return [{ type: 'NarrativeText', text, page: null }];
}

/** What OCR gives for a page, where it is this sure of every word. */
export function recognised(page: string, confidence = 0.9): Element[] {
  return placed(page).map((element) => ({ ...element, confidence }));
}
