import type { ReadingContext } from '../context.ts';
import { WEIGHTS } from '../generated/weights.ts';
import type { Sheet } from '../layout/sheet.ts';
import { recall } from './recall.ts';
import { rank, type Ranked } from '../scoring/rank.ts';
import { best, CANDIDATES } from './choose.ts';
import { type Choice, CHOICES, type State } from './state.ts';

export interface Decision extends State {
  /** All the values that were weighed for each choice, the likeliest first. */
  ranked: Partial<Record<Choice, Ranked[]>>;
}

/** Makes these choices, each in the light of those before it and of what was learned about the sender. */
export function decide(
  sheet: Sheet,
  context: ReadingContext,
  choices: readonly Choice[] = CHOICES,
): Decision {
  const decision: Decision = { sheet, context, chosen: {}, ranked: {} };
  for (const choice of choices) {
    const candidates = CANDIDATES[choice](decision);
    const unaided = rank(candidates, WEIGHTS[choice] ?? {});
    const recalled = recall(decision, choice, candidates, unaided);
    const ranked = recalled ? rank(recalled, WEIGHTS['learned'] ?? {}) : unaided;
    decision.ranked[choice] = ranked;
    decision.chosen[choice] = best(choice, ranked);
  }
  return decision;
}
