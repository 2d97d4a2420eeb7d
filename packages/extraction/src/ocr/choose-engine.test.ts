import { ProcessingError } from '@dpq/runtime';
import { expect, test } from '@jest/globals';
import { recognizeWithBest } from './choose-engine.ts';

const pictureWith = (strokes, width = 2480) => ({
  raster: { width, height: 3508 },
  ink: { strokes, coverage: 0 },
});
const [DENSE, SPARSE, NARROW, DUSTY] = [
  pictureWith(90_000),
  pictureWith(2000),
  pictureWith(90_000, 900),
  pictureWith(9),
];

/** The confidence of each engine's attempt stands for its result; null is a page on which it finds nothing. */
test.each([
  ['a page with a few words goes to PP-OCR', SPARSE, 'eng', { paddle: 0.95 }, 'paddle'],
  ['so does a long receipt', NARROW, 'eng', { paddle: 0.95 }, 'paddle'],
  ['a clean scan goes to Tesseract', DENSE, 'eng', { tesseract: 0.95 }, 'tesseract'],
  ['PP-OCR takes over what Tesseract does poorly', DENSE, 'eng', { tesseract: 0.85, paddle: 0.9 }, 'paddle'],
  [
    'Tesseract takes over what PP-OCR does poorly',
    SPARSE,
    'eng',
    { paddle: 0.5, tesseract: 0.85 },
    'tesseract',
  ],
  [
    'a poor result stands if the other is no better',
    SPARSE,
    'eng',
    { paddle: 0.72, tesseract: 0.4 },
    'paddle',
  ],
  ['dust gets no second try', DUSTY, 'eng', { paddle: null }, 'paddle'],
  ['another script goes to Tesseract', SPARSE, 'rus', { tesseract: 0.95 }, 'tesseract'],
  [
    'and stays there unless PP-OCR wins clearly',
    SPARSE,
    'rus',
    { tesseract: 0.85, paddle: 0.9 },
    'tesseract',
  ],
])('%s', async (_, picture, language, confidences, winner) => {
  const asked = [];
  const engine = (name) => ({
    async recognize() {
      asked.push(name);
      const confidence = confidences[name];
      return { confidence, words: confidence ? [{ text: 'Invoice', confidence }] : [] };
    },
  });
  const recognizers = { paddle: engine('paddle'), tesseract: engine('tesseract') };
  const { recognizer } = await recognizeWithBest(recognizers, { picture, languages: [language] });
  expect([asked, recognizer]).toEqual([Object.keys(confidences), winner]);
});

test('Tesseract takes a page on which PP-OCR fails, but does not hide that the models are damaged', async () => {
  const failingWith = (code) =>
    recognizeWithBest(
      {
        paddle: { recognize: () => Promise.reject(new ProcessingError(code, 'It failed.')) },
        tesseract: { recognize: async () => ({ confidence: 0.9, words: [] }) },
      },
      { picture: SPARSE, languages: ['eng'], signal: new AbortController().signal },
    );
  expect(await failingWith('LIMIT_EXCEEDED')).toMatchObject({ recognizer: 'tesseract', confidence: 0.9 });
  await expect(failingWith('DEPENDENCY_DOWN')).rejects.toMatchObject({ code: 'DEPENDENCY_DOWN' });
});
