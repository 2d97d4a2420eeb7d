import { t } from '@lingui/core/macro';

const COUNTS: Record<string, string> = {
  cancelled: t`Cancelled`,
  deleted: t`Deleted`,
  done: t`Done`,
  enrichments: t`Enrichments`,
  erased: t`Erased`,
  failed: t`Failed`,
  finished: t`Finished`,
  fired: t`Fired`,
  hours: t`Hours`,
  moved: t`Moved`,
  pinged: t`Sent`,
  pruned: t`Deleted`,
  purged: t`Deleted`,
  removed: t`Removed`,
  repeated: t`Repeated`,
  requested: t`Requested`,
  resolved: t({ message: 'Resolved', context: 'alert' }),
  rewrapped: t`Rewrapped`,
  sent: t`Sent`,
  started: t`Started`,
  swept: t`Removed`,
  unfinished: t`Incomplete`,
  waiting: t`Waiting`,
};

/** What a task's report counts. */
export const countName = (name: string): string => COUNTS[name] ?? name;
