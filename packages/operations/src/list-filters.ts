import { periodInput } from '@dpq/http';
import { FAILURE_TYPES, type FailureCode } from '@dpq/runtime';
import { z } from 'zod';

export const stageSchema = z.enum(['upload', 'scan', 'extract']);
export const errorTypeSchema = z.enum(['TRANSIENT', 'TRANSIENT_EXHAUSTED', 'PERMANENT', 'INFECTED']);
export const errorCodeSchema = z.enum(Object.keys(FAILURE_TYPES) as FailureCode[]);

export const HISTORY_OUTCOMES = ['active', 'stored', 'resolved', 'cancelled', 'deleted'] as const;

/** What every list can be filtered by. The period is that of the time by which the list is ordered. */
export const listFilter = z.object({
  tenantId: z.uuid().optional(),
  uploaderId: z.uuid().optional(),
  q: z
    .string()
    .normalize('NFC')
    .min(1)
    .max(200)
    .optional()
    .describe('A part of the file name. Never finds custodial documents.'),
  ...periodInput,
});

export const failedFilter = listFilter.extend({
  state: z.enum(['retrying', 'needs_attention']).optional(),
  errorType: errorTypeSchema.exclude(['INFECTED']).optional(),
  errorCode: errorCodeSchema.optional(),
  stage: stageSchema.optional(),
});

export const historyFilter = listFilter.extend({
  outcome: z.enum(HISTORY_OUTCOMES).optional(),
  errorType: errorTypeSchema.optional(),
});
