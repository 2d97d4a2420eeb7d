import { fold } from '../values/fold.ts';

/**
 * Each country's currency and calling code, and what else tells it in folded text: its names, and the words
 * of its tax, its addresses and its firms.
 */
const COUNTRIES: [code: string, currency: string, callingCode: number, cues: string][] = [
  ['US', 'USD', 1, 'united states|usa|sales tax'],
  ['CA', 'CAD', 1, 'canada|hst|qst|tvq|ontario|quebec|[a-z]\\d[a-z] \\d[a-z]\\d'],
  [
    'GB',
    'GBP',
    44,
    'united kingdom|england|scotland|london|sort code|[a-z]{1,2}\\d[a-z\\d]? \\d[abd-hjlnp-uw-z]{2}',
  ],
  ['IE', 'EUR', 353, 'ireland|dublin'],
  ['AU', 'AUD', 61, 'australia|abn|nsw|qld'],
  ['NZ', 'NZD', 64, 'new zealand|auckland'],
  ['IN', 'INR', 91, 'india|gstin|[cs]gst|pvt|ifsc'],
  ['SG', 'SGD', 65, 'singapore|uen|pte'],
  ['MY', 'MYR', 60, 'malaysia|sdn|bhd|jalan|jln|s/b|kuala lumpur|selangor|johor'],
  ['HK', 'HKD', 852, 'hong kong|kowloon'],
  ['ZA', 'ZAR', 27, 'south africa'],
  ['AE', 'AED', 971, 'united arab emirates|dubai|abu dhabi'],
  ['DE', 'EUR', 49, 'deutschland|germany|hrb|amtsgericht|ust[-. ]*id[a-z]*|steuer-?n(?:umme)?r|[a-z]*straße'],
  ['AT', 'EUR', 43, 'osterreich|austria|wien|firmenbuch'],
  ['CH', 'CHF', 41, 'schweiz|switzerland|suisse|svizzera|zurich|innert|ch-\\d{4}'],
  ['FR', 'EUR', 33, 'france|siret|siren|rcs|cedex'],
  ['BE', 'EUR', 32, 'belgi(?:um|que|e|en)|bvba|sprl'],
  ['NL', 'EUR', 31, 'nederland|netherlands|kvk'],
  ['LU', 'EUR', 352, 'luxemb(?:ou|u)rg'],
  ['ES', 'EUR', 34, 'espana|spain|[cn]if'],
  ['IT', 'EUR', 39, 'italia|italy|p\\. ?iva|partita iva|codice fiscale'],
  ['PT', 'EUR', 351, 'portugal|lisboa'],
  ['FI', 'EUR', 358, 'finland|suomi'],
  ['EE', 'EUR', 372, 'estonia|eesti'],
  ['GR', 'EUR', 30, 'greece'],
  ['HR', 'EUR', 385, 'croatia|hrvatska|oib'],
  ['SE', 'SEK', 46, 'sweden|sverige|stockholm|bankgiro'],
  ['NO', 'NOK', 47, 'norway|norge|oslo|mva'],
  ['DK', 'DKK', 45, 'denmark|danmark|cvr'],
  ['IS', 'ISK', 354, 'iceland|reykjavik'],
  ['PL', 'PLN', 48, 'poland|polska|nip'],
  ['CZ', 'CZK', 420, 'czech|praha|dph'],
  ['HU', 'HUF', 36, 'hungary|budapest|kft'],
  ['RO', 'RON', 40, 'romania'],
  ['TR', 'TRY', 90, 'turkiye|istanbul|kdv'],
  ['MX', 'MXN', 52, 'mexico|rfc'],
  ['BR', 'BRL', 55, 'bra[sz]il|cnpj'],
  ['AR', 'ARS', 54, 'argentina|cuit'],
  ['CL', 'CLP', 56, 'chile'],
  ['CO', 'COP', 57, 'colombia'],
  ['JP', 'JPY', 81, 'japan|tokyo'],
  ['CN', 'CNY', 86, 'china|shanghai|beijing|shenzhen'],
  ['TW', 'TWD', 886, 'taiwan|taipei'],
  ['TH', 'THB', 66, 'thailand|bangkok'],
  ['ID', 'IDR', 62, 'indonesia|jakarta|npwp'],
  ['PK', 'PKR', 92, 'pakistan'],
  ['LK', 'LKR', 94, 'sri lanka'],
  ['EG', 'EGP', 20, 'egypt'],
];

const CUE = new RegExp(`\\b(?:${COUNTRIES.map(([, , , cues]) => `(${cues})`).join('|')})(?![a-z\\d])`, 'g');
const STATES =
  'A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]';
const US_ADDRESS = new RegExp(
  String.raw`\p{L}[.,]?\s(?:${STATES})[.,]?\s?\d{5}(?:-\d{4})?(?!\d| \p{Lu}\p{Ll})`,
  'u',
);
const US_PHONE = /(?<![\d-])(?:\([2-9]\d\d\) ?|[2-9]\d\d[-.])[2-9]\d\d[-.]\d{4}(?![\d-])/;

/** The country that a folded text names, if it names one. */
export function countryIn(folded: string): string | undefined {
  const [match] = folded.matchAll(CUE);
  return match && COUNTRIES[match.lastIndexOf(match[0]) - 1]?.[0];
}

export interface Country {
  code: string;
  currency: string;
  /** How many different signs point to it. */
  signs: number;
}

/** The countries that a document points to, the likeliest first. `codes` are those of its IBANs and the like. */
export function countriesOf(text: string, codes: readonly string[]): Country[] {
  const cues = new Map(
    [...fold(text).matchAll(CUE)].map((match) => [match[0], match.lastIndexOf(match[0]) - 1]),
  );
  const phones = [...text.matchAll(/\+ ?\(?(\d\d?\d?)/g)].map((match) => match[1] ?? '');
  const american = 2 * Number(US_ADDRESS.test(text)) + Number(US_PHONE.test(text));
  return COUNTRIES.map(([code, currency, callingCode], index) => ({
    code,
    currency,
    signs:
      [...cues.values()].filter((each) => each === index).length +
      Number(phones.some((phone) => phone.startsWith(String(callingCode)))) +
      2 * Number(codes.includes(code)) +
      (code === 'US' ? american : 0),
  }))
    .filter(({ signs }) => signs > 0)
    .sort((a, b) => b.signs - a.signs);
}
