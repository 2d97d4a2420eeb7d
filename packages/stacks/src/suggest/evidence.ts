import { comparable, type FieldName, nameKey, readInvoice, similarity } from '@dpq/invoices';
import type { PageSigns } from './page-signs.ts';

export const CUT_REASONS = [
  'separator',
  'blankPage',
  'pageNumber',
  'sender',
  'number',
  'date',
  'opening',
] as const;
export type CutReason = (typeof CUT_REASONS)[number];

/** A positive weight speaks for a new document, and a negative one against. */
export type Evidence = [reason: CutReason, weight: number];

/** The pages of the document so far, the pages without text that follow them, and the page to be judged. */
export interface Boundary {
  before: PageSigns[];
  between: PageSigns[];
  page: PageSigns;
}

type Identity = Partial<Record<FieldName, string>>;

/** A value that is less likely than this is no evidence. */
const LIKELY = 0.5;
/** Two scans of one name may differ in a character. */
const SAME_NAME = 0.8;
/** A shorter number stands on any page by chance. */
const MIN_DISTINCT_LENGTH = 4;

const identities = new WeakMap<PageSigns, Identity>();

/** Who a page is from, with its number and date. This takes as long as reading an invoice. */
function identityOf(page: PageSigns): Identity {
  if (!identities.has(page)) {
    const readings = Object.entries(readInvoice({ elements: page.elements, xml: [] }).fields);
    const likely = readings.filter(([, { value, confidence }]) => value !== null && confidence >= LIKELY);
    identities.set(page, Object.fromEntries(likely.map(([name, { value }]) => [name, value])));
  }
  return identities.get(page)!;
}

/** Letters that OCR takes for digits are counted as those digits. */
const asScanned = (text: string): string =>
  comparable(text).replace(/[oilsb]/g, (letter) => '01158'.charAt('oilsb'.indexOf(letter)));

/** How much a page looks like the first of a letter or an invoice. */
function openingOf({ hasSalutation, heading, hasAddress, isDated }: PageSigns): number {
  return (hasSalutation ? 2 : 0) + (heading ? 1.5 : 0) + (hasAddress ? 1 : 0) + (isDated ? 0.5 : 0);
}

/** A dated page with a total or with closing words can be a whole document, whatever it calls itself. */
const opens = (page: PageSigns): boolean => openingOf(page) >= 1.5 || (page.isDated && page.closes);

function bySeparators({ between, page }: Boundary): Evidence[] {
  if (between.some(({ kind }) => kind === 'separator') || page.hasSerialNumber)
    return [['separator', Infinity]];
  const blank = between.filter(({ kind }) => kind === 'blank');
  if (blank.length === 0) return [];
  // A scanner that takes both sides gives the empty back of a sheet an even number.
  const isSheet = blank.some((each) => each.page % 2 === 1);
  return [['blankPage', isSheet ? 4 : 1.5]];
}

function byPageNumbers({ before, page: { counter, page } }: Boundary): Evidence[] {
  const [first, previous] = [before[0]!, before.at(-1)!.counter];
  const hasEnded = previous !== undefined && previous.page === previous.of;
  if (!counter) {
    if (previous?.of === undefined) return [];
    return [['pageNumber', hasEnded ? 2 : -3]];
  }
  if (counter.page === 1) {
    // A report starts to count after its cover and its contents.
    if (!opens(first) && previous?.of === undefined) return [];
    return [['pageNumber', (counter.of ? 3 : 1.5) + (hasEnded ? 2 : 0)]];
  }
  const expected = previous ? [previous.page + 1] : [before.length + 1, page - first.page + 1];
  return [['pageNumber', expected.includes(counter.page) && !hasEnded ? -8 : -2]];
}

function byWording({ before, page }: Boundary): Evidence[] {
  const greetsAgain = page.hasSalutation && before.some(({ hasSalutation }) => hasSalutation);
  const hasClosed = before.some(({ closes }) => closes);
  return [
    ['opening', openingOf(page)],
    ['opening', greetsAgain ? 1.5 : 0],
    ['opening', hasClosed && opens(page) ? 1 : 0],
    ['opening', page.continues ? -4 : 0],
    ['opening', page.isEnclosure ? -6 : 0],
  ];
}

function byNumber({ before, page }: Boundary): number {
  const first = before[0]!;
  const [earlier, own] = [identityOf(first).number, identityOf(page).number];
  const shows = ({ text }: PageSigns, number: string): boolean =>
    number.length >= MIN_DISTINCT_LENGTH && asScanned(text).includes(asScanned(number));
  // A reminder or a credit note names the invoice that it is about.
  const isOtherKind = Boolean(first.heading && page.heading && first.heading !== page.heading);
  if (earlier && own && asScanned(earlier) === asScanned(own)) return isOtherKind ? 0 : -6;
  if (own && shows(first, own) && !isOtherKind) return -2;
  if (earlier && shows(page, earlier) && !isOtherKind) return -2;
  if (!own || !page.heading) return 0;
  return earlier ? 3 : 1.5;
}

function isSameSender(first: PageSigns, page: PageSigns): boolean | undefined {
  const [earlier, own] = [identityOf(first), identityOf(page)];
  const shared = (['vatId', 'iban'] as const).filter((name) => earlier[name] && own[name]);
  if (shared.some((name) => earlier[name] === own[name])) return true;
  const [earlierName, ownName] = [nameKey(earlier.seller ?? ''), nameKey(own.seller ?? '')];
  if (earlierName && ownName && similarity(earlierName, ownName) >= SAME_NAME) return true;
  // A name that stands on both pages may be the sender of one and the addressee of the other, or be misread.
  const isNew =
    (ownName !== '' && !first.text.includes(ownName)) ||
    (earlierName !== '' && !page.text.includes(earlierName));
  return isNew || shared.length > 0 ? false : undefined;
}

function byIdentity(boundary: Boundary): Evidence[] {
  const { before, page } = boundary;
  const first = before[0]!;
  if (!opens(page)) return [];
  const evidence: Evidence[] = [['number', byNumber(boundary)]];
  if (!opens(first)) return evidence;

  const sameSender = isSameSender(first, page);
  if (sameSender !== undefined) evidence.push(['sender', sameSender ? -0.5 : 2]);
  const [earlier, own] = [identityOf(first).date, identityOf(page).date];
  if (earlier && own && earlier !== own) evidence.push(['date', 1]);
  // Further pages often repeat the letterhead with its date.
  if (earlier && earlier === own && sameSender && !page.hasSalutation) evidence.push(['date', -1]);
  return evidence;
}

export function evidenceAt(boundary: Boundary): Evidence[] {
  return [bySeparators, byPageNumbers, byWording, byIdentity].flatMap((weigh) => weigh(boundary));
}
