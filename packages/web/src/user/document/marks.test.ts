import { expect, test } from '@jest/globals';
import { markedWords } from './marks.ts';

test.each([
  ['a word, in any case', 'The Rent is due.\nrent: 500', ['rent'], ['Rent', 'rent:']],
  ['no longer word that holds it', 'in the invoice', ['in'], ['in']],
  ['a longer word, if that is all there is', 'die Mietkaution', ['kaution'], ['Mietkaution']],
  ['a phrase across lines', 'the notice\nperiod ends', ['notice period'], ['notice', 'period']],
  ['a word that a line end has broken', 'die Abrech-\nnung folgt', ['Abrechnung'], ['Abrech-', 'nung']],
  ['Chinese that is placed sign by sign', '签 订 合 同', ['合同'], ['合', '同']],
  ['signs as they are', 'C++ or C (a|b)', ['C++', '(a|b', '.*', ' '], ['C++', '(a|b)']],
])('a hit marks %s', (_, page, marks, expected) => {
  const lines = page
    .split('\n')
    .map((line) => ({ box: [], words: line.split(' ').map((text) => ({ text, box: [] })) }));
  expect(markedWords(lines, marks).map(({ text }) => text)).toEqual(expected);
});
