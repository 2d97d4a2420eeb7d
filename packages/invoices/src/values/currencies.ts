import { fold, type Found, foundAt, overlap } from './fold.ts';

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

export function toCurrency(text: string | null | undefined): string | null {
  const code = text?.trim().toUpperCase() ?? '';
  return ISO_CODES.has(code) ? code : null;
}

/** Codes that count wherever they stand. The others (ALL, TOP, TRY…) are also words, and need a figure. */
const PLAIN_CODES =
  'EUR USD GBP CHF CAD AUD NZD SGD HKD JPY CNY INR SEK NOK DKK PLN CZK HUF HRK BGN ZAR AED MXN BRL MYR THB IDR KRW ILS ISK UAH VND TWD';

/** Each sign with the currencies that use it, the commonest first. */
const SIGNS = Object.entries({
  '€': 'EUR',
  $: 'USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD UYU',
  '£': 'GBP EGP',
  '¥': 'JPY CNY',
  '￥': 'JPY CNY',
  円: 'JPY',
  元: 'CNY',
  '₹': 'INR',
  '₩': 'KRW',
  원: 'KRW',
  '₪': 'ILS',
  '₺': 'TRY',
  '₽': 'RUB',
  '₴': 'UAH',
  '₫': 'VND',
  '฿': 'THB',
  '₱': 'PHP',
  '₦': 'NGN',
  '₵': 'GHS',
  '₸': 'KZT',
  '₾': 'GEL',
  '₼': 'AZN',
  '֏': 'AMD',
  '₡': 'CRC',
  '₲': 'PYG',
  '₮': 'MNT',
  '₭': 'LAK',
  '៛': 'KHR',
  '৳': 'BDT',
  US$: 'USD',
  CA$: 'CAD',
  C$: 'CAD NIO',
  AU$: 'AUD',
  A$: 'AUD',
  NZ$: 'NZD',
  HK$: 'HKD',
  S$: 'SGD',
  R$: 'BRL',
  MX$: 'MXN',
  NT$: 'TWD',
  RD$: 'DOP',
  'E£': 'EGP',
  zł: 'PLN',
  Kč: 'CZK',
  лв: 'BGN',
  руб: 'RUB',
  грн: 'UAH',
  дин: 'RSD',
  ден: 'MKD',
  'د.إ': 'AED',
  'ر.س': 'SAR',
});

/** Signs in Latin letters, which mean a currency only beside a figure or in the heading of a column. */
const ABBREVIATIONS = Object.entries({
  RM: 'MYR',
  Rs: 'INR PKR LKR NPR MUR',
  Rp: 'IDR',
  Fr: 'CHF',
  SFr: 'CHF',
  kr: 'SEK NOK DKK ISK',
  kn: 'HRK',
  Ft: 'HUF',
  zl: 'PLN',
  Kc: 'CZK',
  lei: 'RON MDL',
  TL: 'TRY',
  din: 'RSD',
  RMB: 'CNY',
  NIS: 'ILS',
  Dhs: 'AED MAD',
  KSh: 'KES',
  TSh: 'TZS',
  USh: 'UGX',
  Tk: 'BDT',
  Bs: 'BOB VES',
  'S/': 'PEN',
  FCFA: 'XOF XAF',
  R: 'ZAR',
});

const NAMES = Object.entries({
  'euros?': 'EUR',
  'pounds? sterling': 'GBP',
  'u\\.?s\\.? dollars?': 'USD',
  'canadian dollars?': 'CAD',
  'australian dollars?': 'AUD',
  'rupees?': 'INR PKR LKR NPR MUR',
  ringgit: 'MYR',
  'swiss francs?|schweizer franken': 'CHF',
  'dirhams?': 'AED MAD',
  baht: 'THB',
});

const escaped = (sign: string): string => sign.replace(/[$.]/g, '\\$&');

/** What may stand before or after an amount in folded text. */
export const UNIT = [
  String.raw`(?:us|ca|au|nz|hk|mx|nt|rd|[acsr])?\p{Sc}|euros?|zł|лв|[円元원]`,
  ...PLAIN_CODES.toLowerCase().split(' '),
  ...ABBREVIATIONS.filter(([sign]) => sign.length > 1).map(([sign]) => `${sign.toLowerCase()}\\.?`),
].join('|');

/** A currency as a text names it. */
export interface Mention {
  /** The currencies that it can mean, the commonest first. */
  codes: string[];
  form: 'code' | 'sign' | 'abbreviation' | 'name';
}

const CODES_OF = new Map([...SIGNS, ...ABBREVIATIONS].map(([sign, codes]) => [sign.toLowerCase(), codes]));
const SIGN = new RegExp(
  SIGNS.map(([sign]) => (/^[A-Z]/.test(sign) ? `(?<![A-Za-z])${escaped(sign)}` : escaped(sign))).join('|'),
  'g',
);
const NAME_PATTERNS = NAMES.map(([name, codes]) => ({
  pattern: new RegExp(`\\b(?:${name})\\b`, 'g'),
  codes,
}));

function wordMention(word: string, before: string, after: string): Mention | undefined {
  const touchesAmount =
    /\d[.,](?:\d\d|-+) ?$/.test(before) ||
    /^\.?[:\s]{0,3}-?[\d.,']*\d[.,](?:\d\d|[-–—])(?![\d.])/.test(after);
  const isBracketed = before.endsWith('(') && after.startsWith(')');
  if (ISO_CODES.has(word) && (PLAIN_CODES.includes(word) || touchesAmount || isBracketed)) {
    return { codes: [word], form: 'code' };
  }
  const codes = CODES_OF.get(word.toLowerCase());
  // A single letter after an amount is a till's tax code, and `Fr. 12.03.` is a Friday.
  if (word.length === 1 && !/^ ?\d[\d ,]*[.,]\d\d(?![\d.])/.test(after)) return undefined;
  const touchesRoundSum = /^(?:Rs|Rp|RM|KSh)$/.test(word) && /^\.? ?\d/.test(after);
  const followsRoundSum = /^(?:kr|Ft|lei|TL|FCFA)$/.test(word) && /\d ?$/.test(before);
  const isHeading = word === 'RM' || isBracketed;
  const isCurrency = touchesAmount || touchesRoundSum || followsRoundSum || isHeading;
  return codes && isCurrency ? { codes: codes.split(' '), form: 'abbreviation' } : undefined;
}

/** Every mention of a currency by its code, sign or name. */
export function findCurrencies(text: string, folded = fold(text)): Found<Mention>[] {
  const signs = [...text.matchAll(SIGN)].map((match) =>
    foundAt<Mention>(match, { codes: CODES_OF.get(match[0].toLowerCase())?.split(' ') ?? [], form: 'sign' }),
  );
  const words = [...text.matchAll(/(?<!\p{L})(?:S\/|[A-Za-z]{1,4}(?!\p{L}))/gu)].flatMap((match) => {
    const [word, end] = [match[0], match.index + match[0].length];
    if (!ISO_CODES.has(word) && !CODES_OF.has(word.toLowerCase())) return [];
    const mention = wordMention(word, text.slice(0, match.index).slice(-8), text.slice(end, end + 24));
    return mention ? [foundAt(match, mention)] : [];
  });
  const names = NAME_PATTERNS.flatMap(({ pattern, codes }) =>
    [...folded.matchAll(pattern)].map((match) =>
      foundAt<Mention>(match, { codes: codes.split(' '), form: 'name' }),
    ),
  );
  return [...signs, ...words.filter((word) => !signs.some((sign) => overlap(sign, word))), ...names];
}
