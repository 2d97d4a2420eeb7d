import { z } from 'zod';

export const attemptSchema = z
  .object({
    jobId: z.uuid(),
    type: z.string(),
    attempt: z.int(),
    outcome: z.enum(['done', 'failed', 'lost', 'cancelled', 'snoozed', 'released']),
    workerId: z.uuid(),
    startedAt: z.date(),
    finishedAt: z.date(),
    errorType: z.string().nullable(),
    errorCode: z.string().nullable(),
    errorMessage: z.string().nullable(),
    errorStack: z.string().nullable(),
  })
  .meta({ id: 'Attempt' });
