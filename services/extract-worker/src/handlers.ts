import type { Handler } from '@dpq/queue';
import type { Dependencies } from './dependencies.ts';
import { discardValues } from './enrichment/discard-values.ts';
import { enrichDocument } from './enrichment/enrich-document.ts';
import { extractFields } from './enrichment/extract-fields.ts';
import { reviewDuplicate } from './enrichment/review-duplicate.ts';
import { splitAttachments } from './enrichment/split-attachments.ts';
import { expireExport, exportInvoices } from './exports/export-invoices.ts';
import { writeResult } from './exports/write-result-files.ts';
import { assemblePages } from './extraction/assemble-pages.ts';
import { countPages } from './extraction/count-pages.ts';
import { extractDocument } from './extraction/extract-document.ts';
import { extractPages } from './extraction/extract-pages.ts';
import { renderPreview } from './extraction/render-preview.ts';
import { writeSearchablePdf } from './extraction/write-searchable-pdf.ts';
import { updateIndex } from './search/update-index.ts';
import { cutPart } from './stacks/cut-part.ts';

/** One line for each type of job in the `extract` lane. */
export const handlers: ((deps: Dependencies) => Handler)[] = [
  extractDocument,
  extractPages,
  assemblePages,
  renderPreview,
  writeSearchablePdf,
  countPages,
  enrichDocument,
  extractFields,
  reviewDuplicate,
  writeResult,
  discardValues,
  splitAttachments,
  cutPart,
  updateIndex,
  exportInvoices,
  expireExport,
];
