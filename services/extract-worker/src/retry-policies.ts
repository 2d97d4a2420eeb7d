import type { RetryPolicy } from '@dpq/queue';

/** For jobs on which a request is waiting: a retry minutes later would help nobody. */
export const WHILE_A_CALLER_WAITS: RetryPolicy = { maxAttempts: 2, waitsSeconds: [1] };

/** The document is usable already and someone waits for its fields, so the first retry comes soon. */
export const ENRICHMENT_RETRY: RetryPolicy = { maxAttempts: 4, waitsSeconds: [10, 60, 300] };
