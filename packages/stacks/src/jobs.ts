import { defineJob } from '@dpq/queue';
import { z } from 'zod';

/** Copies a part's pages out of its stack, and hands them to the intake. */
export const cutPartJob = defineJob({
  type: 'cut_part',
  lane: 'extract',
  payload: z.object({ documentId: z.uuid(), stackId: z.uuid() }),
});
