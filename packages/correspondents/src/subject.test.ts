import { expect, test } from '@jest/globals';
import { findSubject } from './subject.ts';

const title = (text) => ({ type: 'Title', text, page: 1 });
const prose = (text) => ({ type: 'NarrativeText', text, page: 1 });

test.each([
  [
    [title('RheinLift'), title('Rechnung RL-2025-0407'), title('Summe 267,16 €')],
    'RL-2025-0407',
    'Rechnung RL-2025-0407',
  ],
  [[title('INVOICE'), prose('Number: 250117')], '250117', '250117'],
  [
    [title('RheinLift Aufzugstechnik GmbH · Service'), title('Wartungsvertrag'), title('§ 1 Umfang')],
    null,
    'Wartungsvertrag',
  ],
  [[prose('From: Kim\nSubject: Re: Proofs'), title('Hello')], null, 'Re: Proofs'],
  [[prose('Notice to quit'), prose('Dear Ms Brandt,')], null, 'Notice to quit'],
  [[prose('Bristol, 12 September 2025'), prose('Dear Ms Brandt,')], null, null],
  [[prose('Buy milk.')], null, null],
])('the subject of %j with the number %s is %s', (elements, number, expected) => {
  expect(findSubject(elements, { names: ['RheinLift Aufzugstechnik GmbH'], number })).toBe(expected);
});
