import { databaseEnv } from '@dpq/db';
import { enginePricesEnv, intakeEnv, processingSettingsEnv } from '@dpq/documents';
import { ocrEnv, sandboxEnv, tikaEnv, unstructuredEnv } from '@dpq/extraction';
import { languageModelEnv } from '@dpq/field-readers';
import { masterKeyEnv } from '@dpq/keys';
import { workerEnv } from '@dpq/queue';
import { setting } from '@dpq/runtime';
import { storageEnv } from '@dpq/storage';

export const env = {
  DPQ_OCR_PAGES_IN_ONE_JOB: setting
    .integer(0)
    .default(15)
    .describe('A document with more pages that need OCR is split into page-range jobs.'),
  DPQ_OCR_PAGES_PER_RANGE: setting.integer(1, 100).default(5).describe('Pages in each of those jobs.'),
  DPQ_PDF_PAGES_PER_STEP: setting
    .integer(1)
    .default(250)
    .describe('A longer PDF is parsed in steps of this many pages, which a retry does not repeat.'),
  ...databaseEnv,
  ...enginePricesEnv,
  ...languageModelEnv,
  ...intakeEnv,
  ...masterKeyEnv,
  ...ocrEnv,
  ...processingSettingsEnv,
  ...sandboxEnv,
  ...storageEnv,
  ...tikaEnv,
  ...unstructuredEnv,
  ...workerEnv,
};
