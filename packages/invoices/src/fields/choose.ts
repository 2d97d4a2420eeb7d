import type { Candidate } from '../scoring/candidate.ts';
import type { Ranked } from '../scoring/rank.ts';
import { chanceOfSpelling } from '../scoring/spelling.ts';
import { ibanCandidates, vatIdCandidates } from './accounts.ts';
import { currencyCandidates } from './currency.ts';
import { dateCandidates } from './dates.ts';
import { dueDateCandidates } from './due-date.ts';
import { numberCandidates } from './numbers.ts';
import { buyerCandidates, sellerCandidates } from './parties.ts';
import { periodCandidates } from './period.ts';
import type { Choice, State } from './state.ts';
import { amountDueCandidates, netCandidates, taxCandidates } from './sums.ts';
import { totalCandidates } from './total.ts';

export const CANDIDATES: Record<Choice, (state: State) => Candidate[]> = {
  seller: sellerCandidates,
  buyer: buyerCandidates,
  vatId: vatIdCandidates,
  iban: ibanCandidates,
  number: numberCandidates,
  orderNumber: numberCandidates,
  customerNumber: numberCandidates,
  date: dateCandidates,
  dueDate: dueDateCandidates,
  period: periodCandidates,
  total: totalCandidates,
  tax: taxCandidates,
  net: netCandidates,
  amountDue: amountDueCandidates,
  currency: currencyCandidates,
};

/**
 * Below this probability a field is left empty. Nearly every invoice has a seller, a date and a total, so
 * there a poor guess, marked as one, helps more than a blank.
 */
const LEAST: Partial<Record<Choice, number>> = {
  seller: 0.03,
  date: 0.05,
  total: 0.03,
  currency: 0.15,
  number: 0.2,
};
const LEAST_OTHERWISE = 0.35;
/** A net amount that misses the total is unlikely, but must be shown for the sums to be doubted. */
const LEAST_TO_DOUBT = 0.06;

/** The best of the ranked values, unless it is too unlikely to be shown. */
export function best(choice: Choice, ranked: readonly Ranked[]): Ranked | undefined {
  // A seller may go by several names, and then a legible one is better than a garbled one.
  const worth = (value: Ranked): number =>
    value.probability * (choice === 'seller' ? chanceOfSpelling(value) : 1);
  const [first] = ranked.slice(0, 3).sort((a, b) => worth(b) - worth(a));
  const least = first?.features.includes('missesTotal') ? LEAST_TO_DOUBT : (LEAST[choice] ?? LEAST_OTHERWISE);
  return first && first.probability >= least ? first : undefined;
}
