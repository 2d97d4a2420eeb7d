import { type KnownSender, MAX_LESSONS, type Reading } from '@dpq/invoices';
import type { Taught } from './lessons.ts';

/** From this confidence on, a name that a document shows is not replaced by one that was merely approved. */
const SURE_NAME = 0.9;

/** What a correspondent's lessons, the newest first, tell the reader. `unaided` is the name that it reads without them. */
export function recallSender(
  lessons: readonly Taught[],
  unaided?: Pick<Reading, 'value' | 'confidence'>,
): KnownSender {
  const sellers = lessons.flatMap(({ seller }) => seller ?? []);
  const layouts = lessons.flatMap(({ layout }) => layout ?? []);
  const [seller] = sellers;
  // A firm that changes its name or legal form must not be held to the old one, where nobody ever had to correct it.
  const hasChanged =
    unaided !== undefined &&
    unaided.confidence >= SURE_NAME &&
    unaided.value !== seller?.name &&
    !sellers.some(({ wasCorrected }) => wasCorrected);
  return {
    name: hasChanged ? undefined : seller?.name,
    currency: lessons.find(({ currency }) => currency)?.currency,
    dayOrder: layouts.find(({ dayOrder }) => dayOrder)?.dayOrder,
    lessons: layouts.slice(0, MAX_LESSONS),
  };
}

/**
 * The type that people gave the correspondent's last document that the classifier took for the same. One sender
 * writes invoices, reminders and letters, so a lesson about one of them says nothing about the others.
 */
export function recallType(lessons: readonly Taught[], detected: string): string | undefined {
  return lessons.find(({ type }) => type?.detected === detected)?.type?.confirmed;
}

/** The type of the correspondent's last document whose values people have confirmed. */
export function typeOfLayout(lessons: readonly Taught[]): string | undefined {
  return lessons.find(({ layout, type }) => layout && type)?.type?.confirmed;
}
