import { advanceBatchHandler } from '@dpq/documents';
import { editWaitingItems } from '@dpq/editing';
import { trainFilingHandler } from '@dpq/filing';
import {
  deliverWebhookHandler,
  mailNotificationHandler,
  pageHandler,
  sendMailHandler,
} from '@dpq/notifications';
import { verifyStoreHandler } from '@dpq/operations';
import type { Handler } from '@dpq/queue';
import { runTaskHandler } from './cron/run-task.ts';
import type { CronTask } from './cron/task.ts';
import { deleteObjects } from './deliveries/delete-objects.ts';
import { sendAccountLink } from './deliveries/send-account-link.ts';
import type { Dependencies } from './dependencies.ts';
import { archiveHistory } from './tasks/archive-history.ts';
import { checkAlerts } from './tasks/check-alerts.ts';
import { enrichOutdated } from './tasks/enrich-outdated.ts';
import { eraseTenants } from './tasks/erase-tenants.ts';
import { expireRecords } from './tasks/expire-records.ts';
import { expireUploads } from './tasks/expire-uploads.ts';
import { findUnscannedContent } from './tasks/find-unscanned-content.ts';
import { pingDeadMan } from './tasks/ping-dead-man.ts';
import { pruneAudit } from './tasks/prune-audit.ts';
import { pruneOldChanges } from './tasks/prune-changes.ts';
import { pruneNotifications } from './tasks/prune-notifications.ts';
import { purgeArchived } from './tasks/purge-archived.ts';
import { purgeCredentials } from './tasks/purge-credentials.ts';
import { purgeQuarantine } from './tasks/purge-quarantine.ts';
import { reconcileUploads } from './tasks/reconcile-uploads.ts';
import { repairDocuments } from './tasks/repair-documents.ts';
import { rewrapKeys } from './tasks/rewrap-keys.ts';
import { sendReminders } from './tasks/send-reminders.ts';
import { sweepOrphans } from './tasks/sweep-orphans.ts';
import { checkMailboxes } from './tasks/check-mailboxes.ts';
import { syncDrives } from './tasks/sync-drives.ts';
import { takeSnapshot } from './tasks/take-snapshot.ts';
import { updateIndexes } from './tasks/update-indexes.ts';
import { verifyStore } from './tasks/verify-store.ts';

export const tasks: CronTask[] = [
  // One line a task.
  archiveHistory,
  checkAlerts,
  enrichOutdated,
  eraseTenants,
  expireRecords,
  expireUploads,
  findUnscannedContent,
  pingDeadMan,
  pruneAudit,
  pruneNotifications,
  pruneOldChanges,
  purgeArchived,
  purgeCredentials,
  purgeQuarantine,
  reconcileUploads,
  rewrapKeys,
  repairDocuments,
  sendReminders,
  sweepOrphans,
  syncDrives,
  checkMailboxes,
  takeSnapshot,
  updateIndexes,
  verifyStore,
];

/** The handlers of the deliver lane. */
export const handlers: ((deps: Dependencies) => Handler)[] = [
  // One line a job type.
  deleteObjects,
  deliverWebhookHandler,
  (deps: Dependencies): Handler => advanceBatchHandler(deps, editWaitingItems(deps.keyring)),
  mailNotificationHandler,
  pageHandler,
  (deps: Dependencies): Handler => runTaskHandler(deps, tasks),
  sendAccountLink,
  sendMailHandler,
  trainFilingHandler,
  verifyStoreHandler,
];
