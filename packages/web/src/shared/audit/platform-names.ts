import type { AlertRule } from '@dpq/wording';
import { t } from '@lingui/core/macro';
import { labelOf, type Labels } from './labels.ts';

/** The API's types know neither these nor the tasks, so `translations.test.ts` compares both with the sources. */
export const JOB_NAMES = {
  assemble_pages: t`Join the pages read`,
  check_mailbox: t`Check a mailbox`,
  classify_document: t`Enrich a document`,
  count_pages: t`Count pages`,
  cut_part: t`Cut a part from a stack`,
  delete_objects: t`Delete stored files`,
  deliver_webhook: t`Deliver a webhook`,
  discard_field_values: t`Discard values of fields`,
  drive_batch: t`Advance a batch`,
  expire_export: t`Delete an expired export`,
  export_invoices: t`Write an export`,
  extract_document: t`Read a document`,
  extract_fields: t`Read fields`,
  extract_pages: t`Read pages`,
  import_dropbox: t`Import from Dropbox`,
  import_gdrive: t`Import from Google Drive`,
  import_onedrive: t`Import from OneDrive`,
  inspect_stored: t`Inspect a stored file`,
  mail_notification: t`Mail a notification`,
  page_on_call: t`Page who is on call`,
  render_preview: t`Draw a preview`,
  review_duplicate: t`Put a duplicate up for review`,
  run_duty: t`Run a cron task`,
  scan_document: t`Scan for malware`,
  scan_parts: t`Scan embedded files`,
  send_account_link: t`Mail an invitation or a password link`,
  send_mail: t`Send a mail`,
  split_attachments: t`Take attachments from a mail`,
  train_filing: t`Learn filing`,
  update_index: t`Update the search index`,
  verify_store: t`Verify store`,
  write_result_files: t`Write result files`,
  write_searchable_pdf: t`Write a searchable PDF`,
};

export const TASK_NAMES = {
  archive_history: t`Archive history`,
  check_alerts: t`Check alerts`,
  check_mailboxes: t`Check mailboxes`,
  enrich_outdated: t`Enrich outdated`,
  erase_tenants: t`Erase tenants`,
  expire_records: t`Expire records`,
  expire_uploads: t`Expire uploads`,
  find_unscanned_content: t`Find unscanned content`,
  ping_dead_man: t`Ping dead man`,
  prune_audit: t`Prune audit`,
  prune_changes: t`Prune changes`,
  prune_notifications: t`Prune notifications`,
  purge_archived: t`Purge archived`,
  purge_credentials: t`Purge credentials`,
  purge_quarantine: t`Purge quarantine`,
  reconcile_uploads: t`Reconcile uploads`,
  repair_documents: t`Repair documents`,
  rewrap_keys: t`Rewrap keys`,
  send_reminders: t`Send reminders`,
  sweep_orphans: t`Sweep orphans`,
  sync_drives: t`Sync drives`,
  take_snapshot: t`Take snapshot`,
  update_indexes: t`Update indexes`,
  verify_store: t`Verify store`,
};

export const ALERT_NAMES: Labels<AlertRule> = {
  damaged_documents: t`Damaged documents`,
  dead_jobs: t`Jobs have died`,
  deep_queue: t`Long queue`,
  long_pause: t`Long pause`,
  low_success_rate: t`Low success rate`,
  many_infected: t`Many infected files`,
  many_retries: t`Many retries`,
  needs_attention: t`Needs attention`,
  no_worker: t`No worker`,
  old_ready_job: t`Long wait`,
  sla_missed: t`Target time missed`,
  stale_signatures: t`Outdated signatures`,
  verification_overdue: t`Verification overdue`,
};

/** The two that give access to the console. Operators name any other themselves. */
export const PILLAR_NAMES = { PLATFORM_OPERATIONS: t`Platform operations`, ALL: t`All pillars` };

export const jobName = (type: string): string => labelOf(JOB_NAMES, type);
export const taskName = (task: string): string => labelOf(TASK_NAMES, task);
export const alertName = (rule: string): string => labelOf(ALERT_NAMES, rule);
export const pillarName = (pillar: string): string => labelOf(PILLAR_NAMES, pillar);

/** A lane keeps its name in every language, as in the metrics, the variables and the docs. */
export const laneName = (lane: string): string => lane.charAt(0).toUpperCase() + lane.slice(1);
