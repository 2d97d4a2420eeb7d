import type { ParseFormat } from '../../format.ts';
import { passwordProtected } from '../shared/refusals.ts';

export const parse: ParseFormat = () => {
  throw passwordProtected();
};
