import { type Occurrence, occurrences } from '../layout/sheet.ts';
import { bucket, type Candidate, when } from '../scoring/candidate.ts';
import type { Mention } from '../values/currencies.ts';
import type { Found } from '../values/fold.ts';
import type { State } from './state.ts';

const CURRENCY_LABEL =
  /\b(?:currency|wa?e?hrung|devise|valuta|moneda|divisa|(?:amounts|prices|betrage|preise)(?: are)? in)[\s:]*$/;
const EXCHANGE = /exchange|kurs|taux|cambio|koers|equivalent|capital|kapital/;

/** Each currency that a code or a sign can mean, and those of the countries that the document points to. */
export function currencyCandidates({ sheet, chosen }: State): Candidate[] {
  const mentions = occurrences(sheet, (row) => row.currencies);
  const total = chosen.total?.at;
  const isAtTotal = ({ row, found }: Occurrence<Found<Mention>>): boolean =>
    row.money.some(
      ({ value, start, end }) =>
        value === chosen.total?.value &&
        (row.currencies.length === 1 || (found.start <= end + 1 && found.end >= start - 1)),
    );
  const [home] = sheet.countries;
  const codes = new Set([
    ...mentions.flatMap(({ found }) => found.value.codes),
    ...(home ? [home.currency] : []),
  ]);
  const isNamed = ({ found }: Occurrence<Found<Mention>>, code: string): boolean =>
    found.value.codes.length === 1 && found.value.codes[0] === code;

  return [...codes].map((code) => {
    const own = mentions.filter(({ found }) => found.value.codes.includes(code));
    const named = own.filter((mention) => isNamed(mention, code));
    const signs = Math.max(0, ...sheet.countries.map((each) => (each.currency === code ? each.signs : 0)));
    const isShared = own.length > named.length;
    const hasRival = (each: Occurrence<Found<Mention>>): boolean =>
      each.found.value.codes.some(
        (other) => other !== code && mentions.some((mention) => isNamed(mention, other)),
      );
    const features = [
      bucket('named', named.length, [0, 1, 3]),
      bucket('share', own.length / Math.max(1, mentions.length), [0, 0.3, 0.7, 0.99]),
      home ? bucket('country', signs, [0, 1, 3]) : 'noCountry',
      ...when({
        namedAtTotal: named.some(isAtTotal),
        sharedAtTotal: isShared && own.some(isAtTotal),
        otherAtTotal: !own.some(isAtTotal) && mentions.some(isAtTotal),
        labelled: own.some(({ row, found }) => CURRENCY_LABEL.test(row.folded.slice(0, found.start))),
        onlyForExchange: own.length > 0 && own.every(({ row }) => EXCHANGE.test(row.folded)),
        sharedSign: isShared,
        commonestOfSign: isShared && own.some(({ found }) => found.value.codes[0] === code),
        signNamedOtherwise: named.length === 0 && own.some(hasRival),
        homeCountry: home?.currency === code,
        sharedAtHome: isShared && home?.currency === code,
        nothingNamed: mentions.length === 0,
        recognisedOnce: sheet.isRecognised && own.length === 1,
        onlyAbbreviated: own.length > 0 && own.every(({ found }) => found.value.form === 'abbreviation'),
      }),
    ];
    return { value: code, at: own.find(({ row }) => row === total?.row) ?? own[0], features };
  });
}
