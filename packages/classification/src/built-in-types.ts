/** What speaks for a type of document, as patterns over folded text. Each cue counts once. */
export interface BuiltInType {
  name: string;
  folder: string;
  /** Whether invoice fields are read from it. */
  hasFields: boolean;
  /** What such a document calls itself, in a short line near its top. */
  title?: RegExp;
  /** Tenants may have used this key before it was built in, and a type of their own keeps it. */
  yieldsToOwn?: true;
  cues: [points: number, pattern: RegExp][];
}

const words = (alternatives: string): RegExp => new RegExp(`\\b(?:${alternatives})(?![a-z])`);
const each = (points: number, terms: string[]): BuiltInType['cues'] =>
  terms.map((term) => [points, words(term)]);

const INVOICE =
  'invoice|(?:[a-z]*[^be\\W])?rechnung(?:skopie)?|facture|factuur|fa[ck]tura|fattura|honorarnote|guest folio';
const NUMBER = '[-. ]{0,2}(?:number|nummer|no|nr|n ?°|#|id)';

/** A heading that is one of these words, alone or with a number, a date or a subject after it. */
const heading = (alternatives: string): RegExp =>
  new RegExp(
    `^(?:(?:your|our|ihre?|unsere?|votre|\\d\\.) )?(?:${alternatives})(?:\\W*$|${NUMBER}(?![a-z])|[ :-]+\\S*\\d| (?:for|fur|zur?|vom) | / )`,
  );

/** Only an invoice itself has one of these as a heading. Other documents of a sale mention invoices in passing. */
export const INVOICE_HEADING = heading(
  `(?:tax |sales |commercial )?(?:${INVOICE})s?(?: ?dat(?:e|um))?|[a-z ]+ ?(?:/|&|und|and) ?(?:${INVOICE})`,
);

/** What every document that asks for money or confirms it has. */
const SUMS: BuiltInType['cues'] = [
  [
    2,
    /\b(?:tota?ale?|summe|gesamt|importe|[a-z]*betrag|[a-z]*bedrag|amount|zu zahlen|te betalen|a payer|net payable|balance due|paid(?= [$€£]))[^\n]{0,40}(?:\d[.,]\d\d\b|(?:[$€£₹]|\b(?:rs|fr)\.) ?\d)/,
  ],
  [1, /(?:[$€£₹]|\b(?:rs\.?|fr\.|eur|usd|gbp|chf|inr)) ?\d|\d[.,]\d\d ?(?:€|eur|usd|chf)/],
  ...each(1, [
    'sub[- ]?tota?al|zwischensumme|sous-total|netto[a-z]*|total ht|base imponible|imponibile|zwischentotal',
    'vat|tax|gst|mwst|ust|[a-z]+steuer|tva|btw|iva',
  ]),
];

export const BUILT_IN_TYPES = {
  invoice: {
    name: 'Invoice',
    folder: 'Invoices',
    hasFields: true,
    title: words(INVOICE),
    cues: [
      ...SUMS,
      ...each(3, [
        `(?:${INVOICE})s?${NUMBER}|(?:numero|n ?°) (?:de |di )?(?:factur[ea]|fattura)|fattura n|(?:re|rg|rechn?|fact)[-. ]{1,2}(?:nr|n ?°)`,
        'invoice date|rechnungsdatum|date de factur[a-z]+|factuur ?datum|fecha de (?:factura|emision)|data fattura',
      ]),
      ...each(2, [
        'bill(?:ed)? to|amount due|balance due|rechnungsbetrag|total ttc|factuurbedrag|total factura|totale (?:fattura|documento)',
      ]),
      ...each(2, [`(?:bill|folio)${NUMBER}|bill (?:date|reference)|this bill`]),
      ...each(0.5, [INVOICE]),
      ...each(1, [
        'due date|payment terms|zahlbar|zahlungsziel|echeance|vervaldatum|vencimiento|scadenza',
        'qty|unit price|einzelpreis|menge|aantal|cantidad|quantita',
      ]),
    ],
  },
  credit_note: {
    name: 'Credit note',
    folder: 'Credit notes',
    hasFields: true,
    title:
      /^(?:credit ?(?:note|memo|nota|factuur)|gutschrift|rechnungskorrektur|storno-?rechnung|(?:facture d')?avoir|nota d[ie] (?:credito|abono)|factura rectificativa)(?![a-z])(?:$|.*(?:\d{3}$|nr|no|n ?°|#))/,
    cues: [
      ...SUMS,
      ...each(3, [`(?:credit ?(?:note|memo|nota)|gutschrifts?|avoir)${NUMBER}`]),
      ...each(1, ['credited|refund|gutgeschrieben|erstatten']),
    ],
  },
  receipt: {
    name: 'Receipt',
    folder: 'Receipts',
    hasFields: true,
    title: words(
      'receipt|quittung|kassen(?:bon|beleg|zettel)|[a-z]*beleg|ticket de caisse|recu|kassabon|recibo|ricevuta|scontrino|cash bill',
    ),
    cues: [
      ...SUMS,
      ...each(2, [
        'cash|change|tip|bar|gegeben|ruckgeld|especes|contant[ei]?|efectivo',
        `(?:receipt|bon|beleg|sale)${NUMBER}|ticket \\d+`,
      ]),
      ...each(1, [
        'visa|mastercard|debit|girocard|eftpos|cb|ec-karte|kartenzahlung|pin',
        'cashier|server|sales associate|kasse|tse|bedient[a-z]*',
        'amount paid|payment received|dankend erhalten|einkauf|come again|shopping',
        '[0-2]?\\d:[0-5]\\d',
      ]),
    ],
  },
  payment_reminder: {
    name: 'Payment reminder',
    folder: 'Payment reminders',
    hasFields: false,
    yieldsToOwn: true,
    title: heading(
      '(?:(?:first|second|final|friendly|payment|overdue) )*reminder|(?:overdue|past due|dunning) notice|final (?:notice|demand)' +
        '|zahlungserinnerung|(?:(?:erste|zweite|dritte|letzte) )?mahnung|(?:lettre de )?relance|rappel(?: de paiement)?' +
        '|(?:betalings)?herinnering|aanmaning|recordatorio de pago|sollecito(?: di pagamento)?',
    ),
    cues: [
      ...each(2, [
        'overdue|past due|remains unpaid|not (?:yet )?received|zahlungseingang|uberfallig|impayee?|pendiente de pago|insolut[ao]',
        'late (?:payment )?fee|mahn(?:gebuhr(?:en)?|spesen|kosten)|verzugszinsen',
      ]),
      ...each(1, [INVOICE]),
    ],
  },
  quote: {
    name: 'Quote',
    folder: 'Quotes',
    hasFields: false,
    yieldsToOwn: true,
    title: heading(
      '(?:price |sales )?quot(?:e|ation)|estimate|angebots?|kostenvoranschlag|offerte|devis|presupuesto|preventivo|offerta',
    ),
    cues: each(1, [
      'valid (?:until|for)|gultig|freibleibend|bindefrist|valable|validite|geldig|valid[oa]|validez',
      'we (?:are pleased to )?(?:offer|quote)|bieten wir|unterbreiten|anfrage|bon pour accord',
      'tota?ale?|summe|[a-z]*betrag',
    ]),
  },
  order_confirmation: {
    name: 'Order confirmation',
    folder: 'Orders',
    hasFields: false,
    yieldsToOwn: true,
    title: heading(
      'order (?:confirmation|acknowledge?ment)|(?:auftrags|bestell)bestatigung|confirmation de commande' +
        "|(?:order|opdracht)bevestiging|confirmacion de(?:l)? pedido|conferma (?:d'|dell')?ordine",
    ),
    cues: each(1, [
      'your order|ihren? (?:auftrag|bestellung)|votre commande|uw bestelling|su pedido|vostro ordine',
      'deliver[a-z]*|liefer[a-z]*|livraison|levering|entrega|consegna',
      'tota?ale?|summe|[a-z]*betrag',
    ]),
  },
  delivery_note: {
    name: 'Delivery note',
    folder: 'Delivery notes',
    hasFields: false,
    yieldsToOwn: true,
    title: heading(
      '(?:delivery|d[ei]spatch) (?:note|order|docket)|packing (?:slip|list)|lieferschein|bon de livraison|pakbon' +
        '|albaran(?: de entrega)?|documento di trasporto|ddt',
    ),
    cues: each(1, [
      'qty|quantity|menge|anzahl|quantite|qte|aantal|cantidad|quantita',
      'received|ship(?:ped)? to|erhalten|liefer(?:datum|adresse|anschrift)|recu|ontvangen|recibido',
    ]),
  },
  contract: {
    name: 'Contract',
    folder: 'Contracts',
    hasFields: false,
    title: words('agreement|contract|[a-z]*vertrag|[a-z]*vereinbarung'),
    cues: each(1.5, [
      'the parties|(?:vertrags)?parteien',
      'this (?:agreement|contract)|diese[sr] vertrage?s?',
      'governing law|governed by|gerichtsstand',
      'terminat(?:e|ion)|kundigung[a-z]*',
      'whereas|hereinafter|nachfolgend|im folgenden',
      'severability|in witness whereof|salvatorische|schriftform',
    ]),
  },
  lease: {
    name: 'Lease',
    folder: 'Leases',
    hasFields: false,
    title: words('lease|(?:tenancy|rental) agreement|[a-z]*(?:miet|pacht)vertrag'),
    cues: [
      ...each(2, ['landlord|lessor|vermieter(?:in|s)?', 'lessee|the tenant|mieter(?:in|s)?']),
      ...each(1.5, [
        'monthly rent|(?:kalt|grund)miete',
        'security deposit|(?:miet)?kaution',
        'premises|mietsache|mietverhaltnis(?:ses)?',
      ]),
    ],
  },
  letter: {
    name: 'Letter',
    folder: 'Letters',
    hasFields: false,
    cues: each(2.5, [
      'dear [a-z]+|sehr geehrte[rs]?|to whom it may concern|liebe[r]? [a-z]+,',
      'sincerely|yours (?:faithfully|truly)|(?:kind|best) regards|(?:freundliche|herzliche|beste|viele)[nm]? gru(?:ß|ss)(?:en?)?',
    ]),
  },
  bank_statement: {
    name: 'Bank statement',
    folder: 'Bank statements',
    hasFields: false,
    title: words('(?:bank|account|card) statement|statement of account|kontoauszug|kreditkartenabrechnung'),
    cues: [
      ...each(3, [
        '(?:opening|beginning) balance|alter (?:kontostand|saldo)|anfangssaldo',
        '(?:closing|ending) balance|neuer (?:kontostand|saldo)|endsaldo',
      ]),
      ...each(1.5, [
        'withdrawals|paid out|lastschrift',
        'deposits|paid in|dauerauftrag',
        'value date|buchungstag|wertstellung|valuta',
      ]),
    ],
  },
  payslip: {
    name: 'Payslip',
    folder: 'Payslips',
    hasFields: false,
    title: words(
      'pay ?(?:slip|stub)|(?:earnings|salary) statement|(?:gehalts|lohn|entgelt|verdienst|bezuge)abrechnung',
    ),
    cues: [
      ...each(3, ['gross (?:pay|salary|earnings)|lohnsteuer', 'net pay|netto-?(?:verdienst|lohn|entgelt)']),
      ...each(1.5, [
        'pay period|steuerklasse',
        `employee${NUMBER}|personal${NUMBER}`,
        'national insurance|social security|rentenversicherung',
      ]),
    ],
  },
  insurance: {
    name: 'Insurance',
    folder: 'Insurance',
    hasFields: false,
    title: words(
      'insurance (?:policy|certificate)|certificate of insurance|policy schedule|versicherungs(?:schein|police|vertrag)',
    ),
    cues: [
      ...each(3, [`policy${NUMBER}|versicherungs(?:schein)?${NUMBER}`]),
      ...each(2, ['policy ?holder|the insured|versicherungsnehmer(?:in)?']),
      ...each(1.5, [
        'premium|jahresbeitrag',
        'deductible|selbstbeteiligung',
        'sum insured|coverage|versicherungs(?:summe|schutz)',
      ]),
    ],
  },
  medical: {
    name: 'Medical',
    folder: 'Medical',
    hasFields: false,
    title: words(
      'discharge (?:summary|letter)|(?:medical|lab|laboratory) (?:report|record|results)|arztbrief|entlassungs(?:brief|bericht)|[a-z]*befund(?:bericht)?',
    ),
    cues: each(2, [
      'patient(?:in|en)?',
      'diagnos(?:is|es|en?)',
      'medication|prescribed|medikation|\\d+ ?mg',
      'medical history|anamnese|symptoms|beschwerden',
      'physician|dr\\. med|hospital|klinik(?:um)?',
    ]),
  },
  resume: {
    name: 'Résumé',
    folder: 'Résumés',
    hasFields: false,
    title: /^(?:resume|curriculum vitae|cv|lebenslauf)(?![a-z])/,
    cues: [
      ...each(3, [
        '(?:work|professional) experience|employment history|berufserfahrung|beruflicher werdegang',
      ]),
      [1.5, /^(?:education|(?:aus|schul)bildung|studium):?$/m],
      [1.5, /^(?:[a-z]+ )?(?:skills|[a-z]*kenntnisse|languages|sprachen):?$/m],
    ],
  },
  report: {
    name: 'Report',
    folder: 'Reports',
    hasFields: false,
    title: words('report|study|white ?paper|[a-z]*bericht|gutachten|studie'),
    cues: [
      [2, /^(?:executive summary|abstract|zusammenfassung|kurzfassung)/m],
      [1.5, /^(?:(?:table of )?contents|inhalt(?:sverzeichnis)?)$/m],
      [1.5, /^[\d. ]*(?:introduction|einleitung|background)$/m],
      [1.5, /^[\d. ]*(?:conclusions?|findings|results|recommendations|fazit|ergebnisse)$/m],
      ...each(1.5, ['this (?:report|study)|diese[rm]? (?:bericht|studie)|berichts(?:jahr|zeitraum)']),
    ],
  },
  other: { name: 'Other', folder: 'Other', hasFields: false, cues: [] },
} satisfies Record<string, BuiltInType>;

export type BuiltInTypeKey = keyof typeof BUILT_IN_TYPES;

function isBuiltInType(key: string): key is BuiltInTypeKey {
  return Object.hasOwn(BUILT_IN_TYPES, key);
}

/** Whether a tenant cannot have a type of its own under this key. */
export function isReservedType(key: string): boolean {
  return isBuiltInType(key) && !('yieldsToOwn' in BUILT_IN_TYPES[key]);
}
