import { getMember, getTenant, type Member, type MemberCaller, updateMember } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { isConfigured } from '@dpq/documents';
import { nameSchema } from '@dpq/http';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { defineOperation } from '../operation.ts';
import { meSchema, SELECTABLE_ENGINES, tenantView } from './schemas.ts';

type Me = z.input<typeof meSchema>;

async function meOf(tx: Tx, deps: Dependencies, member: Member, caller: MemberCaller): Promise<Me> {
  const engines = SELECTABLE_ENGINES.filter((engine) => isConfigured(deps.config, engine));
  const key = caller.key ? { ...caller.key, folder: caller.folderLimit ?? null } : null;
  return { ...member, tenant: tenantView(await getTenant(tx, caller.tenantId)), engines, key };
}

export const meOperations = [
  defineOperation({
    id: 'getMe',
    method: 'GET',
    path: '/me',
    summary: 'Get your account and its tenant',
    tag: 'Accounts',
    permission: 'member',
    output: meSchema,
    handler: ({ caller, deps, transaction }) =>
      transaction(async (tx) => meOf(tx, deps, await getMember(tx, caller.id), caller)),
  }),

  defineOperation({
    id: 'updateMe',
    method: 'PATCH',
    path: '/me',
    summary: 'Change your name',
    tag: 'Accounts',
    permission: 'reader',
    input: z.strictObject({ name: nameSchema }),
    output: meSchema,
    handler: ({ caller, deps, input, commit }) =>
      commit(async (tx) => meOf(tx, deps, await updateMember(tx, caller, caller.id, input), caller)),
  }),
];
