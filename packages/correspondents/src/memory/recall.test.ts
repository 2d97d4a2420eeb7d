import { expect, test } from '@jest/globals';
import { recallSender } from './recall.ts';

test.each([
  ['an approved name replaces an unsure reading', false, 0.6, 'Lift GmbH'],
  ['an approved name gives way to a new legal form that is read surely', false, 0.95, undefined],
  ['a corrected name replaces even a sure reading', true, 0.95, 'Lift GmbH'],
])('%s', (_title, wasCorrected, confidence, expected) => {
  const lessons = [{ currency: 'CHF' }, { seller: { name: 'Lift GmbH', wasCorrected }, currency: 'EUR' }];
  expect(recallSender(lessons, { value: 'Lift AG', confidence })).toMatchObject({
    name: expected,
    currency: 'CHF',
  });
});
