import { expect, test } from '@jest/globals';
import { addChanges } from './changes.ts';

const approved = { total: '10.00', iban: null, lines: [{ amount: '10.00' }] };

test.each([
  ['nothing', [{}], [], {}],
  ['equal lines', [{ lines: [{ amount: '10.00' }] }], [], {}],
  ['a value and a line', [{ total: '11.00', lines: [] }], ['total', 'lines'], { total: '10.00' }],
  ['an empty field', [{ iban: 'DE02' }], ['iban'], { iban: null }],
  ['a field that is new', [{ project: 'A' }], ['project'], { project: null }],
  ['a value twice', [{ total: '11.00' }, { total: '12.00' }], ['total'], { total: '10.00' }],
  ['a value and back', [{ total: '11.00', iban: 'DE02' }, { total: '10.00' }], ['iban'], { iban: null }],
])('changing %s is named with what had been approved', (_name, steps, changedFields, approvedValues) => {
  let [changes, values] = [{ changedFields: [], approvedValues: {} }, approved];
  for (const step of steps)
    [changes, values] = [addChanges(changes, values, { ...values, ...step }), { ...values, ...step }];
  expect(changes).toEqual({ changedFields, approvedValues });
});
