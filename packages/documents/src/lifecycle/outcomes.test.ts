import { expect, test } from '@jest/globals';
import { outcomeOfMove } from './outcomes.ts';

test.each([
  ['PROCESSING', 'ACTIVE', 'DOCUMENT_PROCESSING_COMPLETED', 'active'],
  ['PROCESSING', 'STORED', 'DOCUMENT_STORED', 'stored'],
  ['PROCESSING', 'INFECTED', 'MALWARE_DETECTED', 'infected'],
  ['ACTIVE', 'INFECTED', 'MALWARE_DETECTED', 'infected'],
  ['PROCESSING', 'ARCHIVED', 'DOCUMENT_PROCESSING_CANCELLED', 'cancelled'],
  ['PROCESSING', 'STORED', 'DOCUMENT_PROCESSING_CANCELLED', 'cancelled'],
  ['PROCESSING', 'SUPERSEDED', 'DOCUMENT_SUPERSEDED', 'cancelled'],
  ['PROCESSING_FAILED', 'STORED', 'DOCUMENT_STORED', 'cancelled'],
  ['PROCESSING_FAILED', 'ARCHIVED', 'DOCUMENT_ARCHIVED', 'deleted'],
  ['PROCESSING_FAILED', 'STORED', 'RESOLVED_BY_ADMIN', 'resolved'],
  ['PROCESSING', 'PROCESSING_FAILED', 'DOCUMENT_PROCESSING_FAILED', undefined],
  ['INFECTED', 'PROCESSING', 'FALSE_POSITIVE_OVERRIDE', undefined],
  ['ARCHIVED', 'ACTIVE', 'DOCUMENT_RESTORED', undefined],
])('a move from %s to %s by %s enters the history as %s', (from, to, event, outcome) => {
  expect(outcomeOfMove(from, to, event)).toBe(outcome);
});
