import { databaseEnv } from '@dpq/db';
import { setting } from '@dpq/runtime';
import { z } from 'zod';

/** What `dpq up` itself reads. It passes every other `DPQ_*` variable on to the services. */
export const upEnv = {
  DATABASE_URL: databaseEnv.DATABASE_URL.optional(),
  DPQ_UPLOAD_PORT: setting.port().default(8080),
  DPQ_ADMIN_PORT: setting.port().default(8081),
  DPQ_INBOX_DIR: z.string().optional(),
  DPQ_TESSERACT: z.string().optional(),
  DPQ_CLAMD_HOST: z.string().optional(),
  DPQ_CLAMD_PORT: setting.port().optional(),
};
