import { isDeepStrictEqual } from 'node:util';
import type { ApprovedValues } from '@dpq/fields';
import { lineValues, type Result } from '@dpq/invoices';

/** All that an approval covers, by name: every value that an export or the API hands on. */
export type CoveredValues = Record<string, unknown>;

export function coveredValues({ fields, lines, taxes }: Result, docType: string | null): CoveredValues {
  const values = Object.entries(fields).map(([name, { value }]) => [name, value] as const);
  return { ...Object.fromEntries(values), lines: lines.map(lineValues), taxes, docType };
}

export interface ChangesSinceApproval {
  changedFields: string[];
  approvedValues: ApprovedValues;
}

/** Adds the step from `before` to `after` to the changes so far. A field that is back at its approved value drops out. */
export function addChanges(
  soFar: ChangesSinceApproval,
  before: CoveredValues,
  after: CoveredValues,
): ChangesSinceApproval {
  const names = new Set(soFar.changedFields);
  const approvedValues = { ...soFar.approvedValues };
  for (const name of Object.keys({ ...before, ...after })) {
    const [was, is] = [before[name] ?? null, after[name] ?? null];
    if (isDeepStrictEqual(was, is)) continue;
    if (!names.has(name)) {
      names.add(name);
      if (was === null || typeof was === 'string') approvedValues[name] = was;
    } else if (approvedValues[name] === is) {
      names.delete(name);
      delete approvedValues[name];
    }
  }
  return { changedFields: [...names], approvedValues };
}
