import type { FieldDefinition } from '@dpq/invoices';
import type { Flow } from '../text/flow.ts';
import { findPhrase, spellingOf } from '../text/phrases.ts';
import type { Candidate } from '../values/candidates.ts';

/** People print these without a label, since their form says what they are. */
const CONTACTS = [
  { names: /^email(?:add?ress?e?)?$/, pattern: /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+/g },
  {
    names: /^(?:(?:tele)?phone(?:number)?|telefon(?:nummer)?)$/,
    pattern: /(?<!\w)\+\d(?:[ ()/-]{0,3}\d){7,14}/g,
  },
];
const MAX_CONTACTS = 3;

/** The form of a field's values, if its name says that it holds a mail address or a phone number. */
export function patternOf({ type, name }: FieldDefinition): RegExp | undefined {
  return CONTACTS.find(({ names }) => type === 'text' && names.test(spellingOf(name)))?.pattern;
}

export function contactsIn(flow: Flow, pattern: RegExp): Candidate[] {
  return flow.sheet.rows
    .flatMap(({ cells }) => cells.flatMap(({ value }) => value.match(pattern) ?? []))
    .slice(0, MAX_CONTACTS)
    .flatMap((value) =>
      findPhrase(flow, value)
        .slice(0, 1)
        .map((span) => ({ ...span, value })),
    );
}
