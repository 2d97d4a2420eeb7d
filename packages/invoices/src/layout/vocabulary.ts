/**
 * The labels of invoices in English, German, French and Dutch, as patterns over folded text. Where two
 * match at one place the longer wins, which is how `order number` keeps `number` from being misread.
 */

export type LabelKind =
  | 'number'
  | 'date'
  | 'dueDate'
  | 'seller'
  | 'buyer'
  | 'net'
  | 'tax'
  | 'total'
  /** What is left to pay, which prepayments and old balances set apart from the total. */
  | 'payable'
  /** Labels a value that is none of ours. */
  | 'other';

export interface LabelGroup {
  kind: LabelKind;
  /** From 1, a hint, to 5, beyond doubt. */
  weight: number;
  /** An everyday word, which is a label only where it opens a cell or follows a value. */
  isCommonWord?: true;
  terms: string[];
}

const either = (...terms: string[]): string => `(?:${terms.join('|')})`;

/** As tills stress a word: `t o t a l`. */
const spacedOut = (word: string): string => word.replace(/\B/g, '[ \t]');

const NO = either('number', 'nummer', 'numero', 'num\\.?', 'nbr\\.?', 'n[ro]\\.?', 'n ?°', '#', 'id');
const JOIN = '[-. ]{0,3}';
const INVOICE = either(
  '(?:tax |sales |commercial )?invoice(?: ?/ ?credit(?: note)?)?',
  'inv\\.?',
  '[a-z]*rechnungs?',
  '(?:rechn?|rg|re)\\.?(?=-|[ ]?nr| ?dat)',
  "facture(?: d'acompte)?",
  'fact\\.',
  'factuur',
  'faktura',
  'honorarnote',
  'credit ?(?:note|memo|nota|factuur)',
  'gutschrifts?',
  'rechnungskorrektur',
  'avoir',
);
const RECEIPT = either(
  'receipt',
  'rcpt',
  'bill',
  'document',
  'folio',
  'beleg',
  'quittungs?',
  '(?:kassen)?bon',
  'ticket',
  'recu',
  'nota',
);
const OF = "(?: de la | de l'| de | d'| du | of | van | der | )";
const DATE = either('date', 'datum', 'dt\\.?');
const RATE = '\\(?@? ?\\d{1,2}(?:[.,]\\d{1,3})? ?%\\)?';
const TAX = either(
  '(?:sales |state )?tax(?:es)?',
  'v\\.?a\\.?t\\.?',
  '[cis]?gst',
  'hst',
  'mw-?st\\.?',
  'ust\\.?',
  '(?:mehrwert|umsatz)?steuer',
  't\\.?v\\.?a\\.?',
  'b\\.?t\\.?w\\.?',
  'omzetbelasting',
);
const SUM = either(
  '(?:invoice |grand |order )?total(?: amount| price| general)?',
  '(?:gesamt|rechnungs|end)?-?(?:betrag|summe|preis)',
  'gesamt',
  '(?:factuur|totaal)? ?bedrag',
  '(?:factuur ?|eind)?totaal',
  'montant(?: total)?',
  'mt\\.?',
  'amount',
);
const SUBTOTAL = either('sub[- ]?tota?al', 'zwischensumme', 'sous[- ]total');
const LEGAL = '(?: ?(?:der )?ges[a-z]*\\.?)?';
const WITH_TAX = `\\(?(?:in[ck](?!ludes)[a-z]*\\.?|with|after|mit|met)${LEGAL}(?: ?${RATE})? ?${TAX}`;
const WITHOUT_TAX = `\\(?(?:ex[ck]?l?[a-z]*\\.?|without|before|net of|ohne|vor|hors|zonder)(?: ?${RATE})? ?${TAX}`;
const OTHER_THING = either(
  '(?:purchase |sales |work )?order|p\\.?o\\.?|customer|client|account|delivery|shipping|ship|service|contract',
  'item|serial|phone|tracking|registration|company|supplier|vendor|payment|booking|quote|tax|vat',
  'auftrags?|bestell(?:ung)?|kunden|kd|liefer(?:schein|anten)?|leistungs?|vertrags?|steuer|artikel|konto',
  'klant|debiteur(?:en)?|relatie|lever(?:ings)?|btw|kvk|commande|livraison|contrat|compte|devis|tva',
);

export const VOCABULARY: LabelGroup[] = [
  {
    kind: 'number',
    weight: 5,
    terms: [`${INVOICE}(?: \\(\\d+\\)| serial)?${JOIN}${NO}`, `${NO}${OF}${INVOICE}`],
  },
  {
    kind: 'number',
    weight: 4,
    terms: [`${RECEIPT}${JOIN}${NO}`, `${NO}${OF}${RECEIPT}`, `(?:${INVOICE}|bill) ref(?:erence|\\.)?`],
  },
  { kind: 'number', weight: 3, terms: [INVOICE, `${INVOICE} for order(?:${JOIN}${NO})?`] },
  { kind: 'number', weight: 2, isCommonWord: true, terms: [NO, RECEIPT] },
  {
    kind: 'number',
    weight: 1,
    isCommonWord: true,
    terms: [`(?:trans(?:action)?|booking|check|sale)${JOIN}${NO}`],
  },

  {
    kind: 'date',
    weight: 5,
    terms: [
      `${either(INVOICE, RECEIPT, 'issue', 'billing', 'ausstellungs')}${JOIN}${DATE}`,
      `${DATE}${OF}${either(INVOICE, RECEIPT, 'issue', 'issued', 'emission', 'facturation')}`,
      'rechnungs-? ?(?:/|und|u\\.) ?(?:liefer|leistungs)datum',
      `${INVOICE} (?:vom|du|van|dated)`,
    ],
  },
  {
    kind: 'date',
    weight: 4,
    terms: [
      'issued(?: on| at)?',
      'ausgestellt am',
      'erstellt am',
      '(?:emise?|etablie?) le',
      'tax point',
      'statement date',
    ],
  },
  {
    kind: 'date',
    weight: 3,
    isCommonWord: true,
    terms: [`${DATE}(?: ?[/&] ?(?:time|uhrzeit|zeit))?`, 'dated(?: as)?', 'created'],
  },
  {
    kind: 'date',
    weight: 1,
    terms: ['date paid', 'paid on', 'payment date', 'order date', 'date of (?:sale|purchase)'],
  },
  // The second half of `Rechnungsdatum/Lieferdatum`, wrapped onto the row of its value.
  { kind: 'date', weight: 2, terms: ['/ ?(?:liefer|leistungs)datum'] },

  {
    kind: 'dueDate',
    weight: 5,
    terms: [
      '(?:invoice |payment )?due (?:date|on|by)',
      'date due|payment due|pay(?:able)? (?:by|before|until)',
      'fa?e?llig(?:keit(?:sdatum)?| am| bis| zum)?|zahlungsziel|zahlungstermin',
      '(?:zahlbar|zahlen|ue?berweisen|zahlung)(?: [a-z]+){0,5} bis(?: zum| spatestens)?',
      "(?:date d')?echeance|date limite(?: de [a-z]+)?|(?:payer|regler|payable) avant",
      'verval ?(?:datum|dag)|(?:betalen|voldoen) voor|uiterste betaaldatum',
    ],
  },
  { kind: 'dueDate', weight: 3, isCommonWord: true, terms: ['due'] },

  {
    kind: 'total',
    weight: 5,
    terms: [
      `${SUM} ?${WITH_TAX}`,
      `${SUM} \\(?(?:t\\.?t\\.?c\\.?|brutto|gross|incl?\\.?|tvac)`,
      'grand total|invoice (?:total|amount|value)|total invoice(?: amount| value)?|total for this invoice',
      'gross (?:total|amount)|(?:rechnungs|end|brutto)-?(?:end|gesamt)?(?:betrag|summe)|gesamtbrutto',
      'total (?:de la )?facture|total general|factuur ?(?:bedrag|totaal)|totaal factuur(?:bedrag)?|eindtotaal',
      'gutschrifts?(?:betrag|summe)|total credit',
    ],
  },
  {
    kind: 'total',
    weight: 4,
    isCommonWord: true,
    terms: [
      '(?:order )?total(?: amount| price| charges)?',
      'gesamt-?(?:betrag|summe|preis)?',
      'totaal ?(?:bedrag)?',
      'montant total',
    ],
  },
  { kind: 'total', weight: 3, isCommonWord: true, terms: ['summe', 'brutto', 'ttc', 'gross'] },
  { kind: 'total', weight: 4, terms: ['total', 'totaal', 'summe'].map(spacedOut) },
  {
    kind: 'total',
    weight: 1,
    isCommonWord: true,
    terms: [
      '(?:current |new )?charges|amount|betrag|montant|bedrag',
      '(?:amount|total) (?:paid|charged|received)',
      'paid(?=\t|:)',
      'balance(?=\t| \\$?\\d)',
    ],
  },
  {
    kind: 'payable',
    weight: 3.5,
    terms: [
      '(?:total )?(?:amount|balance|total) (?:due|payable|to pay)(?: on| by)?|please pay|pay this amount',
      'net (?:amount )?payable|net payable amount',
      'zahl(?:ungs)?betrag|(?:gesamt |noch )?zu zahlen(?:der betrag)?',
      '(?:net|total|montant|somme|reste)(?: ttc)? a (?:payer|regler)|(?<=^|\t)a payer|(?:montant|total) du',
      '(?:totaal |nog )?te (?:betalen|voldoen)(?: bedrag)?',
    ],
  },

  {
    kind: 'net',
    weight: 5,
    terms: [
      `(?:(?:${SUM}|${SUBTOTAL}) ?)?${WITHOUT_TAX}`,
      `(?:${SUM}|${SUBTOTAL}) ?\\(?(?:net(?:to)?|h\\.?t\\.?|htva|excl?\\.?)`,
      'net (?:total|amount|value)|netto-?(?:betrag|summe|wert|warenwert| ?bedrag| gesamt)|(?:taxable|untaxed) (?:amount|value)',
    ],
  },
  { kind: 'net', weight: 3, terms: [SUBTOTAL, 'warenwert|positionssumme|base ht'] },
  { kind: 'net', weight: 3, isCommonWord: true, terms: ['net(?:to)?'] },

  {
    kind: 'tax',
    weight: 5,
    terms: [
      `${SUM} (?:de la |de )?${TAX}`,
      `${TAX}[- ]?(?:total|totaal|gesamt|amount|betrag|bedrag)`,
      `total includes (?:${RATE} )?${TAX}|${TAX} included in total`,
    ],
  },
  { kind: 'tax', weight: 3, terms: [TAX] },

  {
    kind: 'seller',
    weight: 4,
    isCommonWord: true,
    terms: [
      '(?:bill(?:ed)? |invoice )from|sold by|seller|vendor|supplier|(?:service )?provider|issued by|from(?= ?:|\t|$)',
      'verkaufer|rechnungssteller|lieferant(?= ?:|\t|$)|vendeur|fournisseur|emetteur|leverancier|verkoper',
    ],
  },
  {
    kind: 'buyer',
    weight: 4,
    isCommonWord: true,
    terms: [
      '(?:bill(?:ed)?|invoiced?|sold|issued) to(?: address)?|invoice for(?= ?:)|billing address|customer name|buyer|purchaser',
      'rechnungs(?:empfanger|adresse|anschrift)|rechnung an|kaufer(?:/[a-z]+)?|facturee? a|facturer a|adresse de facturation',
      'acheteur|destinataire|factuuradres|factuur aan',
    ],
  },
  {
    kind: 'buyer',
    weight: 3,
    isCommonWord: true,
    terms: ['(?:customer|client|to|kunde|empfanger|klant|aan)(?= ?:|\t|$)'],
  },

  {
    kind: 'other',
    weight: 0,
    terms: [
      `${OTHER_THING}${JOIN}(?:${NO}|${DATE})`,
      `(?:${NO}|${DATE})${OF}${OTHER_THING}`,
      `(?:original|previous|last|next|against|zur?|letzte|nachste|prochaine|vorige) ${INVOICE}(?:${JOIN}(?:${NO}|${DATE}|vom|du))?`,
      `${TAX}[- ]{0,2}(?:id[a-z]*|reg[a-z]*|rate|satz|code|intra[a-z]*)`,
      'total (?:qty|quantity|items?|units?|weight|hours|pages|discounts?|savings?|shipping|tendered)',
      'total (?:number|(?:you )?saved|(?:of )?(?:your )?(?:last|previous) (?:bill|invoice))',
      `${SUM} (?:der|des) [a-z]+`,
      `${SUBTOTAL} ?${WITH_TAX}`,
      '(?:previous|opening|unpaid) (?:unpaid )?balance|ubertrag|carried forward',
      'discount|rabatt|skonto|remise|korting|shipping|versand(?:kosten)?|cash|change|gegeben|ruckgeld|tip',
      'ship to|deliver to|liefer(?:adresse|anschrift)|adresse de livraison|afleveradres',
      '(?:billing |service )?period|(?:leistungs|abrechnungs)?zeitraum|periode|iban|bic',
    ],
  },
];
