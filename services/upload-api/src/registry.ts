import { auditOperations, webApp } from '@dpq/http';
import { accountOperations } from './accounts/index.ts';
import { batchOperations } from './batches/operations.ts';
import { connectorOperations } from './connectors/connectors.ts';
import { importOperations } from './connectors/imports.ts';
import { syncOperations } from './connectors/syncs.ts';
import { correspondentOperations } from './correspondents/operations.ts';
import { memoryOperations } from './correspondents/memory.ts';
import { custodyOperations } from './custody/index.ts';
import { documentOperations } from './documents/index.ts';
import { eventOperations } from './events/operations.ts';
import { extractionOperations } from './extraction/index.ts';
import { fieldOperations } from './fields/index.ts';
import { learningOperations } from './filing/learning.ts';
import { ruleOperations } from './filing/rules.ts';
import { jobOperations } from './jobs/operations.ts';
import { mailboxConnectingOperations } from './mailboxes/connecting.ts';
import { mailboxOperations } from './mailboxes/operations.ts';
import { notificationOperations } from './notifications/operations.ts';
import type { Operation, Plugin } from './operation.ts';
import { reminderOperations } from './reminders/operations.ts';
import { getTotals } from './reports/operations.ts';
import { searchOperations } from './search/index.ts';
import { sharedFilePage, sharingOperations } from './sharing/index.ts';
import { stackOperations } from './stacks/operations.ts';
import { getStats } from './stats/operations.ts';
import { twoPhaseOperations, uploadPlugins } from './uploads/index.ts';
import { createToken } from './uploads/tokens.ts';
import { webhookOperations } from './webhooks/operations.ts';

/** In the order of the API's documentation. */
export const operations: Operation[] = [
  // One line a feature.
  ...accountOperations,
  ...documentOperations,
  ...twoPhaseOperations,
  createToken,
  ...batchOperations,
  ...extractionOperations,
  ...searchOperations,
  ...fieldOperations,
  ...correspondentOperations,
  ...memoryOperations,
  ...ruleOperations,
  ...learningOperations,
  ...stackOperations,
  getTotals,
  ...reminderOperations,
  ...custodyOperations,
  ...sharingOperations,
  ...connectorOperations,
  ...importOperations,
  ...syncOperations,
  ...mailboxOperations,
  ...mailboxConnectingOperations,
  ...notificationOperations,
  ...eventOperations,
  ...webhookOperations,
  ...jobOperations,
  ...auditOperations('tenant', 'admin'),
  getStats,
];

/** Routes that follow a protocol of their own. */
export const plugins: Plugin[] = [
  // One line a feature.
  ...uploadPlugins,
  sharedFilePage,
  webApp('user.html', '/app'),
];
