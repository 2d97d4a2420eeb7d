import { isSplit } from '@dpq/documents';
import { isMailToSplit, requestSplit } from './steps/attachments.ts';
import {
  extractFields,
  handOverToReader,
  hasAnyFields,
  hasOutsideReader,
  needsReading,
} from './steps/fields.ts';
import { awaitsFiling, fileDocument } from './steps/filing.ts';
import { storeMissingHashes } from './steps/hashes.ts';
import { learnLesson } from './steps/lesson.ts';
import { recordCorrespondent, recordDateAndSubject } from './steps/origin.ts';
import { learnExamples } from './steps/own-readings.ts';
import { updateReview } from './steps/review.ts';
import { hasMemory, recognizeSender } from './steps/sender.ts';
import { findStack, hasSeveralPages, isNoStack } from './steps/stack.ts';
import type { Enrichment, Step } from './steps/step.ts';
import { detectType, mayRetype } from './steps/type.ts';

const isBackfill = ({ cause }: Enrichment): boolean => cause === 'upgraded';

/** Learning from a correction or a decision must not change what was corrected or decided. */
const isNotLearning = ({ cause }: Enrichment): boolean => cause !== 'confirmed';

/** Neither learning nor a backfill after an upgrade replaces fields, files attachments or opens a review. */
const isFullRun = (enrichment: Enrichment): boolean => isNotLearning(enrichment) && !isBackfill(enrichment);

/** Approving a suspected stack says that it is one document, and the rules that have waited for that then run. */
const mayFile = (enrichment: Enrichment): boolean =>
  isFullRun(enrichment) || (!isBackfill(enrichment) && enrichment.document.splitState === 'declined');

/** The job that asks the outside reader finds the rules done, so the two cannot call each other for ever. */
const isRetypedUnasked = ({ isRetyped, answer }: Enrichment): boolean => isRetyped === true && !answer;

const isReviewOutdated = (enrichment: Enrichment): boolean =>
  isFullRun(enrichment) || enrichment.isRetyped === true || enrichment.fieldsChange !== undefined;

/** The steps of enrichment, in the order in which they run. `endEnrichment` then announces the result. */
const STEPS = {
  stack: { when: [hasSeveralPages], run: findStack },
  sender: { when: [], run: recognizeSender },
  type: { when: [isNotLearning, mayRetype], run: detectType },
  outsideReader: { when: [isFullRun, isNoStack, hasOutsideReader, needsReading], run: handOverToReader },
  fields: { when: [isFullRun], run: extractFields },
  hashes: { when: [isBackfill], run: storeMissingHashes },
  correspondent: { when: [hasMemory], run: recordCorrespondent },
  date: { when: [hasMemory], run: recordDateAndSubject },
  filing: { when: [mayFile, isNoStack, awaitsFiling], run: fileDocument },
  outsideReaderAfterRules: {
    when: [isRetypedUnasked, hasOutsideReader, hasAnyFields],
    run: handOverToReader,
  },
  review: { when: [isReviewOutdated], run: updateReview },
  lesson: { when: [hasMemory, isNoStack], run: learnLesson },
  examples: { when: [hasMemory, isNoStack], run: learnExamples },
  attachments: { when: [isFullRun, isMailToSplit], run: requestSplit },
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;

async function applies({ when }: Step, enrichment: Enrichment): Promise<boolean> {
  for (const condition of when) if (!(await condition(enrichment))) return false;
  return true;
}

export async function runSteps(enrichment: Enrichment, first: StepName): Promise<void> {
  const steps: Step[] = Object.values(STEPS);
  for (const step of steps.slice(steps.indexOf(STEPS[first]))) {
    if (isSplit(enrichment.document)) return;
    if ((await applies(step, enrichment)) && (await step.run(enrichment)) === 'handed over') return;
  }
}
