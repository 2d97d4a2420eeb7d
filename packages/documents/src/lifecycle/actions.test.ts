import { expect, test } from '@jest/globals';
import { actionsOf, assertAllows, DOCUMENT_ACTIONS } from './actions.ts';

const owner = { id: 'owner', role: 'member', policy: 'standard' };

const documentWith = (facts) => ({
  status: 'ACTIVE',
  stage: null,
  nextRetryAt: null,
  replacedAt: null,
  scanVerdict: 'clean',
  uploaderId: 'owner',
  ownerId: 'owner',
  ...facts,
});

const failed = { status: 'PROCESSING_FAILED' };
const archived = { status: 'ARCHIVED', archivedAt: new Date() };

test.each([
  [{ status: 'PENDING_UPLOAD', scanVerdict: null, legalHold: true }, 'share cancel delete'],
  [{ status: 'PROCESSING', stage: 'scan', scanVerdict: null }, 'share cancel delete'],
  [{ ...failed, nextRetryAt: new Date() }, 'extract reset share cancel delete'],
  [failed, 'extract reset share delete'],
  [{ ...failed, scanVerdict: 'incomplete' }, 'extract share delete'],
  [{ ...failed, replacedAt: new Date() }, 'share delete'],
  [{ status: 'STORED' }, 'extract share delete'],
  [{}, 'edit extract share delete'],
  [{ retained: true }, 'edit extract share'],
  [{ legalHold: true }, 'edit extract share'],
  [{ stage: 'extract' }, 'edit share cancel delete'],
  [{ status: 'SUPERSEDED' }, 'share delete'],
  [{ status: 'INFECTED', scanVerdict: 'infected' }, ''],
  [archived, 'restore'],
  [{ ...archived, scanVerdict: null }, ''],
  [{ ...archived, archivedAt: new Date(0) }, ''],
  [{ ...archived, archivedAt: new Date(0), legalHold: true }, 'restore'],
])('the owner of %j is offered "%s", and refused the rest', (facts, offered) => {
  const document = documentWith(facts);
  expect(actionsOf(document, owner).join(' ')).toBe(offered);
  for (const action of DOCUMENT_ACTIONS.filter((name) => name !== 'markInError' && !offered.includes(name))) {
    expect(() => assertAllows(document, action)).toThrow();
  }
});

test('a colleague who only reads a document is offered nothing that changes it', () => {
  expect(actionsOf(documentWith({}), { ...owner, id: 'colleague' })).toEqual(['share']);
});
