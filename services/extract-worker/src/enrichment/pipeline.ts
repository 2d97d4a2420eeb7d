import { isMailToSplit, requestSplit } from './steps/attachments.ts';
import { extractFields, handOverToReader, hasOutsideReader, needsFields } from './steps/fields.ts';
import { updateReview } from './steps/review.ts';
import type { Enrichment, Step } from './steps/step.ts';
import { detectType, mayRetype } from './steps/type.ts';

/** A backfill after an upgrade replaces no fields, files no attachments and opens no review. */
const isNoBackfill = ({ cause }: Enrichment): boolean => cause !== 'upgraded';

/** The steps of enrichment, in the order in which they run. `endEnrichment` then announces the result. */
const STEPS = {
  type: { when: [mayRetype], run: detectType },
  outsideReader: { when: [isNoBackfill, hasOutsideReader, needsFields], run: handOverToReader },
  fields: { when: [isNoBackfill, needsFields], run: extractFields },
  review: { when: [isNoBackfill], run: updateReview },
  attachments: { when: [isNoBackfill, isMailToSplit], run: requestSplit },
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;

async function applies({ when }: Step, enrichment: Enrichment): Promise<boolean> {
  for (const condition of when) if (!(await condition(enrichment))) return false;
  return true;
}

export async function runSteps(enrichment: Enrichment, first: StepName): Promise<void> {
  const steps: Step[] = Object.values(STEPS);
  for (const step of steps.slice(steps.indexOf(STEPS[first]))) {
    if ((await applies(step, enrichment)) && (await step.run(enrichment)) === 'handed over') return;
  }
}
