import type { Result } from '@dpq/invoices';

/** The points that each of the four reasons for haste can give. */
export const WEIGHTS = { doubt: 40, deadline: 30, complexity: 15, amount: 15 } as const;

const COMPLEX_LINES = 50;
const COMPLEX_PAGES = 10;
/** Amounts count by their order of magnitude, up to 100,000. */
const LARGE_AMOUNT_DIGITS = 5;

export interface PriorityFacts {
  confidence: number;
  lineCount: number;
  pageCount: number;
  total: number;
}

const share = (value: number, full: number): number => Math.min(1, value / full);

/** The part of an item's priority that does not change with time: 0 to 70. */
export function basePriority({ confidence, lineCount, pageCount, total }: PriorityFacts): number {
  const complexity = (share(lineCount, COMPLEX_LINES) + share(pageCount, COMPLEX_PAGES)) / 2;
  const amount = share(Math.log10(1 + Math.abs(total)), LARGE_AMOUNT_DIGITS);
  // Whole points, so that the stored number does not give away the total of an encrypted invoice.
  return Math.round(
    WEIGHTS.doubt * (1 - confidence) + WEIGHTS.complexity * complexity + WEIGHTS.amount * amount,
  );
}

export function priorityFacts(result: Result, pageCount: number | null): PriorityFacts {
  const total = Number(result.fields.total.value ?? 0);
  return { confidence: result.confidence, lineCount: result.lines.length, pageCount: pageCount ?? 1, total };
}

/** The deadline's points grow from 0 to 30 over the SLA, and on past it, so that no item waits for ever. */
export function priorityAt(base: number, hoursLeft: number, slaHours: number): number {
  return Math.round(10 * (base + WEIGHTS.deadline * (1 - hoursLeft / slaHours))) / 10;
}
