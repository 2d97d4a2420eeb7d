import { isDeepStrictEqual } from 'node:util';
import { type ApprovedValues, type FieldsResult, valuesOf } from '@dpq/fields';
import { lineValues } from '@dpq/invoices';

/** All that an approval covers, by name: every value that an export or the API hands on. */
export type CoveredValues = Record<string, unknown>;

export function coveredValues(result: FieldsResult, docType: string | null): CoveredValues {
  return { ...valuesOf(result), lines: result.lines.map(lineValues), taxes: result.taxes, docType };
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
