import type { Operation } from '../operation.ts';
import { misfilingOperations } from './misfilings.ts';
import { grantOperations } from './grants.ts';
import { holdOperations } from './holds.ts';
import { recordOperations } from './records.ts';
import { retentionOperations } from './retention.ts';
import { revocationRequestOperations } from './revocation-requests.ts';
import { transferOperations } from './transfers.ts';

export const custodyOperations: Operation[] = [
  ...grantOperations,
  ...revocationRequestOperations,
  ...recordOperations,
  ...retentionOperations,
  ...holdOperations,
  ...transferOperations,
  ...misfilingOperations,
];
