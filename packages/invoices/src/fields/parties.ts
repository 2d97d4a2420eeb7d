import type { Box } from '@dpq/extraction';
import { countryIn } from '../layout/countries.ts';
import { cellsFrom } from '../layout/neighbours.ts';
import { boxOf, cellAt, certaintyOf, heightOf } from '../layout/rows.ts';
import { hasLabel, type Occurrence, occurrences, type Sheet } from '../layout/sheet.ts';
import type { LabelKind } from '../layout/vocabulary.ts';
import { bucket, byPaper, type Candidate, legibility, when } from '../scoring/candidate.ts';
import { comparable, fold, type Found, overlap, similarity } from '../values/fold.ts';
import { domainName } from '../values/identifiers.ts';
import { isSameName, nameKey } from '../values/names.ts';
import { nameSpans } from './name-spans.ts';
import { COUNTRY, type NameSpan, POSTCODE, STREET, wordingOf } from './name-wording.ts';
import { perSheet, type State } from './state.ts';

const foldedOf = ({ row, found }: Occurrence): string => row.folded.slice(found.start, found.end);
const kindsIn = ({ row, found }: Occurrence): LabelKind[] =>
  row.labels.filter((label) => overlap(label, found)).map(({ value }) => value);

const isAddress = (folded: string): boolean =>
  POSTCODE.test(folded) || (STREET.test(folded) && /\d/.test(folded));
/** A name and its address in one line, as above the window of an envelope. */
const isSenderLine = (folded: string): boolean =>
  /^[^\d]{4,}[-•·|,].*\d.*\d{4}/.test(folded) && POSTCODE.test(folded);

const HEADINGS: LabelKind[] = [
  'seller',
  'buyer',
  'shipTo',
  'payee',
  'addressee',
  'staff',
  'bank',
  'operator',
];
const CLOSING = /gru(?:ß|ss)|regards|sincerely|faithfully|cordialement|groet|atentamente|saluti/;
const REGISTRATION = /^[\s(<]*(?:[a-z. :]{0,22})\d{5,}[- ]?[a-z]?\b/;

/** The label that heads the block in which something stands, such as `Bill to`. */
export function headingOver(
  sheet: Sheet,
  spot: Occurrence<Found<unknown>>,
  rows: number,
): LabelKind | undefined {
  const cells = cellsFrom(sheet, spot, -1).take(rows);
  // `Served by: Kim` has its name beside it. Only an addressee's block goes on under such a line.
  const heads = ({ row, found: cell }: Occurrence): LabelKind[] =>
    row.labels
      .filter((label) => overlap(label, cell) && HEADINGS.includes(label.value))
      .filter(
        ({ value, start, end }) =>
          ['buyer', 'shipTo', 'addressee'].includes(value) || cell.end - cell.start < end - start + 8,
      )
      .map(({ value }) => value);
  return cells.flatMap(heads).find(Boolean);
}

/** What stands before, after, above and below a name. */
function surroundingsOf(sheet: Sheet, span: NameSpan): string[] {
  const { row, found } = span;
  const label = row.labels.findLast(
    ({ end }) => end <= found.start && !/\w/.test(row.folded.slice(end, found.start)),
  );
  const cell = cellAt(row, found.start);
  const rest = row.folded.slice(found.end, cellAt(row, found.end).end);
  const above = [...cellsFrom(sheet, span, -1).take(2)];
  const below = [...cellsFrom(sheet, span, 1).take(7)];
  const address = below.slice(0, 4).findIndex((each) => isAddress(foldedOf(each)));
  const country = countryIn(
    below
      .slice(0, 4)
      .map((each) => COUNTRY.exec(foldedOf(each))?.[0] ?? '')
      .join(' '),
  );
  const kindsBelow = below.flatMap(kindsIn);
  const heading =
    label?.value === 'name' ? headingOver(sheet, { row, found: label }, 3) : headingOver(sheet, span, 1);
  const farHeading = heading ? undefined : headingOver(sheet, span, 4);
  return [
    ...(label ? [`after:${label.topic === 'party' ? label.value : label.topic}`] : []),
    ...(heading ? [`under:${heading}`] : []),
    ...(farHeading && !/staff|bank|operator/.test(farHeading) ? [`farUnder:${farHeading}`] : []),
    ...(address >= 0 ? [bucket('addressBelow', address, [0, 1])] : []),
    ...when({
      midCell: !label && /\w/.test(row.folded.slice(cell.start, found.start)),
      wholeCell: !/\w/.test(row.folded.slice(cell.start, found.start) + rest),
      opensAddressLine:
        (isAddress(rest) || /^,\s\d+ [a-z]{3,} [a-z]{3}/.test(rest)) && found.start - cell.start < 3,
      beforeRegistration: REGISTRATION.test(rest) || REGISTRATION.test(below[0] ? foldedOf(below[0]) : ''),
      underSenderLine: above.some((each) => isSenderLine(foldedOf(each))),
      underAddress:
        !span.hasLegalForm && above[0] && isAddress(foldedOf(above[0])) && !isSenderLine(foldedOf(above[0])),
      underClosing: above.some((each) => CLOSING.test(foldedOf(each))),
      addresseeBelow: below.slice(0, 2).flatMap(kindsIn).includes('addressee'),
      contactBelow: kindsBelow.includes('contact') || below.some((each) => each.row.domains.length > 0),
      taxIdBelow: kindsBelow.includes('taxId') || kindsBelow.includes('register'),
      abroad: country && sheet.countries.some(({ code, signs }) => code !== country && signs >= 2),
      legalRow: hasLabel(row, 'register', 'taxId', 'contact'),
      bankRow: kindsBelow.slice(0, 1).includes('bank'),
      moneyRow: row.money.length > 0,
      tableRow: row.cells.length > 3,
    }),
  ];
}

/** The height of a word and the width of its characters. */
function sizeOf(box: Box, length: number): [height: number, width: number] {
  return [heightOf(box), (box[2] - box[0]) / length];
}

function placementOf(sheet: Sheet, { row, found }: Occurrence, usual: number[]): string[] {
  const box = boxOf(row, found);
  const rest = sheet.rows.slice(row.index + 1, row.index + 10);
  const isAtFoot = row.index > 8 && (rest.length < 9 || rest.some(({ page }) => page !== row.page));
  const firstMoney = sheet.rows.find(({ money }) => money.length > 0)?.index ?? Infinity;
  return [
    isAtFoot ? 'foot' : bucket('row', row.index, [0, 1, 2, 4, 8, 16]),
    // A long line that lies a little crooked has a tall box, so its letters must be wide too.
    bucket(
      'size',
      Math.min(...sizeOf(box, found.end - found.start).map((figure, index) => figure / (usual[index] ?? 1))),
      [1.2, 1.7],
    ),
    ...when({
      window: row.isPlaced && !sheet.isNarrow && box[0] < 0.25 && box[1] > 0.12 && box[1] < 0.33,
      rightSide: row.isPlaced && !sheet.isNarrow && box[0] > 0.5,
      belowMoney: row.index > firstMoney,
      belowTitle:
        sheet.rows
          .slice(0, Math.min(row.index, 12))
          .some((each) => hasLabel(each, 'invoiceTitle', 'receiptTitle')) && !isAtFoot,
      laterPage: row.page !== sheet.rows[0]?.page,
    }),
  ];
}

const GENERIC_WORD = /^(?:the|die|der|das|les?|la|el|il|hotel|restaurant|cafe|dr)$/;

/** The word by which a firm is known: its first, unless that is an article or very short. */
export function keyword(name: string): string {
  const parts =
    fold(name)
      .match(/[a-z\d]+/g)
      ?.filter((part) => !GENERIC_WORD.test(part)) ?? [];
  return parts.slice(0, (parts[0]?.length ?? 0) < 4 ? 2 : 1).join('');
}

function matchOfDomain(name: string, domains: string[]): string[] {
  const [key, word] = [nameKey(name), keyword(name)];
  const initials = fold(/^\p{Lu}+(?= )/u.exec(name)?.[0] ?? '');
  if (domains.length === 0 || key.length < 3) return [];
  if (domains.some((domain) => similarity(domain, key) > 0.8)) return ['isDomain'];
  const isPart = domains.some(
    (domain) =>
      (word.length > 3 && domain.includes(word)) ||
      (initials.length > 2 && domain.startsWith(initials)) ||
      key.startsWith(domain) ||
      (key.length > 5 && domain.includes(key)),
  );
  return [isPart ? 'inDomain' : 'otherDomain'];
}

/** Where a logo was not read, the web address may be all that names the seller. */
function namesOfDomains(sheet: Sheet, printed: string[], hasHeading: boolean): Candidate[] {
  return occurrences(sheet, (row) => row.domains)
    .slice(0, 5)
    .flatMap((at) => {
      const name = domainName(at.found.value);
      const key = comparable(name);
      if (printed.some((other) => /^i[sn]Domain/.test(matchOfDomain(other, [key])[0] ?? ''))) return [];
      const value = name.replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
      return [
        { value, key, at, features: ['fromDomain', ...when({ 'fromDomain:besideHeading': hasHeading })] },
      ];
    });
}

/** Every name of the document, with what speaks for it as the seller or as the buyer. */
const names = perSheet((sheet): Candidate[] => {
  const sizes = sheet.rows
    .slice(0, 100)
    .flatMap((row) => row.words.map(({ value }) => sizeOf(value.box, value.text.length)));
  const usual = ([0, 1] as const).map(
    (side) => sizes.map((size) => size[side]).sort((a, b) => a - b)[sizes.length >> 1] ?? 1,
  );
  const domains = [
    ...new Set(sheet.rows.flatMap((row) => row.domains.map(({ value }) => comparable(domainName(value))))),
  ];
  const letterRows = sheet.rows.map((row) => comparable(row.text));
  const all = nameSpans(sheet).map((span) => ({
    span,
    key: comparable(span.found.value),
    word: keyword(span.found.value),
    features: [...wordingOf(span), ...surroundingsOf(sheet, span), ...placementOf(sheet, span, usual)],
  }));
  type Name = (typeof all)[number];
  const has = ({ features }: Name, pattern: RegExp): boolean => features.some((name) => pattern.test(name));
  const plausible = all
    .filter(
      (name) =>
        !has(
          name,
          /^(?:mostlyLabel|postcode|courtesy|country|manyDigits|letters<=3|beforeColon|titleWord|documentWord|smallWords|noCapital)$/,
        ),
    )
    .sort((a, b) => a.span.row.index - b.span.row.index);
  const firms = all.filter(
    (name) =>
      name.span.hasLegalForm && !has(name, /^(?:bank|mostlyLabel|secondHalf:(?:legalForm|conjunction))$/),
  );
  const addressed = plausible.filter((name) => has(name, /^addressBelow<=0|^opensAddressLine/));
  const buyers = all.filter((name) => has(name, /^(?:under|after):(?:buyer|shipTo)$|^underSenderLine/));
  const sellers = all.filter((name) =>
    has(name, /^(?:under|after):(?:seller|payee|greeting)$|^opensAddressLine|^underClosing/),
  );

  const repeatsOf = ({ key }: Name): number => letterRows.filter((letters) => letters.includes(key)).length;
  const certainty = ({ span }: Name): number => certaintyOf(span.row, span.found) ?? 1;
  const timesSpelt = ({ key }: Name): number =>
    new Set(firms.flatMap((firm) => (firm.key === key ? [firm.span.row] : []))).size;
  // Of two spellings that are about equally clear, the shorter has lost something.
  const wholeness = (firm: Name): number => certainty(firm) + firm.key.length / 50;
  const legible = firms
    .filter(
      (firm) => certainty(firm) > 0.75 && !has(firm, /^joined:(?:word|shortName)|^(?:after|under):operator/),
    )
    .sort((a, b) => timesSpelt(b) - timesSpelt(a) || wholeness(b) - wholeness(a));

  // A till prints its owner's registered name above the address, often under the name of the shop.
  const firstAddress = sheet.rows.findIndex(({ folded }) => isAddress(folded));
  const [first] = plausible;
  const hasLetterhead =
    addressed.length > 0 ||
    sheet.rows.some(
      (row) =>
        row.domains.length > 0 ||
        hasLabel(row, 'contact', 'taxId', 'total', 'grandTotal', 'invoiceNumber') ||
        CLOSING.test(row.folded),
    );
  const isAtTop = (firm: Name): boolean =>
    firm.span.row.index <= Math.min(10, firstAddress) &&
    !has(firm, /^(?:belowTitle|abroad|joined:(?:word|shortName))/);
  const tillOwner = sheet.isNarrow ? firms.find(isAtTop) : undefined;

  const candidates = all.map((name): Candidate => {
    const { span, key, word } = name;
    const isKin = (other: Name): boolean => other !== name && other.word === word && word.length > 2;
    // A sign or a branch that shares its first word with a legible registered name speaks for that name,
    // and so do its other spellings.
    const firm = legible.find((other) =>
      span.hasLegalForm ? isSameName(other.span.found.value, span.found.value) : isKin(other),
    );
    const shown = firm ?? name;
    const mentions = word.length > 2 ? letterRows.filter((letters) => letters.includes(word)).length : 0;
    const features = [
      ...name.features,
      ...matchOfDomain(span.found.value, domains),
      ...legibility(shown.span, repeatsOf(shown) > 1),
      bucket('mentions', mentions, [1, 2, 3]),
      ...when({
        firstName: first?.word === word,
        firstFirm: firms[0]?.key === key,
        onlyFirm: span.hasLegalForm && firms.every((firm) => firm.word === word),
        shortOfFirm: firm && !span.hasLegalForm,
        // Running text without an address or a sum has headings, and no letterhead.
        noLetterhead: !hasLetterhead,
        underFirstName:
          !sheet.isNarrow &&
          first &&
          first.word !== word &&
          span.row.index === first.span.row.index + 1 &&
          span.row.index < 3,
        bareInFoot:
          has(name, /^(?:foot|belowMoney)$/) &&
          !shown.span.hasLegalForm &&
          !has(name, /^(?:opensAddressLine|addressBelow|underClosing|after:)/),
        headOfTill: name === tillOwner,
        besideHeadOfTill: tillOwner && shown.key !== tillOwner.key,
        besideOtherFirm: !span.hasLegalForm && !firms.some(isKin) && firms.length > 0,
        firstAddress: addressed[0]?.word === word,
        laterAddress: addressed.includes(name) && addressed[0]?.word !== word,
        buyerElsewhere: buyers.some(isKin),
        sellerElsewhere: sellers.some(isKin),
        headAndFoot: all.some((other) => isKin(other) && has(other, /^foot$/) !== has(name, /^foot$/)),
      }),
    ];
    return {
      value: shown.span.found.value,
      key: shown.key,
      at: shown.span,
      features: byPaper(sheet, features),
    };
  });
  return [
    ...candidates,
    ...namesOfDomains(
      sheet,
      plausible.map(({ span }) => span.found.value),
      first?.span.row.index === 0,
    ),
  ];
});

function withOwnNames({ sheet, context: { own } }: State): Candidate[] {
  const ownDomains = own?.domains?.map((domain) => comparable(domainName(domain))) ?? [];
  const isOwn = ({ value }: Candidate): boolean =>
    (own?.names ?? []).some((name) => isSameName(name, value)) || ownDomains.includes(nameKey(value));
  const owned = names(sheet).filter(isOwn);
  if (owned.length === 0) return names(sheet);
  return names(sheet).map((name) => ({
    ...name,
    features: [...name.features, owned.includes(name) ? 'own' : 'besideOwn'],
  }));
}

export const sellerCandidates = withOwnNames;

export function buyerCandidates(state: State): Candidate[] {
  const seller = keyword(state.chosen.seller?.value ?? '');
  return withOwnNames(state)
    .filter(({ key }) => key !== state.chosen.seller?.key)
    .map((name) =>
      keyword(name.value) === seller ? { ...name, features: [...name.features, 'seller'] } : name,
    );
}
