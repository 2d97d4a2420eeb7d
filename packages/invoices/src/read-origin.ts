import type { Element, Extraction } from '@dpq/extraction';
import type { Party, ReadingContext } from './context.ts';
import { readEInvoice } from './e-invoice/read-e-invoice.ts';
import { decide } from './fields/decide.ts';
import { MISSING, type Reading } from './invoice.ts';
import { hasLabel, type Sheet, toSheet } from './layout/sheet.ts';
import { readingOf } from './read-layout.ts';
import { toDate } from './values/dates.ts';
import { comparable, fold } from './values/fold.ts';
import { domainName, findDomains, hasIbanChecksum } from './values/identifiers.ts';
import { nameKey } from './values/names.ts';

/** Who a document is from. `names` holds every likely spelling, the likeliest first. */
export interface Sender extends Party {
  /** The likeliest name, with its probability. */
  name: Reading;
  /** The digits of its tax, register and telephone numbers, by which a till receipt can be recognised. */
  numbers: readonly string[];
}

export interface Origin {
  sender: Sender;
  /** The day on which it was written or issued. */
  date: Reading;
}

const MAX_OF_EACH = 5;
/** Below these probabilities a value is left out. A wrong account would join two senders, so it takes more. */
const LIKELY = { seller: 0.15, vatId: 0.5, iban: 0.5 };
/** Who a mail is from can be forged, and it may only pass on somebody else's document. */
const OF_A_HEADER = 0.9;
const MAIL_TYPES = ['message/rfc822', 'application/vnd.ms-outlook'];
const NUMBER = /\d(?:[ ./()-]{0,3}\d){5,15}/g;

const distinct = (values: readonly (string | null | undefined)[], own: readonly string[] = []): string[] =>
  [...new Set(values)]
    .filter((value): value is string => Boolean(value) && !own.includes(value ?? ''))
    .slice(0, MAX_OF_EACH);

function numbersOf(sheet: Sheet): string[] {
  const rows = sheet.rows.filter(
    (row) => hasLabel(row, 'taxId', 'register', 'contact') && row.ibans.length === 0,
  );
  const found = rows.flatMap(({ folded, labels }) =>
    labels
      .filter(({ value }) => value === 'taxId' || value === 'register' || value === 'contact')
      .filter(({ start }) => !/(?:ihre?|your|votre|uw) $/.test(folded.slice(0, start)))
      .map(({ end }) =>
        /^\D{0,12}\d[^\ta-z]*/.exec(folded.slice(end))?.[0].match(NUMBER)?.[0].replace(/\D/g, ''),
      ),
  );
  return distinct(found);
}

function headerOf(elements: readonly Element[], name: string): string | undefined {
  const header = elements.find(({ type, part }) => type === 'Header' && part === undefined);
  return header?.text
    .split('\n')
    .find((line) => line.startsWith(`${name}: `))
    ?.slice(name.length + 2);
}

const stated = (value: string | null | undefined, confidence: number): Reading | undefined =>
  value ? { ...MISSING, value, confidence, source: 'builtin' } : undefined;

/** The sender and the date of any document: an invoice, a letter or a mail. The tenant's own identifiers are left out. */
export function readOrigin(
  { elements, xml, mediaType }: Pick<Extraction, 'elements' | 'xml'> & { mediaType?: string },
  context: ReadingContext = {},
): Origin {
  const { own } = context;
  const electronic = readEInvoice(xml)?.fields;
  const sheet = toSheet(elements);
  const decision = decide(sheet, context, ['seller', 'buyer', 'vatId', 'iban', 'number', 'date']);
  const likely = (choice: 'seller' | 'vatId' | 'iban'): string[] =>
    electronic
      ? []
      : (decision.ranked[choice] ?? []).flatMap(({ value, probability }) =>
          probability >= LIKELY[choice] ? [value] : [],
        );

  const from = MAIL_TYPES.includes(mediaType ?? '') ? headerOf(elements, 'From') : undefined;
  const read = readingOf(decision, 'seller');
  // A mail with an attachment is about that attachment, if its sender is clear.
  const isAttached =
    from !== undefined && read.confidence >= 0.7 && elements.some(({ part }) => part !== undefined);
  const byMail = from !== undefined && !isAttached;
  const name =
    electronic?.seller ?? (byMail ? stated(from.replace(/ <.*/, ''), OF_A_HEADER) : undefined) ?? read;
  const sent = byMail ? stated(toDate(headerOf(elements, 'Date')), 0.99) : undefined;
  const printed = sheet.rows.flatMap((row) => (/^(?:to|cc):/.test(row.folded) ? [] : row.domains));
  const domains = byMail
    ? findDomains(fold(from))
    : printed.filter(({ value }) => !from?.includes(value) || isOfName(value, read));

  return {
    sender: {
      name,
      names: distinct([name.value, ...(byMail ? [] : likely('seller'))]),
      vatIds: distinct([electronic?.vatId.value, ...likely('vatId')], own?.vatIds),
      ibans: distinct([electronic?.iban.value, ...likely('iban')], own?.ibans).filter(hasIbanChecksum),
      domains: distinct(
        domains.map(({ value }) => value),
        own?.domains,
      ),
      numbers: byMail ? [] : numbersOf(sheet),
    },
    date: electronic?.date ?? sent ?? readingOf(decision, 'date'),
  };
}

/** Whether the domain of a mail's sender is that of the firm whose document it carries. */
function isOfName(domain: string, name: Reading): boolean {
  return nameKey(name.value ?? '').startsWith(comparable(domainName(domain)).slice(0, 5));
}
