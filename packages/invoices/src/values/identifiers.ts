import { countrySpecs, isValidIBAN } from 'ibantools';
import { type Found, foundAt } from './fold.ts';

/** An IBAN or VAT id as it is stored: upper case, without spaces or punctuation. */
export function compactId(text: string): string {
  return text.replace(/[\s.-]/g, '').toUpperCase();
}

export function hasIbanChecksum(iban: string): boolean {
  return isValidIBAN(iban);
}

/** Everything with the shape and the length of its country's IBANs. The checksum is left to the caller. */
export function findIbans(text: string): Found[] {
  const ibans: Found[] = [];
  for (const match of text.matchAll(/(?<![A-Z\d]|[A-Z]{2}\d\d )([A-Z]{2}) ?\d\d|(?<=IBAN)([A-Z]{2})\d\d/g)) {
    const { chars, bban_regexp: shape } = countrySpecs[match[1] ?? match[2] ?? ''] ?? {};
    if (!chars || !shape) continue;
    const [written] =
      new RegExp(`^(?:[A-Z\\d][ .-]?){${chars - 1}}[A-Z\\d](?!\\d)`).exec(text.slice(match.index)) ?? [];
    if (written === undefined || !new RegExp(shape).test(compactId(written).slice(4))) continue;
    ibans.push({ value: compactId(written), start: match.index, end: match.index + written.length });
  }
  return ibans;
}

const digits = (count: string): string => String.raw`(?:[ .]?\d){${count}}`;

const VAT_FORMATS = [
  `AT ?U${digits('8')}`,
  `BE${digits('10')}`,
  `CHE-?${digits('9')}`,
  `(?:DE|EE|EL|EU|GB|NO|PT|XI)${digits('9')}`,
  `(?:DK|FI|HU|LU|MT|SI)${digits('8')}`,
  `(?:BG|CZ|RO)${digits('8,10')}`,
  String.raw`ES ?[A-Z\d]\d{7}[A-Z\d]`,
  String.raw`FR ?[A-Z\d]{2}${digits('9')}`,
  `(?:HR|IT|LV)${digits('11')}`,
  String.raw`IE ?\d[A-Z\d]\d{5}[A-Z]{1,2}`,
  String.raw`NL${digits('9')}[ .]?B[ .]?\d\d`,
  `(?:PL|SK)${digits('10')}`,
  `(?:LT|SE)${digits('12')}`,
];
const VAT_ID = new RegExp(String.raw`(?<![A-Z\d])(?:${VAT_FORMATS.join('|')})(?![A-Z\d]| \d{3})`, 'g');

/** European VAT ids, by the format of each country. */
export function findVatIds(text: string): Found[] {
  return [...text.matchAll(VAT_ID)].map((match) => foundAt(match, compactId(match[0])));
}

const MAIL_ADDRESS = /[\w.+-]{1,64}@ ?([a-z\d-]{1,63}(?:\.[a-z\d-]{2,63}){1,3})/g;
const WEB_ADDRESS =
  /(?:www ?[.,] ?|https?:\/\/(?!www))([a-z\d-]{2,63}(?: ?\.[a-z\d-]{2,63}|\. (?:com|de|net)\b){1,3})|(?<![\w@.-])([a-z][a-z\d-]{2,62}\.(?:com|net|org|de|eu|io|co\.uk)(?:\.[a-z]{2})?)(?![\w@.-])/g;
/** Providers whose domain says nothing about who writes from it. */
const PUBLIC_DOMAIN =
  /^(?:gmail|googlemail|hotmail|outlook|live|msn|yahoo|ymail|aol|icloud|me|gmx|web|t-online|freenet|posteo|mailbox|proton(?:mail)?|bluewin|orange|wanadoo|laposte|libero|facebook|instagram|twitter|linkedin|youtube|google)\.[a-z.]{2,6}$/;

/** The domains of the mail and web addresses in a folded text, without those of public providers. */
export function findDomains(folded: string): Found[] {
  if (!/@|www|https?:|[a-z]\.[a-z]{2}/.test(folded)) return [];
  return [...folded.matchAll(MAIL_ADDRESS), ...folded.matchAll(WEB_ADDRESS)]
    .map((match) => foundAt(match, (match[1] ?? match[2] ?? '').replaceAll(' ', '')))
    .filter(({ value }) => !PUBLIC_DOMAIN.test(value));
}

/** The part of a domain that its owner chose: `example` of `shop.example.co.uk`. */
export function domainName(domain: string): string {
  const labels = domain.replace(/\.(?:(?:com?|net|org|gov|ac)\.[a-z]{2}|[^.]+)$/, '').split('.');
  return labels.at(-1) ?? '';
}
