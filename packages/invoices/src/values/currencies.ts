import { type Found, foundAt } from './fold.ts';

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

export function toCurrency(text: string | null | undefined): string | null {
  const code = text?.trim().toUpperCase() ?? '';
  return ISO_CODES.has(code) ? code : null;
}

/** Codes that count wherever they stand. The others (ALL, TOP, TRY…) are also words, and need a figure. */
const PLAIN_CODES =
  /^(?:EUR|USD|GBP|CHF|CAD|AUD|NZD|SGD|HKD|JPY|CNY|INR|SEK|NOK|DKK|PLN|CZK|HUF|ZAR|AED|MXN|BRL)$/;

/** The sign that some twenty currencies share. */
export const DOLLAR = '$';

const NAMES: [RegExp, string][] = [
  [/€|\beuros?\b/gi, 'EUR'],
  [/£|\bpounds? sterling\b/gi, 'GBP'],
  [/\bUS ?\$|\bU\.?S\.? dollars?\b/gi, 'USD'],
  [/\bCA?\$|\bcanadian dollars?\b/gi, 'CAD'],
  [/\bAU?\$|\baustralian dollars?\b/gi, 'AUD'],
  [/\bNZ\$/g, 'NZD'],
  [/\bHK\$/g, 'HKD'],
  [/\bS\$/g, 'SGD'],
  [/\bR\$/g, 'BRL'],
  [/₹|\bRs\b\.?|\b[Rr]upees\b/g, 'INR'],
  [/\bS?Fr\. ?(?=\d[\d']*\.[\d–—-]{1,2}(?![\d.]))/g, 'CHF'],
  [/¥|円/g, 'JPY'],
  [/zł/g, 'PLN'],
  [/Kč/g, 'CZK'],
  [/(?<![A-Z]|US )\$/g, DOLLAR],
];

/** Every mention of a currency by code, sign or name. A bare dollar sign is given as `DOLLAR`. */
export function findCurrencies(text: string): Found[] {
  const codes = [...text.matchAll(/(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/g)].filter((match) => {
    const before = text.slice(0, match.index);
    const after = text.slice(match.index + 3);
    const isBesideAmount = /\d[.,]\d\d ?$/.test(before) || /^ ?[\d.,]*\d[.,]\d\d(?![\d.])/.test(after);
    return PLAIN_CODES.test(match[0]) || (ISO_CODES.has(match[0]) && isBesideAmount);
  });
  return [
    ...codes.map((match) => foundAt(match, match[0])),
    ...NAMES.flatMap(([pattern, code]) => [...text.matchAll(pattern)].map((match) => foundAt(match, code))),
  ];
}
