import type { Element } from '@dpq/extraction';
import { comparable } from '@dpq/invoices';
import { cleanText } from '@dpq/runtime';
import { lettersOf, spellingOf } from './names.ts';

const MAX_LENGTH = 100;
/** A heading stands near the top. */
const FIRST_ELEMENTS = 15;

const LABELLED = /^(?:subject|re|betreff|betrifft|betr\.|objet|onderwerp|asunto|oggetto) ?: *(\S.*)/i;
const SALUTATION =
  /^(?:dear|sehr geehrte[r]?|liebe[r]?|guten tag|madame|monsieur|geachte|beste|estimad[oa]s?|gentil[ei]|egregi[oa]?)\b/i;
/** Amounts, dates, postcodes, addresses and numbered sections. */
const NO_HEADING = /\d[.,]\d\d\b|\b\d{5}\b|\d{1,2}\.? \p{L}+ \d{4}|@|www\.|^§|^\d+\.? /u;

export interface SubjectClues {
  /** The sender's and the tenant's, which head a page without being its subject. */
  names: readonly string[];
  /** The number of an invoice. */
  number?: string | null | undefined;
}

/** What a document calls itself, in its own words: a mail's subject, or a heading such as `Invoice 2025-17`. */
export function findSubject(elements: readonly Element[], { names, number }: SubjectClues): string | null {
  const lines = elements
    .slice(0, FIRST_ELEMENTS)
    .flatMap(({ type, text }) => text.split(/[\n\t]/, 20).map((line) => ({ type, text: line.trim() })));
  const spellings = names.map(spellingOf).filter(Boolean);
  const isName = (text: string): boolean => {
    const letters = lettersOf(text);
    return spellings.some((name) => letters.startsWith(name) || name.includes(letters));
  };
  const isHeading = (text: string): boolean =>
    text.length <= MAX_LENGTH &&
    /\p{L}{4}/u.test(text) &&
    !isName(text) &&
    !NO_HEADING.test(text.replace(number ?? '', ''));

  const labelled = lines.map(({ text }) => LABELLED.exec(text)?.[1]).find(Boolean);
  const titles = lines
    .filter(({ type, text }) => type === 'Title' && isHeading(text))
    .map(({ text }) => text);
  const beforeSalutation = lines[lines.findIndex(({ text }) => SALUTATION.test(text)) - 1]?.text;
  const subject = number
    ? (titles.find((title) => comparable(title).includes(comparable(number))) ?? number)
    : (labelled ?? titles[0] ?? (beforeSalutation && isHeading(beforeSalutation) ? beforeSalutation : null));
  return subject && cleanText(subject.replace(/\s+/g, ' '), MAX_LENGTH);
}
