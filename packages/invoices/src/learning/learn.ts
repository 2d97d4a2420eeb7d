import type { Element } from '@dpq/extraction';
import type { Lesson, ReadingContext } from '../context.ts';
import { CANDIDATES } from '../fields/choose.ts';
import { datesOf } from '../fields/dates.ts';
import { decide } from '../fields/decide.ts';
import type { FieldName } from '../invoice.ts';
import { toSheet } from '../layout/sheet.ts';
import type { Candidate } from '../scoring/candidate.ts';
import { DAY_ORDERS } from '../values/dates.ts';
import { comparable } from '../values/fold.ts';
import { normalizeField } from '../values/normalize.ts';
import { anchorOf } from '../fields/anchors.ts';
import { PLACED_CHOICES } from '../fields/recall.ts';

const MAX_ANCHORS = 4;

/** Values that a person has corrected or approved. Null says that the document has none. */
export type ConfirmedValues = Partial<Record<FieldName, string | null | undefined>>;

/** What a document and its confirmed values teach about its sender. A value that it does not show teaches nothing. */
export function learn(
  elements: readonly Element[],
  confirmed: ConfirmedValues,
  own?: ReadingContext['own'],
): Lesson {
  const sheet = toSheet(elements);
  const unaided = decide(sheet, { own });
  const lesson: Lesson = { fields: {} };
  for (const name of PLACED_CHOICES) {
    const given = confirmed[name];
    if (given === undefined) continue;
    const value = normalizeField(name, given);
    const chosen = unaided.chosen[name];
    if (value === null) {
      if (chosen) lesson.fields[name] = { anchors: [], wasMisread: true };
      continue;
    }
    const isConfirmed = (candidate: Candidate): boolean =>
      candidate.key ? candidate.key === comparable(value) : candidate.value === value;
    const places = new Map(
      CANDIDATES[name](unaided).flatMap((each) =>
        each.at && isConfirmed(each) ? [[each.at.found, each.at]] : [],
      ),
    );
    // An amount that stands in many places is often an item's price as well, and the items come first.
    const anchors = [...places.values()].slice(-MAX_ANCHORS).map((at) => anchorOf(sheet, at));
    if (anchors.length > 0) lesson.fields[name] = { anchors, wasMisread: !chosen || !isConfirmed(chosen) };
  }
  if (confirmed.currency) {
    lesson.fields.currency = {
      anchors: [],
      wasMisread: unaided.chosen.currency?.value !== confirmed.currency,
    };
  }
  const written = datesOf(sheet)
    .map(({ found }) => found.value)
    .filter((date) => date.dayFirst !== date.monthFirst);
  const orders = DAY_ORDERS.filter(
    (order) => confirmed.date && written.some((date) => date[order] === confirmed.date),
  );
  return orders.length === 1 && orders[0] ? { ...lesson, dayOrder: orders[0] } : lesson;
}
