import { driveBatchHandler } from '@dpq/documents';
import {
  deliverWebhookHandler,
  mailNotificationHandler,
  pageHandler,
  sendMailHandler,
} from '@dpq/notifications';
import type { Handler } from '@dpq/queue';
import type { Duty } from './cron/duty.ts';
import { runDutyHandler } from './cron/run-duty.ts';
import { deleteObjects } from './deliveries/delete-objects.ts';
import { sendAccountLink } from './deliveries/send-account-link.ts';
import type { Dependencies } from './dependencies.ts';
import { archiveHistory } from './duties/archive-history.ts';
import { checkAlerts } from './duties/check-alerts.ts';
import { expireRecords } from './duties/expire-records.ts';
import { expireUploads } from './duties/expire-uploads.ts';
import { pingDeadMan } from './duties/ping-dead-man.ts';
import { pruneAudit } from './duties/prune-audit.ts';
import { pruneNotifications } from './duties/prune-notifications.ts';
import { purgeArchived } from './duties/purge-archived.ts';
import { purgeCredentials } from './duties/purge-credentials.ts';
import { purgeQuarantine } from './duties/purge-quarantine.ts';
import { reconcileUploads } from './duties/reconcile-uploads.ts';
import { repairDocuments } from './duties/repair-documents.ts';
import { rewrapKeys } from './duties/rewrap-keys.ts';
import { sweepOrphans } from './duties/sweep-orphans.ts';
import { syncDrives } from './duties/sync-drives.ts';
import { takeSnapshot } from './duties/take-snapshot.ts';

export const duties: Duty[] = [
  // One line a duty.
  archiveHistory,
  checkAlerts,
  expireRecords,
  expireUploads,
  pingDeadMan,
  pruneAudit,
  pruneNotifications,
  purgeArchived,
  purgeCredentials,
  purgeQuarantine,
  reconcileUploads,
  rewrapKeys,
  repairDocuments,
  sweepOrphans,
  syncDrives,
  takeSnapshot,
];

/** The handlers of the deliver lane. */
export const handlers: ((deps: Dependencies) => Handler)[] = [
  // One line a job type.
  deleteObjects,
  deliverWebhookHandler,
  driveBatchHandler,
  mailNotificationHandler,
  pageHandler,
  (deps: Dependencies): Handler => runDutyHandler(deps, duties),
  sendAccountLink,
  sendMailHandler,
];
