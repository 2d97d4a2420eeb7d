import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { chunkElements, chunksOf } from './chunker.ts';

const element = (type, text, page = 1, more = {}) => ({ type, text, page, ...more });

test('a chunk starts at each title, table and page, and knows its heading', () => {
  const chunks = chunkElements([
    element('Title', 'Rent'),
    element('NarrativeText', 'It is due monthly.'),
    element('ListItem', 'by transfer'),
    element('Table', 'Cold\t500'),
    element('NarrativeText', 'It may rise.', 2),
    element('Title', 'Notice', 2),
    element('NarrativeText', 'Three months.', 2),
  ]);
  expect(
    chunks.map((chunk) => [chunk.ordinal, chunk.page, chunk.elementType, chunk.heading, chunk.text]),
  ).toEqual([
    [0, 1, 'NarrativeText', 'Rent', 'Rent\n\nIt is due monthly.\n\nby transfer'],
    [1, 1, 'Table', 'Rent', 'Cold\t500'],
    [2, 2, 'NarrativeText', 'Rent', 'It may rise.'],
    [3, 2, 'NarrativeText', 'Notice', 'Notice\n\nThree months.'],
  ]);
});

test("an attachment has neither its container's heading nor its pages", () => {
  const chunks = chunkElements([
    element('Title', 'Mail'),
    element('NarrativeText', 'Terms', 1, { part: 'a.pdf', box: [0, 0, 1, 1] }),
  ]);
  expect(chunks[1]).toMatchObject({ page: null, heading: null, headingPath: [], box: null, text: 'Terms' });
});

test('a chunk knows the titles above it, from the highest down', () => {
  const section = (text, level) => [element('Title', text, 1, { level }), element('NarrativeText', 'Text.')];
  const chunks = chunkElements([
    ...section('Lease', 1),
    ...section('Rent', 2),
    ...section('Rise', 4),
    ...section('Keys', 2),
  ]);
  expect(chunks.map(({ headingPath }) => headingPath.join('/'))).toEqual([
    'Lease',
    'Lease/Rent',
    'Lease/Rent/Rise',
    'Lease/Keys',
  ]);
});

test('a chunk has the box of its own words, also where it holds part of a paragraph', () => {
  const rows = [1, 2, 3, 4];
  const lines = rows.map((row) => ({
    words: [{ text: 'x'.repeat(40), box: [0.1, row / 10, 0.9, row / 10 + 0.0625] }],
  }));
  const paragraph = element('NarrativeText', rows.map(() => 'x'.repeat(40)).join('\n'), 1, {
    lines,
    box: [0.1, 0.1, 0.9, 0.4625],
  });
  const title = element('Title', 'Rent', 1, { box: [0.05, 0.02, 0.2, 0.05] });
  expect([...chunksOf([title, paragraph], { size: 100 })].map(({ box }) => box)).toEqual([
    [0.05, 0.02, 0.9, 0.2625],
    [0.1, 0.3, 0.9, 0.4625],
  ]);
});

test('an overlap repeats whole words, and does not reach across a title', () => {
  const elements = [
    element('NarrativeText', 'One two three. Four five six. Seven.'),
    element('Title', 'Next'),
  ];
  expect(
    [...chunksOf(elements, { size: 27, overlap: 11 })].map(({ text, overlap }) => [text, overlap]),
  ).toEqual([
    ['One two three.', 0],
    ['two three. Four five six.', 11],
    ['five six. Seven.', 10],
    ['Next', 0],
  ]);
});

test.each([
  ['a paragraph after a sentence', 'NarrativeText', 'This sentence is one of many here. ', /here\.$/],
  ['a table after a row', 'Table', 'Dr. No\t12. May\tpaid\n', /paid$/],
  ['Chinese after a sentence', 'NarrativeText', '甲方应当支付租金。', /。$/],
])('cuts %s', (_title, type, unit, ending) => {
  const chunks = chunkElements([element(type, unit.repeat(400).trim())]);
  expect(chunks.length).toBeGreaterThan(1);
  for (const chunk of chunks) expect(chunk.text).toMatch(ending);
});

test('chunks are bounded, well-formed and without their overlap the whole text', () => {
  const piece = fc.tuple(
    fc.constantFrom('word ', 'x', '😀', '. ', '\n', '合'),
    fc.integer({ min: 1, max: 1900 }),
  );
  const text = fc
    .array(piece, { maxLength: 4 })
    .map((pieces) => `a${pieces.map(([unit, count]) => unit.repeat(count)).join('')}`.trim());
  const elements = fc.array(
    fc.record({
      type: fc.constantFrom('Title', 'Table', 'NarrativeText'),
      text,
      page: fc.constantFrom(1, 2),
    }),
  );
  const ink = (items) => items.map((item) => item.text.slice(item.overlap).replace(/\s/g, '')).join('');
  fc.assert(
    fc.property(elements, fc.constantFrom([1600, 0], [100, 50], [501, 1]), (given, [size, overlap]) => {
      const chunks = [...chunksOf(given, { size, overlap })];
      expect(ink(chunks)).toBe(ink(given));
      expect(chunks.filter(({ text }) => !text || text.length > size || !text.isWellFormed())).toEqual([]);
    }),
    { seed: 5, numRuns: 60 },
  );
});
