import type { MemberCaller } from '@dpq/accounts';
import { auditRefusal } from '@dpq/custody';
import type { Db } from '@dpq/db';
import type { OnRefusal } from '@dpq/http';
import { documentInput } from '../documents/read.ts';

/** Puts refused attempts into the trail, under the document that the request named. */
export function auditRefusals(db: Db): OnRefusal<MemberCaller> {
  return ({ caller, operationId, input, code }) =>
    auditRefusal(db, caller, {
      operationId,
      code,
      documentId: documentInput.safeParse(input).data?.documentId,
    });
}
