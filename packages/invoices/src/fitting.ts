// The parts of the reader that `npm run fit` works with.
export { best, CANDIDATES } from './fields/choose.ts';
export { type Choice, CHOICES, type State } from './fields/state.ts';
export { WEIGHTS } from './generated/weights.ts';
export { toSheet } from './layout/sheet.ts';
export { recall } from './fields/recall.ts';
export type { Candidate } from './scoring/candidate.ts';
export { rank } from './scoring/rank.ts';
export { spellingOf } from './scoring/spelling.ts';
