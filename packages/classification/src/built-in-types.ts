/** What speaks for a type of document, as patterns over folded text. Each cue counts once. */
export interface BuiltInType {
  name: string;
  folder: string;
  /** Whether invoice fields are read from it. */
  hasFields: boolean;
  /** What such a document calls itself, in a short line near its top. */
  title?: RegExp;
  cues: [points: number, pattern: RegExp][];
}

const words = (alternatives: string): RegExp => new RegExp(`\\b(?:${alternatives})(?![a-z])`);
const each = (points: number, terms: string[]): BuiltInType['cues'] =>
  terms.map((term) => [points, words(term)]);

const INVOICE = 'invoice|(?:[a-z]*[^be\\W])?rechnung|facture|factuur|faktura|honorarnote|guest folio';
const NUMBER = '[-. ]{0,2}(?:number|nummer|no|nr|n ?°|#|id)';

/** What every document that asks for money or confirms it has. */
const SUMS: BuiltInType['cues'] = [
  [
    2,
    /\b(?:tota?al|summe|gesamt|[a-z]*betrag|[a-z]*bedrag|amount|zu zahlen|te betalen|a payer|net payable|paid(?= [$€£]))[^\n]{0,40}(?:\d[.,]\d\d\b|(?:[$€£₹]|\b(?:rs|fr)\.) ?\d)/,
  ],
  [1, /(?:[$€£₹]|\b(?:rs\.?|fr\.|eur|usd|gbp|chf|inr)) ?\d|\d[.,]\d\d ?(?:€|eur|usd|chf)/],
  ...each(1, [
    'sub[- ]?tota?al|zwischensumme|sous-total|netto[a-z]*|total ht',
    'vat|tax|gst|mwst|ust|[a-z]+steuer|tva|btw',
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
        `(?:${INVOICE})s?${NUMBER}|(?:numero|n ?°) de facture|(?:re|rg|rechn?|fact)[-. ]{1,2}(?:nr|n ?°)`,
        'invoice date|rechnungsdatum|date de factur[a-z]+|factuur ?datum',
      ]),
      ...each(2, ['bill(?:ed)? to|amount due|balance due|rechnungsbetrag|total ttc|factuurbedrag']),
      ...each(2, [`(?:bill|folio)${NUMBER}|bill (?:date|reference)|this bill`]),
      ...each(0.5, [INVOICE]),
      ...each(1, [
        'due date|payment terms|zahlbar|zahlungsziel|echeance|vervaldatum',
        'qty|unit price|einzelpreis|menge|aantal',
      ]),
    ],
  },
  credit_note: {
    name: 'Credit note',
    folder: 'Credit notes',
    hasFields: true,
    title:
      /^(?:credit ?(?:note|memo|nota|factuur)|gutschrift|rechnungskorrektur|storno-?rechnung|(?:facture d')?avoir)(?![a-z])(?:$|.*(?:\d{3}$|nr|no|n ?°|#))/,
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
    title: words('receipt|quittung|kassen(?:bon|beleg|zettel)|[a-z]*beleg|ticket de caisse|recu|kassabon'),
    cues: [
      ...SUMS,
      ...each(2, [
        'cash|change|tip|bar|gegeben|ruckgeld|especes|contant',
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

export function isBuiltInType(key: string): key is BuiltInTypeKey {
  return Object.hasOwn(BUILT_IN_TYPES, key);
}
