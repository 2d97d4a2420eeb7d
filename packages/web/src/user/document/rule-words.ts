import { t } from '@lingui/core/macro';
import { OMISSION_REASONS } from '../../shared/audit/labels.ts';
import type { Schemas } from '../api.ts';
import { fieldNameOf } from '../fields/field-names.ts';

const TARGETS = new Map([
  ['docType', t`Type`],
  ['correspondent', t`Correspondent`],
  ['documentDate', t`Date`],
  ['folder', t`Folder`],
  ['title', t`Title`],
  ['tags', t`Tags`],
  ['visibility', t`Visibility`],
  ['shareWith', t`Sharing`],
]);

/** What a rule changes, such as `folder` or `field.dueDate`. */
export const nameOfTarget = (target: string): string =>
  TARGETS.get(target) ?? fieldNameOf(target.replace(/^field\./, ''));

export const describeOmission = ({ target, reason }: Schemas['RuleOmission']): string =>
  `${nameOfTarget(target)}: ${OMISSION_REASONS[reason]}`;

/** The facts of an event in which a rule or learning has filed a document. */
export function describeFiling(facts: Record<string, unknown>): string[] {
  const { fields = [], omissions = [] } = facts as { fields?: string[]; omissions?: string[] };
  const leftOut = omissions.map((omission) => {
    const [target, reason] = omission.split(':');
    return describeOmission({ target, reason } as Schemas['RuleOmission']);
  });
  return fields.length > 0 ? [fields.map(nameOfTarget).join(', '), ...leftOut] : leftOut;
}
