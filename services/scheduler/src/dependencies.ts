import type { ContentService } from '@dpq/documents';
import type { ReadPlatformSettings } from '@dpq/operations';
import type { ServiceContext } from '@dpq/runtime';
import type { env } from './env.ts';

/** The scheduler's role also has the staff's view, so its `db` sees the state of every tenant's documents. */
export interface Dependencies extends ContentService<ServiceContext<typeof env>> {
  readSettings: ReadPlatformSettings;
}
