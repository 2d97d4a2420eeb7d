import type { MemberCaller } from '@dpq/accounts';
import type { Api } from '@dpq/http';
import type { Dependencies } from './dependencies.ts';
import { PERMISSIONS } from './operation.ts';
import { operations } from './registry.ts';
import { refusalOfKey, scopeOf } from './scopes.ts';

export const uploadApi: Api<MemberCaller, Dependencies> = {
  title: 'DPQ upload-api',
  description: "Upload, read and search a tenant's documents.",
  permissions: PERMISSIONS,
  scopes: { of: scopeOf, refusal: refusalOfKey },
  operations,
};
