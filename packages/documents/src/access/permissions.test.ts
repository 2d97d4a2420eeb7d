import { expect, test } from '@jest/globals';
import { DOCUMENT_RIGHTS, may } from './permissions.ts';

const ALL = [...DOCUMENT_RIGHTS];
const allBut = (excluded) => ALL.filter((action) => action !== excluded);

test.each([
  ['standard', 'member', 'uploader', 'clean', allBut('markInError')],
  ['standard', 'admin', 'other', 'clean', allBut('markInError')],
  ['standard', 'manager', 'other', 'clean', ['edit', 'extract', 'correctFields']],
  ['standard', 'member', 'other', 'clean', ['share']],
  ['standard', 'reader', 'uploader', 'clean', []],
  ['custodial', 'manager', 'custodian', 'clean', allBut('correctFields')],
  ['custodial', 'manager', 'other', 'clean', []],
  ['custodial', 'member', 'uploader', 'clean', ['correctFields', 'share']],
  ['custodial', 'member', 'uploader', null, ['correctFields', 'cancel', 'delete', 'share']],
  ['custodial', 'member', 'custodian', 'clean', ['correctFields', 'share']],
  ['custodial', 'admin', 'other', 'clean', []],
])(
  'in a %s tenant, a %s who is %s of a document with verdict %s may %j',
  (policy, role, id, scanVerdict, allowed) => {
    const document = { uploaderId: 'uploader', ownerId: 'uploader', custodianId: 'custodian', scanVerdict };
    expect(ALL.filter((action) => may({ id, role, policy }, action, document))).toEqual(allowed);
  },
);
