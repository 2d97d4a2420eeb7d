import { keysetPage } from '@dpq/db';
import { visibleJobs } from '@dpq/documents';
import { pageInput, pageOf } from '@dpq/http';
import { JOB_PRIORITIES, JOB_STATUSES, LANES } from '@dpq/queue';
import { ApiError } from '@dpq/runtime';
import { z } from 'zod';
import { defineOperation } from '../operation.ts';

const jobSchema = z
  .object({
    id: z.uuid(),
    type: z.string(),
    lane: z.enum(LANES),
    status: z.enum(JOB_STATUSES),
    priority: z.enum(JOB_PRIORITIES),
    subjectId: z.uuid().nullable().describe('The document, batch or delivery that it works on.'),
    attempts: z.int(),
    errorCode: z.string().nullable(),
    errorMessage: z.string().nullable(),
    runAt: z.date(),
    createdAt: z.date(),
    startedAt: z.date().nullable(),
    finishedAt: z.date().nullable(),
  })
  .meta({ id: 'Job' });

const attemptSchema = z.object({
  attempt: z.int(),
  outcome: z.string(),
  errorCode: z.string().nullable(),
  errorMessage: z.string().nullable(),
  startedAt: z.date(),
  finishedAt: z.date(),
});

const common = { method: 'GET', tag: 'Jobs', permission: 'member' } as const;

export const jobOperations = [
  defineOperation({
    ...common,
    id: 'listJobs',
    path: '/jobs',
    summary: 'List background jobs, newest first',
    input: z.object({
      status: z.array(jobSchema.shape.status).min(1).optional(),
      type: z.string().optional(),
      documentId: z.uuid().optional(),
      ...pageInput,
    }),
    output: pageOf(jobSchema),
    handler: ({ caller, input, transaction }) =>
      transaction((tx) => {
        let jobs = visibleJobs(tx, caller).select(jobSchema.keyof().options);
        if (input.status) jobs = jobs.where('status', 'in', input.status);
        if (input.type) jobs = jobs.where('type', '=', input.type);
        if (input.documentId) jobs = jobs.where('subjectId', '=', input.documentId);
        // Job ids are in the order of arrival.
        return keysetPage(jobs, input, ['id']);
      }),
  }),
  defineOperation({
    ...common,
    id: 'getJob',
    path: '/jobs/:jobId',
    summary: 'Get a job with its latest attempts',
    input: z.object({ jobId: z.uuid() }),
    output: jobSchema.extend({ history: z.array(attemptSchema) }),
    handler: ({ caller, input, transaction }) =>
      transaction(async (tx) => {
        const job = await visibleJobs(tx, caller)
          .select(jobSchema.keyof().options)
          .where('id', '=', input.jobId)
          .executeTakeFirstOrThrow(() => new ApiError('NOT_FOUND', 'There is no such job.'));
        const history = await tx
          .selectFrom('jobAttempts')
          .select(attemptSchema.keyof().options)
          .where('jobId', '=', job.id)
          .orderBy('finishedAt', 'desc')
          .limit(100)
          .execute();
        return { ...job, history };
      }),
  }),
];
