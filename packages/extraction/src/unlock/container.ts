import type { Budget } from '../budget.ts';

/** Beyond the depth at which clamd reports its own limit, so that no file is too deep for a search of ours alone. */
export const MAX_SCAN_DEPTH = 20;

/** Is shown each file in a container. */
export interface MemberVisitor {
  readonly budget: Budget;
  /** Whether a file that starts with these bytes is worth unpacking. */
  wants(start: Buffer): Promise<boolean>;
  /** Resolves to true if the file will be scanned separately, so that it may be blanked in its container. */
  visit(file: Buffer): Promise<boolean>;
}

/**
 * Gives a copy of a container in which the files that the visitor accepted are overwritten with zeros and all
 * else is unchanged. Gives nothing if it accepted none.
 */
export type BlankMembers = (container: Buffer, visitor: MemberVisitor) => Promise<Buffer | undefined>;
