import { labelFeatures } from '../layout/neighbours.ts';
import { hasLabel, type Occurrence, type Sheet } from '../layout/sheet.ts';
import { bucket, type Candidate, legibility, when } from '../scoring/candidate.ts';
import { addDays, daysBetween } from '../values/dates.ts';
import type { Found } from '../values/fold.ts';
import { chosenOrder, datesOf, dayOf } from './dates.ts';
import { paymentTerms } from './payment-terms.ts';
import type { State } from './state.ts';

const CLAUSE_END = /[,;] |(?<=[a-z)]{3}|\d{4})\. | (?:oder|or|ou|of|o) /g;
const CLAUSES = {
  discount: /skonto|discount|escompte|korting|descuento|sconto|\d ?%/,
  inFull: /ohne abzug|netto|\bnet\b|in full|sans escompte/,
  payment:
    /zahl|fallig|uberweis|kondition|pay|due|terms|regle|paie|echeance|betal|voldoe|pag[aoh]|vencim|scadenz/,
  deadline: /\b(?:bis|by|before|until|avant|voor|antes|entro|within|innerhalb|innert|binnen|sous)\b/,
  debit: /buchen|abgebucht|lastschrift|eingezogen|collect|debit|prelev/,
  otherMatter:
    /return|refund|exchange|warrant|valid|deliver|liefer|umtausch|ruckgabe|garant|gultig|verzug|widerr|reklam|overdue/,
};

/** What the clause around a date or a term speaks of, and failing that its row. */
function clauseFeatures(sheet: Sheet, { row, found }: Occurrence<Found<unknown>>): string[] {
  const ends = [...row.folded.matchAll(CLAUSE_END)].map(({ index }) => index);
  const clause = row.folded.slice(
    ends.findLast((end) => end < found.start) ?? 0,
    ends.find((end) => end >= found.end),
  );
  const around = `${sheet.rows[row.index - 1]?.folded} ${row.folded}`;
  return [
    ...Object.entries(CLAUSES).flatMap(([name, pattern]) => (pattern.test(clause) ? [`clause:${name}`] : [])),
    ...when({ paymentNearby: CLAUSES.payment.test(around), discountNearby: CLAUSES.discount.test(around) }),
  ];
}

/** The dates that are printed, and those that follow from a term such as "30 days net". */
export function dueDateCandidates(state: State): Candidate[] {
  const { sheet, chosen } = state;
  const [issued, order] = [chosen.date?.value, chosenOrder(state)];
  const printed = datesOf(sheet).map((date) => ({
    value: dayOf(date.found, order),
    at: date,
    features: [
      ...labelFeatures(date.neighbours, 'date'),
      ...clauseFeatures(sheet, date),
      ...legibility(date, false),
      ...when({
        isDateOfIssue: date.found === chosen.date?.at?.found,
        payableRow: hasLabel(date.row, 'payable'),
      }),
    ],
  }));
  const counted = paymentTerms(sheet).flatMap((term) => {
    if (issued === undefined) return [];
    const features = ['term', ...clauseFeatures(sheet, term).map((name) => `term:${name}`)];
    if (term.found.value === 0) features.push('atOnce');
    if ((chosen.date?.probability ?? 0) < 0.7) features.push('termFromUnsureDate');
    return [{ value: addDays(issued, term.found.value), at: term, features }];
  });
  const all: Candidate[] = [...printed, ...counted];
  const deadlines = all.filter(({ features }) =>
    features.some((name) => /dueDate|clause:(?:payment|inFull)/.test(name)),
  );
  return all.map((candidate) => ({
    ...candidate,
    features: [
      ...candidate.features,
      ...(issued ? [bucket('days', daysBetween(issued, candidate.value), [-1, 0, 65, 125])] : []),
      ...when({
        beforeAnotherDeadline: deadlines.some(({ value }) => value > candidate.value),
        termBesidePrinted:
          candidate.features[0] === 'term' && deadlines.some(({ features }) => features[0] !== 'term'),
      }),
    ],
  }));
}
