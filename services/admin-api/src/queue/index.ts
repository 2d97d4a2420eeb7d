import type { Operation } from '../operation.ts';
import { cronTaskOperations } from './cron-tasks.ts';
import { jobOperations } from './jobs.ts';
import { laneOperations } from './lanes.ts';

export const queueOperations: Operation[] = [...jobOperations, ...laneOperations, ...cronTaskOperations];
