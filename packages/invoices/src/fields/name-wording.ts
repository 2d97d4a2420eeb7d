import { bucket, when } from '../scoring/candidate.ts';
import { fold, overlap } from '../values/fold.ts';
import type { Occurrence } from '../layout/sheet.ts';

/** Words that could be the name of a firm or a person. */
export interface NameSpan extends Occurrence {
  hasLegalForm: boolean;
  /** It was cut out of a sentence. */
  isInProse: boolean;
  /** How it goes on from, or into, the next line. */
  wrap?: string;
}

const words = (list: string): RegExp => new RegExp(`(?<![a-z])(?:${list})(?![a-z])`);

export const STREET = words(
  '[a-z]*(?:stra(?:ß|ss|b)e|str|weg|platz|gasse|allee|damm|ufer|straat|laan|plein|gatan|street|road)|postfach|p\\.? ?o\\.? box' +
    '|street|st|road|rd|avenue|ave|lane|drive|way|blvd|boulevard|suite|floor|level|unit|lot|building' +
    '|rue|chemin|quai|calle|avenida|avda|plaza|paseo|via|viale|piazza|corso|jalan|jln|lorong|taman|bandar',
);
export const POSTCODE =
  /^[a-z ]+ (?:a[klrz]|c[aot]|fl|ga|il|m[ai]|n[cjvy]|oh|or|pa|tx|[vw]a)$|(?<![\d.,/-])\d{4,6},? ?(?:[a-z]{2} )?[a-z]{2}|[a-z],? ?\d{5,6}(?:-\d{4})?\W*$|\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b/;
const BANK = words(
  '[a-z]*bank(?:en|ing)?|[a-z]*sparkasse|banque|banc[ao]|credit (?:agricole|mutuel)|raiffeisen|postfinance|paypal',
);
export const TRADE = words(
  '[a-z]*(?:restaurant?|hotel|markt|market|mart|shop|store|cafe|apotheke|backerei|technik|service|services|bau|werke?|handel)' +
    '|restoran|ristorante|trattoria|pizzeria|bistro|diner|grill|kitchen|bar|pub|coffee|bakery|boulangerie|inn|motel|resort' +
    '|pharmacy|pharmacie|farmacia|trading|enterprises?|company|hardware|supply|supplies|stationery|centre|center|kedai' +
    '|group|consulting|solutions|systems|software|studio|garage|kanzlei|praxis|partners?|brothers|sons' +
    '|stadt|gemeinde|[a-z]+amt|council|city of|ministry|universit[a-z]+|school|insurance|[a-z]*versicherung',
);
const DOCUMENT = words(
  '[a-z]*(?:vertrag|vereinbarung|bericht|bescheid|protokoll|ordnung|bestatigung|erinnerung|mahnung)|angebot|lieferschein' +
    '|agreement|contract|report|minutes|notes?|notice|policy|statement|summary|introduction|manual|certificate|form|reminder',
);
const COURTESY = words(
  'thanks?|please|welcome|dear|sincerely|regards|copy|original|duplicate|kopie|danke?|bitte|willkommen|geehrte[r]?' +
    '|gru(?:ß|ss)en?|merci|bienvenue|bedankt|gracias|grazie|your?|our|we|are|not|is|ihre?n?|wir|unsere?',
);
export const COUNTRY = words(
  'germany|deutschland|osterreich|austria|schweiz|switzerland|france|nederland|netherlands|espana|spain|italia|italy' +
    '|united (?:states|kingdom)|usa|canada|australia|india|malaysia|sweden',
);

/** What the words of a name say about it, wherever it stands. */
export function wordingOf({ row, found, hasLegalForm, isInProse, wrap }: NameSpan): string[] {
  const folded = fold(found.value);
  const parts = found.value.split(' ');
  const letters = folded.replace(/[^\p{L}]/gu, '').length;
  // Before a legal form, `Cash` and `Total` are part of a name.
  const labels = hasLegalForm ? [] : row.labels.filter((label) => overlap(label, found));
  const labelled = labels.reduce((sum, { start, end }) => sum + end - start, 0);
  const isMostlyLabel = labelled > 0.5 * letters;
  return [
    bucket('words', parts.length, [1, 2, 4, 6]),
    bucket('letters', letters, [3, 5, 9]),
    ...(wrap ? [wrap] : []),
    ...when({
      legalForm: hasLegalForm,
      inProse: isInProse,
      mostlyLabel: isMostlyLabel,
      someLabel: labels.length > 0 && !isMostlyLabel,
      titleWord: labels.some(({ value }) => value === 'invoiceTitle' || value === 'receiptTitle'),
      beforeColon: /^ ?:/.test(row.text.slice(found.end)),
      street: STREET.test(folded),
      postcode: POSTCODE.test(folded),
      digit: /\d/.test(folded),
      endsInNumber: / \d+[a-z]?$/.test(folded),
      manyDigits: /\d.*\d.*\d/.test(folded),
      bank: BANK.test(folded),
      trade: TRADE.test(folded),
      documentWord: !hasLegalForm && DOCUMENT.test(folded),
      courtesy: COURTESY.test(folded),
      country: COUNTRY.exec(folded)?.[0].length === folded.length,
      smallWords: parts.filter((part) => /^\p{Ll}{2}/u.test(part)).length > Math.max(1, parts.length / 3),
      noCapital: !/\p{Lu}/u.test(found.value),
      oddSigns: /[^\p{L}\d &.,'’()/+-]/u.test(found.value),
      noVowel: !/[aeiouy]/.test(folded),
      capitals: !/\p{Ll}/u.test(found.value),
    }),
  ];
}
