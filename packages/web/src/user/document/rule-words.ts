import { humanize } from '../../shared/display/format.ts';
import type { Schemas } from '../api.ts';

const TARGETS: Record<string, string> = { docType: 'Type', shareWith: 'Sharing' };

const REASONS: Record<Schemas['RuleOmission']['reason'], string> = {
  SET_BY_PERSON: 'a person has chosen otherwise',
  NO_RIGHT: "the rule's author may not share this document",
  NO_VALUE: 'the document lacks a value for the template',
  UNFIT_VALUE: 'the value does not fit',
  GONE: 'what the rule names is gone',
};

/** What a rule changes, such as `folder` or `field.dueDate`. */
export const nameOfTarget = (target: string): string =>
  TARGETS[target] ?? humanize(target.replace(/^field\./, ''));

export const describeOmission = ({ target, reason }: Schemas['RuleOmission']): string =>
  `${nameOfTarget(target)}: ${REASONS[reason]}`;

/** The facts of an event in which a rule or learning has filed a document. */
export function describeFiling(facts: Record<string, unknown>): string[] {
  const { fields = [], omissions = [] } = facts as { fields?: string[]; omissions?: string[] };
  const leftOut = omissions.map((omission) => {
    const [target, reason] = omission.split(':');
    return describeOmission({ target, reason } as Schemas['RuleOmission']);
  });
  return fields.length > 0 ? [fields.map(nameOfTarget).join(', '), ...leftOut] : leftOut;
}
