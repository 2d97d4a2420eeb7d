import { connectorsEnv } from '@dpq/connectors';
import { databaseEnv } from '@dpq/db';
import { intakeEnv, processingSettingsEnv } from '@dpq/documents';
import { sandboxEnv } from '@dpq/extraction';
import { masterKeyEnv } from '@dpq/keys';
import { mailboxesEnv } from '@dpq/mailboxes';
import { workerEnv } from '@dpq/queue';
import { storageEnv } from '@dpq/storage';
import { clamdEnv } from './clamd/clamd.ts';

export const env = {
  ...clamdEnv,
  ...connectorsEnv,
  ...databaseEnv,
  ...intakeEnv,
  ...mailboxesEnv,
  ...masterKeyEnv,
  ...processingSettingsEnv,
  ...sandboxEnv,
  ...storageEnv,
  ...workerEnv,
};
