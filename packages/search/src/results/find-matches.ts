import { derivedForms } from '../analysis/forms.ts';
import { containsPart } from '../analysis/fragments.ts';
import { type Token, tokenize } from '../analysis/tokens.ts';
import { leavesOf } from '../query/expression.ts';
import type { Query } from '../query/parse-query.ts';
import { formsOf } from '../query/term-forms.ts';
import type { Term } from '../query/terms.ts';

export interface Match {
  start: number;
  end: number;
  /** Which of the query's terms matched. */
  term: number;
}

type Range = Omit<Match, 'term'>;

/** Tests the forms of a word in a text, of which the first is the one written. */
function wordTest(term: Term): (forms: string[]) => boolean {
  const wanted = formsOf(term);
  if (term.match === 'prefix')
    return (forms) => forms.some((form) => wanted.some((start) => form.startsWith(start)));
  if (term.match === 'infix') {
    return ([written, ...derived]) =>
      wanted.some((part) => containsPart(written!, part) || derived.some((form) => form.startsWith(part)));
  }
  const isWanted = new Set(wanted);
  if (term.match === 'exact') return ([written]) => isWanted.has(written!);
  return (forms) => forms.some((form) => isWanted.has(form));
}

/** As many as fit a snippet. They bound the work on a text and a query that repeat one word. */
const MAX_TERMS_MARKED = 20;
const MAX_MATCHES_PER_TERM = 30;

function findPhrase(phrase: string[], tokens: Token[]): Range[] {
  const relevant = tokens.filter((token) => phrase.includes(token.text));
  const at = new Map(relevant.map((token) => [`${token.position} ${token.text}`, token]));
  const found: Range[] = [];
  for (const first of relevant.filter((token) => token.text === phrase[0])) {
    const wordAt = (index: number): Token | undefined => at.get(`${first.position + index} ${phrase[index]}`);
    if (!phrase.every((_, index) => wordAt(index))) continue;
    found.push({ start: first.start, end: wordAt(phrase.length - 1)!.end });
    if (found.length === MAX_MATCHES_PER_TERM) break;
  }
  return found;
}

function isWithin(inner: Range, outer: Range): boolean {
  const isShorter = inner.end - inner.start < outer.end - outer.start;
  return isShorter && inner.start >= outer.start && inner.end <= outer.end;
}

/** `Versicherung` matches all of `Kfz-Versicherung` too, and should mark only itself. */
function innermost(ranges: Range[]): Range[] {
  return ranges.filter((outer) => !ranges.some((inner) => isWithin(inner, outer)));
}

/** Gives a function that finds where a query matches in a text, by the rules of the index, in text order. */
export function matchFinder({ words }: Query): (text: string) => Match[] {
  const terms = [...new Set(leavesOf(words))].filter(({ excluded }) => !excluded).slice(0, MAX_TERMS_MARKED);
  const tests = terms.map(wordTest);
  return (text) => {
    const tokens = tokenize(text);
    const formsOfTokens = tokens.map((token) => [token.text, ...derivedForms(token)]);
    return terms
      .flatMap(({ phrase }, term) => {
        const matching = tokens.filter((_, index) => tests[term]!(formsOfTokens[index]!));
        const ranges = [
          ...innermost(matching.slice(0, MAX_MATCHES_PER_TERM)),
          ...(phrase ? findPhrase(phrase, tokens) : []),
        ];
        return ranges.map(({ start, end }) => ({ start, end, term }));
      })
      .sort((a, b) => a.start - b.start || b.end - a.end);
  };
}
