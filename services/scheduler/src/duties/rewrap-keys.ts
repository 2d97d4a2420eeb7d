import { MasterKeys, rewrapTenantKeys } from '@dpq/keys';
import type { Duty } from '../cron/duty.ts';

/** Finishes a rotation of the master key. */
export const rewrapKeys: Duty = {
  name: 'rewrap_keys',
  schedule: '* * * * *',
  run: ({ db, config, log }) => rewrapTenantKeys(db, new MasterKeys(config), log),
};
