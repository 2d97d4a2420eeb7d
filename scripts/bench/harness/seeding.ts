import { ENRICHMENT_VERSION } from '@dpq/documents';

/** For documents inserted by SQL. Otherwise DPQ takes them for those of an upgrade, and works on them meanwhile. */
export const NOTHING_LEFT_TO_DO = {
  columns: ', enrichment, enrichment_version, awaits_filing, unscanned_content, parts_scanned',
  values: `, 'done', ${ENRICHMENT_VERSION}, false, false, true`,
  afterwards: 'delete from detail_changes',
};
