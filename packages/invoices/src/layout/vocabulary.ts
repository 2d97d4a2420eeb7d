/**
 * The labels of invoices and receipts in English, German, French, Dutch, Spanish and Italian, and the
 * commonest ones of some other languages, as patterns over folded text. A space stands for optional
 * punctuation. Where two match at one place the longer wins, which is how `order number` keeps `number`
 * from being misread. What a kind of label is worth is not decided here, but by the fitted weights.
 */

const either = (...terms: string[]): string => `(?:${terms.join('|')})`;

/** As tills stress a word: `t o t a l`. */
const spacedOut = (word: string): string => word.replace(/\B/g, '\\s');

const NO = either('number|nummer|numero|numer|num|nbr|nro|n[ro0]|n °|n(?=\\.)|#|id|broj');
const OF = either("de la|de l'|del|della|de|d'|du|di|of|van|der");
const DATE = either('date|datum|dt|fecha|data|dato|tarikh');
const CREDIT_NOTE = either(
  'credit (?:note|memo|nota|factuur)|gutschrifts?|rechnungskorrektur|avoir',
  'nota (?:di|de) (?:credito|abono)|factura rectificativa',
);
const INVOICE = either(
  '(?:tax |sales |commercial |cash )?invoice(?: / credit(?: note)?)?|inv',
  '[a-z]{0,16}rechnungs?|(?:rechn?|rg|re)(?= (?:nr|dat))|honorarnote',
  "facture(?: d'acompte)?|fact(?=\\.)|factuur|fa[ck]tura(?: simplificada)?|fattura|fatura|racun|invois|lasku|arve",
  CREDIT_NOTE,
);
const RECEIPT = either(
  'receipt|rcpt|(?:cash )?bill|doc(?:umento?)?|folio|slip|(?:kauf|kassen)?beleg|quittungs?|(?:kassen|kassa)?bon',
  'ticket|recu|nota|recibo|ricevuta|scontrino|resit|kvitto',
);
const ORDER = either(
  '(?:your |purchase |sales |work |customer )?order|p\\.?o|(?:ihre? )?(?:auftrags?|bestell(?:ungs?)?)',
  '(?:bon de |votre )?commande|bestelling|pedido|ordine',
);
const CUSTOMER = either(
  'cust(?:omer)?|cliente?|kunden?|kd|debitor(?:en)?|klant(?:en)?|debiteur(?:en)?|relatie|abonne',
);
const DELIVERY = either(
  'deliver(?:y|ed)|ship(?:ping|ped|ment)?|service|supply|(?:liefer|leistungs?)(?:ung)?|liefer (?:und|bzw|u|/) leistungs',
  'livraison|prestation|lever(?:ings)?|entrega|operacion|consegna',
);
const OTHER_THING = either(
  'contract|item|serial|phone|tracking|reg(?:istration)?|company|co|supplier|vendor|payment|booking|quote|tax|vat|gst',
  'room|table|card|terminal|merchant|auth|approval|conf(?:irmation)?|reservation|member(?:ship)?|page|cashier|pos|lot',
  'delivery(?: note)?|bank account|project|vehicle|policy|meter|batch|trace|sequence',
  'lieferschein|lieferanten|vertrags?|steuer|st|artikel|art|konto|zimmer|buchungs?|reservierungs?|karten?|tisch',
  'serien|angebots?|projekt|zahler|genehmigungs?|vu|ta|tel|uid|mandats?|kassen?',
  'btw|kvk|contrat|compte|devis|tva|ligne|albaran|ddt|habitacion|camera',
);
const RATE = '\\(?@? \\d{1,2}(?:[.,]\\d{1,3})? %\\)?';
const TAX = either(
  '(?:sales |state |service )?tax(?:es)?|v\\.?a\\.?t|[cis]?gst|[hpqs]st|m[wu]-?st|ust|(?:mehrwert|umsatz)?steuern?',
  't\\.?v\\.?a|b\\.?t\\.?w|omzetbelasting|i\\.?v\\.?a|igic|impuestos?|imposta|moms|mva|pdv|dph|alv',
);
const TOTAL = either(
  '(?:order |final )?total(?: sales?)?(?: (?:amount|amt|price|charges|cost|value))?|gesamt (?:betrag|summe|preis)?',
  'totaal (?:bedrag)?|montant total|importe total|importo totale|totale|totalt|ukupno|razem|celkem|jumlah|yhteensa',
);
const AMOUNT = either('amount|amt|betrag|montant|mt|bedrag|importe|importo|belopp|iznos');
const SUM = either(
  TOTAL,
  AMOUNT,
  'summe|(?:invoice|grand) total|(?:rechnungs|end)(?:betrag|summe)|factuurbedrag',
);
const SUBTOTAL = either('sub tota?ale?|zwischen(?:summe|total)|sous total');
const WITH_TAX = `\\(?(?:in[ck](?!ludes|luded)[a-z]{0,7}|with|after|mit|met|con)(?: of| (?:der )?ges[a-z]{0,10})?(?: ${RATE})? ${TAX}`;
const WITHOUT_TAX = `\\(?(?:ex[ck]?l?[a-z]{0,6}|without|before|net of|ohne|vor|hors|zonder|sin|senza)(?: of)?(?: ${RATE})? ${TAX}`;

const NUMBERS = {
  invoiceNumber: [
    `${INVOICE}(?: \\(\\d+\\)| serial)? ${NO}`,
    `${NO} (?:${OF} )?${INVOICE}`,
    `${INVOICE} ref(?:erence)?`,
  ],
  numberAndDate: [`(?:${INVOICE} )?${NO} / ${DATE}`],
  receiptNumber: [`${RECEIPT} ${NO}`, `${NO} (?:${OF} )?${RECEIPT}`, 'bill ref(?:erence)?'],
  invoiceTitle: [INVOICE, `${INVOICE} for order(?: ${NO})?`],
  receiptTitle: [RECEIPT],
  bareNumber: [NO],
  transactionNumber: [`(?:trans(?:action|aktions?)?|trn|check|chk|sale) ${NO}`, 'chk'],
  orderNumber: [`${ORDER} (?:${NO}|ref(?:erence)?)(?: / ${DATE})?`, `${NO} (?:${OF} )?${ORDER}`],
  orderTitle: [ORDER],
  customerNumber: [
    `${CUSTOMER} (?:${NO}|code|account)`,
    `(?:${NO}|code|codice|codigo|cod|ref) (?:${OF} )?${CUSTOMER}`,
  ],
  accountNumber: [`(?:account|acct|billing) ${NO}`, 'vertragskonto|kundenkonto'],
  reference: [`(?:your |our |ihre |unsere )?(?:ref(?:erence|erenz|erencia)?|zeichen|kenmerk)(?: ${NO})?`],
  otherNumber: [
    `${OTHER_THING} ${NO}(?: / ${DATE})?`,
    `${NO} (?:${OF} )?${OTHER_THING}`,
    'room|zimmer|table|tisch|page|seite|pagina|kasse|cashier|bic|swift',
  ],
  otherInvoice: [
    `(?:original|previous|last|next|against|zur?(?: unserer)?|letzte|nachste|prochaine|vorige) ${INVOICE}(?: (?:${NO}|${DATE}|vom|du))?`,
  ],
};

const DATES = {
  invoiceDate: [
    `${either(INVOICE, RECEIPT, 'issue|billing|ausstellungs|statement')} ${DATE}`,
    `${DATE} (?:${OF} )?${either(INVOICE, RECEIPT, 'issued?|emission|facturation|emision|expedicion|emissione')}`,
    'rechnungs (?:/|und|u) (?:liefer|leistungs)datum|/ (?:liefer|leistungs)datum',
    `${INVOICE} (?:vom|du|van|del|dated)`,
    'issued(?: on| at)?|ausgestellt am|erstellt am|(?:emise?|etablie?) le|(?:date / )?tax point',
  ],
  date: [`${DATE}(?: [/&] (?:time|uhrzeit|zeit|ora|hora))?`, 'dated(?: as)?|created'],
  paidDate: [
    'date paid|paid on|(?:payment|transaction) date|date of (?:sale|purchase|payment)|bezahlt am|kaufdatum',
  ],
  orderDate: [`${ORDER} (?:${DATE}|placed|vom)`, `${DATE} (?:${OF} )?${ORDER}`],
  deliveryDate: [`${DELIVERY} ${DATE}`, `${DATE} (?:${OF} )?${DELIVERY}`, 'geliefert am|leistung vom'],
  arrival: [
    `(?:${DATE} )?(?:arrival|check in|anreise|ankunft|arrivee|aankomst|llegada|entrada|arrivo)(?: date)?`,
  ],
  departure: [`(?:${DATE} )?(?:departure|check out|abreise|depart|vertrek|salida|partenza)(?: date)?`],
  period: [
    '(?:billing |service |invoice )?period|(?:leistungs|abrechnungs|liefer)?zeitraum|periode|periodo',
    '(?:periode|periodo) (?:de|di) (?:facturation|facturacion|fatturazione|riferimento)|(?:abrechnungs|leistungs)(?:monat|periode)',
  ],
  dueDate: [
    '(?:invoice |payment )?due (?:date|on|by)|date due|payment due|pay(?:able)? (?:by|before|until)|due',
    'fa?e?llig(?:keit(?:sdatum)?| am| bis| zum)?|zahlungs(?:ziel|termin|frist)',
    '(?:zahlbar|zahlen|ue?berweisen|zahlung)(?:\\s[a-z]+){0,5} bis(?: zum| spatestens)?',
    "(?:date d')?echeance|date limite(?: de [a-z]+)?|(?:payer|regler|payable) (?:avant|jusqu'au)",
    'verval (?:datum|dag)|(?:betalen|voldoen) voor|uiterste betaaldatum',
    '(?:fecha (?:de )?)?vencimiento|vence|(?:data (?:di )?)?scadenza|pagabile entro|forfallodatum',
  ],
  otherDate: [
    `(?:${OTHER_THING}|print|druck|expiry|verfalls|birth|geburts|start|end) ${DATE}`,
    'printed(?: on)?|valid (?:until|till|thru|from)|expires?|return by|thru|gultig (?:bis|ab|von)|geboren',
  ],
};

const AMOUNTS = {
  grandTotal: [
    `${SUM} ${WITH_TAX}`,
    `${SUM} \\(?(?:t\\.?t\\.?c|brutto|gross|in[ck]l?(?:usive)?|tvac|iva inclu[a-z]+)`,
    'grand total|invoice (?:total|amount|value)|total invoice(?: amount| value)?|total for this invoice',
    '(?:rechnungs?|rechn|end|brutto) (?:end|gesamt)?(?:betrag|summe|total)|gesamt(?:brutto|total)|gross (?:total|amount)',
    'total (?:de la )?factur[ea]|total general|factuur (?:bedrag|totaal)|totaal factuur(?:bedrag)?|eindtotaal',
    'totale (?:fattura|documento|complessivo)|gutschrifts?(?:betrag|summe)|total credit|sveukupno',
  ],
  roundedTotal: [`(?:rounded|rounding|nett) ${TOTAL}`, `${TOTAL} (?:rounded|after (?:rounding|adj[a-z]*))`],
  total: [TOTAL, ...['total', 'totaal', 'summe'].map(spacedOut), 'summe|summa|suma'],
  gross: ['brutto|brut|ttc|gross'],
  amount: [AMOUNT, '(?:current |new )?charges|debit|belastung'],
  payable: [
    `(?:total |nett? )?(?:${AMOUNT} |total )(?:now )?(?:due|payable|to pay)(?: on| by)?|please pay|pay this amount|to pay`,
    'net payable(?: amount)?|zahl(?:ungs)?betrag|(?:gesamt )?zu (?:zahlen(?:der betrag)?|entrichten)|total zu unseren gunsten',
    '(?:(?:net|total|montant|somme)(?: ttc)? )?a (?:payer|regler)|(?:montant|total) du',
    '(?:totaal )?te (?:betalen|voldoen)(?: bedrag)?|(?:total |importe )?a pagar|(?:totale |netto )?d?a pagare|att betala',
  ],
  balance: [
    '(?:outstanding |remaining |total |open )?balance(?: due| owing)?|(?:amount )?outstanding|(?:offener )?saldo',
    'offener betrag|rest(?:betrag|zahlung|forderung)|nachzahlung|noch (?:zu zahlen|offen)|verbleibender betrag',
    'reste a payer|solde(?: du)?|nog te (?:betalen|voldoen)|openstaand|(?:importe )?pendiente|residuo',
  ],
  net: [
    `(?:(?:${SUM}|${SUBTOTAL}) )?${WITHOUT_TAX}`,
    `(?:${SUM}|${SUBTOTAL}|net) \\(?(?:net(?:to)?|h\\.?t|htva|excl?)`,
    'net (?:amount|amt|value)|netto (?:betrag|summe|wert|warenwert|bedrag|gesamt|umsatz)|(?:taxable|untaxed) (?:amount|value)',
    'base (?:imponible|ht)|(?:totale )?imponibile|grondslag|net(?:to|o)?',
  ],
  netTotal: ['net total'],
  subtotal: [SUBTOTAL, `${SUBTOTAL} ${WITH_TAX}`, 'warenwert|positionssumme|merchandise total|total brut ht'],
  taxTotal: [
    `${SUM} (?:de la |de )?${TAX}`,
    `${TAX} (?:total|totaal|gesamt|amount|amt|betrag|bedrag|payable)|cuota(?: de)?(?: iva)?`,
  ],
  includedTax: [
    `total includes (?:${RATE} )?${TAX}|${TAX} (?:${RATE} )?(?:included(?: in total)?|enthalten|incluido|inclusa)`,
    `(?:enthaltene?|enth|davon|darin|dont|waarvan|di cui|includes|in[ck]l?[a-z]{0,7}(?: of)?) (?:${RATE} )?${TAX}`,
  ],
  tax: [TAX],
  cash: [
    'cash(?: received| tendered)?|tender(?:ed)?|(?:total|amount) tendered|bar(?:zahlung|geld)?|geg(?:eben)?',
    'especes|contant[ei]?|efectivo|entregado|tunai',
  ],
  card: [
    'visa|master(?: card)?|maestro|amex|eftpos|(?:credit|debit) card|card|debit tend|paypal|twint|cb|pin(?:nen)?',
    '(?:kredit|ec|giro) (?:karte|card|cash)|kartenzahlung|carte bancaire|tarjeta|bancomat|pagamento elettronico',
  ],
  paid: [
    '(?:amount |amt |total |already )?(?:paid|charged|received)|payments?(?: received| / credits)?|credits',
    '(?:bereits )?(?:bezahlt|gezahlt|erhalten)|zahlung(?:en)?|(?:deja )?(?:paye|regle)|betaald|pagado|pagato',
  ],
  prepaid: [
    'deposit|prepa(?:id|yments?)|advance(?: payments?)?|(?:an|voraus|akonto|abschlags)zahlung(?:en)?|abschlage|akonto',
    'acomptes?|aanbetaling|anticipo|acconto',
  ],
  change: ['change(?: due)?|ruckgeld|zuruck|wechselgeld|rendu|wisselgeld|cambio|resto|baki'],
  rounding: [
    'round(?:ing|ed)?(?: (?:adj[a-z]*|off))?|rundung[a-z]*|arrondi|afronding|redondeo|arrotondamento',
  ],
  discount: [
    `(?:${TOTAL} )?(?:disc(?:ounts?)?|savings?|(?:you )?saved)|coupon|voucher|rabatt|nachlass|skonto|gutschein`,
    'remise|reduction|korting|descuento|dto|sconto',
  ],
  surcharge: [
    '(?:total )?shipping|freight|delivery|postage|carriage|handling|fee|s(?:ervice|erv|vc|rv) (?:charge|chr?g)|surcharge',
    'versand(?:kosten)?|porto|fracht|verpackung|frais|verzendkosten|gastos de envio|portes|spedizione',
  ],
  tip: ['tips?|gratuity|trinkgeld|pourboire|fooi|propina|mancia'],
  carried: [
    '(?:previous|opening|unpaid) (?:unpaid )?balance|(?:balance|carried|brought) forward|ubertrag|a reporter',
    'total (?:of )?(?:your )?(?:last|previous) (?:bill|invoice)|saldovortrag|saldo anterior',
  ],
  otherAmount: [
    `${TOTAL} (?:qty|quantity|items?|units?|weight|hours|pages|number|points)`,
    `${SUM} (?:der|des)\\s[a-z]+`,
    '(?:unit )?price|(?:einzel|stuck)?preis|prix|prijs|precio|prezzo|qty|quantity|menge|points|punkte|capital[e]?',
    `${TAX} (?:rate|satz|code)`,
  ],
};

const PARTIES = {
  seller: [
    '(?:bill(?:ed)? |invoice )from|sold by|seller|vendor|supplier|(?:service )?provider|issued by|from(?=\\s?:|\\t|\\n)',
    'verkaufer|rechnungssteller|lieferant|vendeur|fournisseur|emetteur|leverancier|verkoper|emisor|proveedor|fornitore|cedente',
  ],
  payee: [
    'remit to|(?:checks? |cheques? )?payable to|in favou?r of|account (?:name|holder)|beneficiary|konto(?:inhaber|name)',
    'zahlungsempfanger|zahlbar an|titulaire|t\\.n\\.v|titular|intestato a',
  ],
  operator: ['(?:owned|operated|managed) by|inh(?:aber(?:in)?)?|licensee of'],
  greeting: [
    '(?:shopping|dining|staying) (?:at|with)|thank(?:s| you) for (?:choosing|visiting)|welcome to|einkauf bei|willkommen (?:bei|im)',
  ],
  buyer: [
    '(?:bill(?:ed)?|invoiced?|sold|issued) to(?: address)?|invoice for(?=\\s?:)|billing (?:address|contact)|customer name|buyer|purchaser',
    'rechnungs(?:empfanger|adresse|anschrift)|rechnung an|kaufer(?:/[a-z]+)?|facturee? a|facturer a|adresse de facturation',
    'acheteur|destinataire|factuur(?:adres| aan)|facturar a|datos del cliente|destinatario|spett(?:abile|\\.le)|cessionario|name (?:&|und|and) ad?dresse?',
    '(?:customer|cliente?|to|kunde|empfanger|klant|aan)(?=\\s?:|\\t|\\n)',
  ],
  shipTo: [
    '(?:ship(?:ped)?|deliver) to|(?:shipping|delivery|service) address|consignee|liefer(?:adresse|anschrift)',
    'adresse de livraison|afleveradres|direccion de (?:envio|entrega)|guest(?: name)?|gast(?:name)?|name des gastes',
  ],
  addressee: ['herrn?|frau|firma|mrs?|ms|attn|z hd|t\\.a\\.v|monsieur|madame|dhr|sra?|sig'],
  name: ['(?:company )?name|nom|naam|nombre|razon social|ragione sociale'],
  staff: [
    'geschaftsfuhr(?:er(?:in)?|ung)|vorstand|aufsichtsrate?s?|directors?|ceo|gerant|served by|server|waiter|salesperson',
    'ansprechpartner(?:in)?|(?:sach)?bearbeiter(?:in)?|bediente?|powered by',
  ],
  contact: ['tel(?:e[fp]h?on[eo]?)?|phone|ph|fon|fax|mobile?|e mail|web(?:site)?|internet|www'],
  taxId: [
    `(?:${TAX}|umsatzsteuer) (?:id[a-z]*|reg[a-z]*|intra[a-z]*|${NO})(?: ${NO})?`,
    `(?:steuer|st|uid) ${NO}|uid|gstin|abn|ein(?=:)|oib|nip|[cn]\\.?i\\.?f|p(?:artita)? iva`,
  ],
  register: [
    'hr[ab]|amtsgericht|(?:handels)?register(?:gericht)?|sitz(?: der gesellschaft| der)?|firmenbuch|siret|siren|rcs|kvk|rea',
    `(?:company|co|business) (?:reg(?:istration)?(?: ${NO})?|${NO})|registered (?:office|in)|registro mercantil|siege social`,
  ],
  bank: ['iban|bank(?:verbindung(?:en)?| details| name)?|sort code|blz'],
};

export const VOCABULARY = { number: NUMBERS, date: DATES, amount: AMOUNTS, party: PARTIES };

/** What a label is about. */
export type Topic = keyof typeof VOCABULARY;

export type LabelKind = { [Each in Topic]: keyof (typeof VOCABULARY)[Each] }[Topic];
