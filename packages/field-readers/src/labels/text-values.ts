import { type Flow, isSalutation, isWord, sentenceEnd, type Span, textIn, type Token } from '../text/flow.ts';
import { FIGURES } from '../text/words.ts';
import type { Candidate } from '../values/candidates.ts';

const MAX_TOKENS = 25;

function toCandidate(flow: Flow, span: Span): Candidate | undefined {
  const hasWords = flow.tokens.slice(span.from, span.to).some(isWord);
  return hasWords && span.to - span.from <= MAX_TOKENS ? { ...span, value: textIn(flow, span) } : undefined;
}

/** The text of a cell, up to a separator or to the next label with its colon. */
export function textAfter(
  flow: Flow,
  { from, to }: Span,
  labelStarts: ReadonlySet<number>,
): Candidate | undefined {
  const { tokens } = flow;
  const colon = tokens.slice(from, to).findIndex(({ key }) => key === ':');
  let end = from;
  while (end < to && !/^[;·|]$/.test(tokens[end]!.key) && !(end < from + colon && labelStarts.has(end)))
    end += 1;
  return toCandidate(flow, { from, to: tokens[end - 1]?.key === ',' ? end - 1 : end });
}

const COPULA = /^(?:is|are|ist|sind|lautet|betragt)$/;

/** What a sentence says that the label is, or the identifier right after it: `under policy no. AB-123`. */
export function textInSentence(flow: Flow, label: Span): Candidate | undefined {
  const { tokens } = flow;
  const from = tokens[label.to]!.key === '.' ? label.to + 1 : label.to;
  if (tokens[from]!.key === FIGURES) return toCandidate(flow, { from, to: from + 1 });
  if (from > label.to || !COPULA.test(tokens[from]!.key)) return undefined;
  // `The tenant is liable for damage` names nobody, so a value begins with a capital, a figure or an amount in words.
  const isAmount = tokens[from]!.key === 'betragt';
  if (!isAmount && !/^[\p{Lu}\p{N}]/u.test(tokens[from + 1]!.text)) return undefined;
  return toCandidate(flow, { from: from + 1, to: sentenceEnd(flow, from + 1) });
}

/** What stands between a party's name and its role. */
const ROLE_OPENING = /^(?:[-("„“»,]|the|hereinafter|called|nachfolgend|nachstehend|im|folgenden|als|as)$/;

function isPartOfName(tokens: Token[], index: number): boolean {
  const { text } = tokens[index]!;
  if (text === '.') return (tokens[index - 1]?.text.length ?? 0) <= 4 && isPartOfName(tokens, index - 1);
  return (
    /^(?:\p{Lu}|&$|(?:von|van|de|mbH|eG|plc)$)/u.test(text) &&
    !/^(?:Between|Zwischen)$/.test(text) &&
    !isSalutation(tokens[index])
  );
}

/** The name before its role, as contracts give their parties: `Anna Schröder (Mieter)`. */
export function textBefore(flow: Flow, label: Span): Candidate | undefined {
  const { tokens } = flow;
  let to = label.from;
  while (ROLE_OPENING.test(tokens[to - 1]!.key)) to -= 1;
  const isRole = tokens
    .slice(to, label.from)
    .some(({ key }) => /^(?:[("„“»]|als|as|nachfolgend|hereinafter)$/.test(key));
  if (!isRole) return undefined;
  let from = to;
  while (isPartOfName(tokens, from - 1)) from -= 1;
  // After a house number, these words are the end of an address.
  return tokens[from - 1]!.key === FIGURES ? undefined : toCandidate(flow, { from, to });
}
