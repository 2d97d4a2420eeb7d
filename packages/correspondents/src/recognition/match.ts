import { editDistance, similarity } from '@dpq/invoices';
import { spellingOf } from '../names.ts';
import { type Evidence, identifiersOf, keyOf, type KeyKind, MAYBE_MISSPELT } from './evidence.ts';

/** A correspondent that a document may be from. */
export interface Candidate {
  id: string;
  nameKey: string;
  nameSource: 'person' | 'learned' | 'read';
  nameConfidence: number;
  /** The keys of its latest documents, once for each that has them. */
  keys: string[];
}

/** An earlier document that has one of the keys. */
export interface Hit {
  key: string;
  correspondentId: string;
  confirmed: boolean;
}

export interface Match {
  correspondent: Candidate;
  points: number;
  byName: boolean;
  byVatId: boolean;
  /** By a VAT id, an IBAN, a domain or a number. */
  byIdentifier: boolean;
}

/**
 * Each kind of evidence is enough alone. What speaks against a candidate outweighs the weaker kinds: a different
 * name outweighs a printed domain, which may be that of the billing software, and a different VAT id outweighs a
 * namesake, or the IBAN of a factoring bank. A different name and domain together outweigh even a VAT id, which
 * is then the buyer's.
 */
const POINTS = { vat: 6, iban: 5, mailDomain: 5, name: 4, misspelt: 3, domain: 3, number: 3, hint: 2 };
const AGAINST = { name: 2, nameAndDomain: 4, vat: 4 };
const ENOUGH = 3;

/** From this confidence on, a name that is not the candidate's speaks against it. */
const SURE_NAME = 0.7;
const MIN_SIMILARITY = 0.88;
/** Two VAT ids that differ in no more characters may be one that was misread. */
const MAX_MISREAD_CHARACTERS = 2;

/** A candidate's share of a key. One that several correspondents have says less about each. */
function shareOf(key: string, { id }: Candidate, hits: readonly Hit[]): number {
  const all = hits.filter((hit) => hit.key === key);
  const confirmed = all.filter((hit) => hit.confirmed);
  // People decide whose a VAT id or a name is. An account, a domain or a number can really be shared.
  const counted = confirmed.length > 0 && /^(?:vat|name):/.test(key) ? confirmed : all;
  const holders = new Set(counted.map((hit) => hit.correspondentId));
  return holders.has(id) ? 1 / holders.size : 0;
}

function namePoints(evidence: Evidence, candidate: Candidate, hits: readonly Hit[]): number {
  const isPrinted = evidence.letters.includes(candidate.nameKey);
  const pointsOf = (name: string, mayBeMisspelt: boolean): number => {
    const spelling = spellingOf(name);
    if (spelling === candidate.nameKey) return POINTS.name;
    return Math.max(
      POINTS.name * shareOf(keyOf('name', spelling), candidate, hits),
      shareOf(keyOf('misread', spelling), candidate, hits) > 0 && isPrinted ? POINTS.name : 0,
      mayBeMisspelt && similarity(spelling, candidate.nameKey) >= MIN_SIMILARITY ? POINTS.misspelt : 0,
    );
  };
  const mayBeMisspelt = Math.min(evidence.confidence, candidate.nameConfidence) <= MAYBE_MISSPELT;
  // A less likely reading is enough only for a name that a person has given.
  const mostForOthers = candidate.nameSource === 'read' ? POINTS.hint : ENOUGH;
  return Math.max(
    evidence.name === null ? 0 : pointsOf(evidence.name, mayBeMisspelt),
    ...evidence.otherNames.map((name) => Math.min(mostForOthers, pointsOf(name, mayBeMisspelt))),
  );
}

function hasAnotherName({ name, confidence, isMail, letters }: Evidence, { nameKey }: Candidate): boolean {
  // A firm's mails come under the names of its people.
  if (name === null || confidence < SURE_NAME || isMail) return false;
  const spelling = spellingOf(name);
  return !letters.includes(nameKey) && !nameKey.startsWith(spelling) && similarity(spelling, nameKey) < 0.7;
}

const keysOf = ({ keys }: Candidate, kind: KeyKind): string[] =>
  keys.filter((key) => key.startsWith(keyOf(kind, '')));

function hasAnotherVatId({ vatId }: Evidence, candidate: Candidate): boolean {
  const known = keysOf(candidate, 'vat');
  if (vatId === null || known.length === 0) return false;
  return known.every((key) => editDistance(key, keyOf('vat', vatId)) > MAX_MISREAD_CHARACTERS);
}

/** One file that holds two firms' invoices must not give the second firm's documents to the first for good. */
function isStray(kind: KeyKind, key: string, candidate: Candidate, hits: readonly Hit[]): boolean {
  const known = keysOf(candidate, kind);
  const own = hits.filter((hit) => hit.key === key && hit.correspondentId === candidate.id);
  return (
    (kind === 'vat' || kind === 'iban') &&
    own.length === 1 &&
    !own[0]!.confirmed &&
    known.some((other) => other !== key)
  );
}

function weigh(evidence: Evidence, candidate: Candidate, hits: readonly Hit[]): Match {
  const name = namePoints(evidence, candidate, hits);
  const isNamedOtherwise = name === 0 && hasAnotherName(evidence, candidate);
  const counted = identifiersOf(evidence).filter(
    ([kind, key]) => !(isNamedOtherwise && isStray(kind, key, candidate, hits)),
  );
  const best = (wanted: KeyKind): number =>
    Math.max(0, ...counted.map(([kind, key]) => (kind === wanted ? shareOf(key, candidate, hits) : 0)));
  const byVatId = best('vat') > 0;
  const identifiers =
    POINTS.vat * best('vat') +
    POINTS.iban * best('iban') +
    (evidence.isMail ? POINTS.mailDomain : POINTS.domain) * best('domain') +
    POINTS.number * best('number');
  const hasAnotherDomain =
    evidence.domains.length > 0 && keysOf(candidate, 'domain').length > 0 && best('domain') === 0;
  const againstName = hasAnotherDomain ? AGAINST.nameAndDomain : AGAINST.name;
  const against =
    (isNamedOtherwise ? againstName : 0) +
    (!byVatId && hasAnotherVatId(evidence, candidate) ? AGAINST.vat : 0);
  const points = identifiers + name - against;
  return { correspondent: candidate, points, byName: name >= ENOUGH, byVatId, byIdentifier: identifiers > 0 };
}

/** The candidates with enough evidence, the best first. `hits` are in the order of their weight, which settles a tie. */
export function rankCandidates(
  evidence: Evidence,
  candidates: readonly Candidate[],
  hits: readonly Hit[],
): Match[] {
  const firstHit = ({ correspondent }: Match): number => {
    const index = hits.findIndex((hit) => hit.correspondentId === correspondent.id);
    return index < 0 ? hits.length : index;
  };
  return candidates
    .map((candidate) => weigh(evidence, candidate, hits))
    .filter(({ points }) => points >= ENOUGH)
    .sort((a, b) => b.points - a.points || firstHit(a) - firstHit(b));
}
