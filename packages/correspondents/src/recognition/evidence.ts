import { type Extraction, MEDIA_TYPES } from '@dpq/extraction';
import { excerpt, type Party, type Sender, textOf } from '@dpq/invoices';
import { lettersOf, spellingOf } from '../names.ts';

/** What a document shows of its sender. */
export interface Evidence {
  /** The likeliest name. Null if there is none, or if it is the tenant's own. */
  name: string | null;
  confidence: number;
  /** Less likely readings of the name. */
  otherNames: string[];
  /** Where a person has corrected the name: what had been read in its place. */
  misreadName?: string | undefined;
  vatId: string | null;
  iban: string | null;
  domains: string[];
  /** Tax, register and telephone numbers. */
  numbers: string[];
  /** The start and the end of its text, in the form of `spellingOf`. */
  letters: string;
  isMail: boolean;
}

/** The most confidence that a name from OCR gets. Up to this, a name may have a wrong letter. */
export const MAYBE_MISSPELT = 0.8;

const HEAD_CHARACTERS = 1500;
const TAIL_CHARACTERS = 1000;
const MAIL_TYPES: string[] = [MEDIA_TYPES.eml, MEDIA_TYPES.msg];

export function evidenceOf(
  { elements, mediaType, method }: Pick<Extraction, 'elements' | 'mediaType' | 'method'>,
  sender: Sender,
  own: Party,
): Evidence {
  const ownNames = new Set(own.names.map(spellingOf));
  const names = sender.names.filter((name) => spellingOf(name) !== '' && !ownNames.has(spellingOf(name)));
  const name = names.find((each) => each === sender.name.value) ?? null;
  const most = method === 'text' || sender.name.source === 'xml' ? 1 : MAYBE_MISSPELT;
  return {
    name,
    confidence: name === null ? 0 : Math.min(most, sender.name.confidence),
    otherNames: names.filter((each) => each !== name),
    vatId: sender.vatIds[0] ?? null,
    iban: sender.ibans[0] ?? null,
    domains: [...sender.domains],
    numbers: [...sender.numbers],
    letters: lettersOf(textOf(excerpt(elements, HEAD_CHARACTERS, TAIL_CHARACTERS))),
    isMail: MAIL_TYPES.includes(mediaType),
  };
}

/** Fields that are surer than the sender's first reading. Null says that the document has no such value. */
export type SurerFields = Partial<Record<'seller' | 'vatId' | 'iban', string | null>>;

/** The evidence as the fields correct it. */
export function withFields(evidence: Evidence, fields: SurerFields, own: Party): Evidence {
  const { seller, vatId = evidence.vatId, iban = evidence.iban } = fields;
  const corrected = {
    ...evidence,
    vatId: own.vatIds.includes(vatId ?? '') ? null : vatId,
    iban: own.ibans.includes(iban ?? '') ? null : iban,
  };
  if (!seller || spellingOf(seller) === '') return corrected;
  if (own.names.some((name) => spellingOf(name) === spellingOf(seller))) {
    return { ...corrected, name: null, confidence: 0, otherNames: [] };
  }
  const isMisread = evidence.name !== null && spellingOf(evidence.name) !== spellingOf(seller);
  const misreadName = isMisread ? evidence.name! : undefined;
  return { ...corrected, name: seller, confidence: 1, otherNames: [], misreadName };
}

export type KeyKind = 'vat' | 'iban' | 'domain' | 'number' | 'name' | 'misread';

export const keyOf = (kind: KeyKind, value: string): string => `${kind}:${value.slice(0, 200)}`;

export function identifiersOf({ vatId, iban, domains, numbers }: Evidence): [KeyKind, string][] {
  const all = { vat: vatId ? [vatId] : [], iban: iban ? [iban] : [], domain: domains, number: numbers };
  return (['vat', 'iban', 'domain', 'number'] as const).flatMap((kind) =>
    all[kind].map((value): [KeyKind, string] => [kind, keyOf(kind, value)]),
  );
}

/** The keys to store with the document, by which its sender's next one is recognised. */
export function keysToStore(evidence: Evidence): string[] {
  const { name, misreadName, letters } = evidence;
  const keys = identifiersOf(evidence).map(([, key]) => key);
  if (name) keys.push(keyOf('name', spellingOf(name)));
  // What was misread can be a heading that other senders print too. It stands for the name only where that is not printed.
  if (name && misreadName)
    keys.push(keyOf(letters.includes(spellingOf(name)) ? 'misread' : 'name', spellingOf(misreadName)));
  return [...new Set(keys)];
}

export function keysToLookUp(evidence: Evidence): string[] {
  const spellings = [evidence.name ?? [], evidence.otherNames].flat().map(spellingOf);
  const names = spellings.flatMap((spelling) => [keyOf('name', spelling), keyOf('misread', spelling)]);
  return [...new Set([...identifiersOf(evidence).map(([, key]) => key), ...names])];
}
