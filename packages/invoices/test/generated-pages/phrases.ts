/**
 * What invented documents say, by language. `|` separates alternatives. The lists are written apart from the
 * reader's vocabulary and hold phrases that it does not know, as real documents do.
 */
const en = {
  title:
    'INVOICE|Invoice|Tax Invoice|TAX INVOICE|Invoice / Receipt|Receipt|Bill|Statement of charges|Copy of Invoice',
  creditTitle: 'Credit Note|CREDIT MEMO',
  number:
    'Invoice number|Invoice No.|Invoice #|Invoice|Inv. No|No.|Number|Receipt No.|Document No.|#|Invoice ID|Bill No.|Folio No.|Invoice Ref|Reference',
  date: 'Invoice date|Date|Date|Date of issue|Issue date|Issued|Dated|Bill date|Tax point|Date paid|Posted',
  dueDate: 'Due date|Payment due|Due|Date due|Pay by|Settle by',
  order: 'Order number|Order No.|PO Number|Purchase Order|Your order|Order ID|P.O. #',
  customer: 'Customer No.|Customer ID|Client number|Customer code|Account number|Account No.',
  otherNumber:
    'Contract No.|Booking ID|Tracking number|Our reference|Your ref|Project No.|Transaction ID|Delivery note no.|Confirmation No.|Room No.|Cashier No.|Page|Subscription|Sales rep|Job',
  orderDate: 'Order date|Order placed',
  delivery: 'Delivery date|Ship date|Date of supply|Service date',
  otherDate: 'Print date|Valid until|Contract date|Payment date|Renewal|Next billing',
  period: 'Billing period|Service period|Period|For services from',
  arrival: 'Arrival|Check in|Arrive',
  departure: 'Departure|Check out|Depart',
  guest: 'Guest name|Guest',
  otherInvoice: 'Original invoice|Against invoice no.|Previous invoice',
  buyer: 'Bill To|Billed to|Invoice to|Sold To|Customer|To|Buyer|Billing address|Recipient',
  shipTo: 'Ship To|Deliver to|Delivery address',
  seller: 'From|Sold by|Seller|Supplier|Vendor|Issued by',
  payee: 'Account name|Make checks payable to|Remit to|Beneficiary',
  addressee: 'Attn:|Mr|Ms',
  staff: 'Director|Salesperson|Your contact',
  description: 'Description|Item|Details|Service',
  quantity: 'Qty|Quantity|Hours',
  price: 'Unit price|Price|Rate',
  amount: 'Amount|Total|Line total|Net amount',
  subtotal:
    'Subtotal|Sub Total|Total|Net amount|Total excl. {tax}|Net Total|Total before {tax}|Taxable value|Goods',
  net: 'Net amount|Total excl. {tax}|Net|Total net',
  gross: 'Gross|Total|Gross amount',
  taxLine:
    '{tax} {rate}|{tax} ({rate})|{tax} @ {rate}|{rate} {tax}|{tax}|Total {tax}|{tax} amount|{tax} {rate} on {net}',
  included: 'Includes {tax} {rate}|{tax} included|Total includes {tax} of|incl. {rate} {tax}|{tax} {rate}',
  total:
    'Total|TOTAL|Total|Grand Total|Invoice total|Total amount|Total due|Amount due|Total incl. {tax}|Total payable|Balance due|Amount to pay|Total charges for this bill|Total paid|Amount|You owe',
  due: 'Amount due|Balance due|Balance|Total due|Outstanding|To pay',
  paid: 'Payments|Amount paid|Payment received|Less deposit|Paid by card|Mastercard|Already paid|Prepayment',
  carried: 'Previous balance|Balance brought forward',
  discount: 'Discount|Discount 10%|Coupon|WELCOME10',
  shipping: 'Shipping|Freight|Delivery|Service fee|Handling',
  rounding: 'Rounding|Round off|Rounding Adj|Adjustment',
  terms:
    'Terms: Net {days}|Payment terms: {days} days|Please pay within {days} days.|Payable within {days} days of the invoice date.',
  payBy:
    'Please pay by {due}.|Payment is due on {due}.|{total} due {due}|We will collect the amount on {due}.',
  discountTerms:
    '2% discount if paid by {early}, net due by {due}.|2% discount within 10 days, {days} days net.',
  atOnce: 'Due on receipt|Payable upon receipt.',
  prose:
    'Thank you for your business!|Returns are accepted within 30 days of delivery.|Overdue accounts are charged 1.50 a month.|All prices are subject to our terms of sale|If you have any questions, please contact us.|This offer is valid until {later}.|Goods remain our property until paid in full|Orders above {money} ship free',
  firmProse:
    '{seller} is a member of the {other} group.|All services are sold by {seller}|Payments are processed by {other}|Delivered on behalf of {other}',
  salutation: 'Dear Sir or Madam,|Dear customer,',
  closing: 'Kind regards|Yours sincerely',
  phone: 'Tel|Phone|T|Tel.',
  vatId: 'VAT No.|VAT Reg No|VAT ID',
  yourVatId: 'Your VAT No.|Customer VAT ID',
  register: 'Company No. #######|Registered office|Co. Reg. No. ######-@',
  debit: 'We will collect this by direct debit from',
  items:
    'Consulting services|Office chair|Monthly subscription|Copy paper A4|Total Care package|Cable 3 m|Annual licence|Repair work|Delivery box|Room charge|Breakfast|Data plan|Green Tea|Chicken Rice|Wall Paint 2.50 L|City tax',
  trades:
    'Trading|Systems|Hardware|Consulting|Restaurant|Supplies|Hotel|Logistics|Media|Foods|Cafe|Market|Engineering|Enterprise|Books|& Sons|Motors|Labs',
  heading: 'Service Agreement|Annual Report|Minutes|Notes|Lease Agreement|Introduction|Policy|Summary',
  slogan:
    'Quality you can trust|Since 1987|Fresh Every Day|Authorised Dealer|Plumbing and Heating|Head Office',
  months: 'January February March April May June July August September October November December',
  tillTotal:
    'TOTAL|Total|TOTAL|Grand Total|Total Amount|Amount Due|Net Total|Nett Total|Total Sales (Inclusive of {tax})|Total Incl. {tax}|Total Payable|BALANCE DUE|Subtotal|Amount|To pay|Eat In',
  roundedTotal:
    'TOTAL|Total Rounded|Grand Total|Net Total|Final Total|Rounded Total|Total After Rounding|Total Payable|Rounding|Due',
  tillNumber: 'Receipt No|Invoice No|Bill No|Inv#|Doc No|Receipt #|Slip No|Check #|Trans No',
  tillOther: 'Cashier|Table|Terminal ID|Auth Code|Order No|Pax|Server|Member No|Counter|Store',
  cash: 'CASH|Cash|Tendered|Cash Received|Paid|Payment',
  card: 'VISA|Mastercard|Credit Card|Debit Card|Card|Charge|E-Wallet',
  change: 'CHANGE|Change|Change Due|Balance',
  tillExtra: 'Total Qty|Total Items|Total Savings|You saved|Points balance|Total Discount',
  thanks:
    'Thank you, please come again|THANK YOU|Goods sold are not returnable|Exchange within 7 days with receipt|Return by {later}|Thank you for shopping at {brand}|Powered by {other}',
  welcome: 'Welcome|Customer Copy|*** COPY ***|Welcome to|Tax Invoice|Official Receipt',
};

export type Phrases = typeof en;

const de: Phrases = {
  title: 'Rechnung|RECHNUNG|Ihre Rechnung|Rechnungskopie|Kaufbeleg|Jahresabrechnung|Honorarnote|Quittung',
  creditTitle: 'Gutschrift|Rechnungskorrektur',
  number:
    'Rechnungsnummer|Rechnungs-Nr.|Rechnung Nr.|Rechnungsnr.|Belegnummer|Nummer|Nr.|Rechnung|Re.-Nr.|Beleg-Nr.|Vorgang',
  date: 'Rechnungsdatum|Datum|Datum|Belegdatum|Ausgestellt am|Rechnungs-/Lieferdatum|Tag',
  dueDate: 'Fällig am|Zahlbar bis|Fälligkeit|Zahlungsziel|Zahlungsfrist',
  order: 'Bestellnummer|Auftragsnummer|Ihre Bestellung|Bestell-Nr.|Auftrag',
  customer: 'Kundennummer|Kunden-Nr.|Kd.-Nr.|Debitorennummer|Vertragskonto',
  otherNumber:
    'Lieferschein-Nr.|Vertragsnummer|Ihr Zeichen|Referenznummer|Buchungsnummer|Transaktionsnummer|Zimmer|Steuernummer|Projekt-Nr.|Seite|Kasse|Kostenstelle|Objekt',
  orderDate: 'Bestelldatum|Auftrag vom',
  delivery: 'Lieferdatum|Leistungsdatum|Liefer- und Leistungsdatum',
  otherDate: 'Druckdatum|Gültig bis|Vertragsdatum|Bezahlt am|Vorgangsbeginn|Stand',
  period: 'Leistungszeitraum|Abrechnungszeitraum|Zeitraum|Wartung vom',
  arrival: 'Anreise|Ankunft',
  departure: 'Abreise',
  guest: 'Gastname|Gast|Name des Gastes',
  otherInvoice: 'Zur Rechnung Nr.|Letzte Rechnung',
  buyer: 'Rechnungsadresse|Rechnungsempfänger|Kunde|Käufer|Auftraggeber',
  shipTo: 'Lieferadresse|Lieferanschrift',
  seller: 'Verkäufer|Rechnungssteller|Lieferant',
  payee: 'Kontoinhaber|Zahlungsempfänger',
  addressee: 'Herrn|Frau|z. Hd.',
  staff: 'Geschäftsführer|Ansprechpartner|Vorstand|Inhaber',
  description: 'Bezeichnung|Beschreibung|Artikel|Leistung',
  quantity: 'Menge|Anzahl',
  price: 'Einzelpreis|Preis|E-Preis',
  amount: 'Gesamt|Betrag|Gesamtpreis|Summe|Netto',
  subtotal: 'Nettobetrag|Zwischensumme|Summe netto|Summe|Gesamt netto|Warenwert|Zwischentotal|Entgelt',
  net: 'Netto|Nettobetrag|Summe netto',
  gross: 'Brutto|Bruttobetrag|Gesamt',
  taxLine:
    'zzgl. {rate} {tax}|{tax} {rate}|Umsatzsteuer {rate}|{rate} Mehrwertsteuer|Steuerbetrag|{tax} {rate} auf {net}|{tax}',
  included: 'enthaltene {tax} {rate}|inkl. {rate} {tax}|darin {tax} {rate}|{tax} {rate}',
  total:
    'Gesamtbetrag|Rechnungsbetrag|Gesamtsumme|Summe|Endbetrag|Gesamt|Summe brutto|Total|Zu zahlen|Zahlbetrag|Bruttobetrag|Total inkl. {tax}|Saldo Leistungen|Forderung',
  due: 'Offener Betrag|Zahlbetrag|Restbetrag|Noch zu zahlen|Saldo|Nachzahlung|Offener Saldo|Zu zahlen|Rechnungsbetrag',
  paid: 'Bereits bezahlt|Anzahlung|abzüglich gezahlter Abschläge|Zahlung|Kreditkarte|Erhaltene Anzahlungen',
  carried: 'Saldovortrag',
  discount: 'Rabatt|Rabatt 10 %|Gutschein|Nachlass',
  shipping: 'Versandkosten|Porto|Verpackung|Anfahrt',
  rounding: 'Rundung|Rundungsdifferenz',
  terms:
    'Zahlbar innerhalb von {days} Tagen ohne Abzug.|Zahlungsbedingungen: {days} Tage netto|Zahlbar innert {days} Tagen netto.|{days} Tage netto|Zahlungsziel: {days} Tage',
  payBy:
    'Bitte überweisen Sie den Betrag bis zum {due}.|Zahlbar ohne Abzug bis {due}|Bitte zahlen Sie den Gesamtbetrag von {total} bis {due}.|Den Betrag buchen wir am {due} von Ihrem Konto ab.|Netto bis {due}',
  discountTerms:
    'Zahlbar bis {early} mit 2 % Skonto ({less}), bis {due} ohne Abzug.|10 Tage 2 % Skonto, {days} Tage netto|Bei Zahlung bis {early} 3 % Skonto, Zahlbetrag {less}. Fällig am {due}',
  atOnce: 'Die Rechnung ist sofort fällig.|Zahlbar sofort ohne Abzug.',
  prose:
    'Vielen Dank für Ihren Auftrag.|Die Ware bleibt bis zur Bezahlung unser Eigentum.|Im Betrag sind Lohnkosten von {money} enthalten.|Reklamationen bitte innerhalb von 8 Tagen.|Verzug tritt 30 Tage nach Fälligkeit ein.|Ihr neuer Abschlag beträgt {money} ab {later}.|Wir berechnen Ihnen folgende Leistungen',
  firmProse:
    'Die {seller} ist ein Unternehmen der {other} Gruppe.|Sitz der {seller}|Der Verkauf erfolgt im Namen und für Rechnung der {other}|Es gelten die Bedingungen der {seller}.',
  salutation: 'Sehr geehrte Damen und Herren,|Guten Tag,',
  closing: 'Mit freundlichen Grüßen|Beste Grüße',
  phone: 'Tel.|Telefon|Fon',
  vatId: 'USt-IdNr.|USt-ID|UID Nr.|MWST-Nr.',
  yourVatId: 'Ihre USt-IdNr.|USt-IdNr. Kunde',
  register: 'Amtsgericht HRB #####|Handelsregister HRB ######|Sitz der Gesellschaft',
  debit: 'Wir buchen per Lastschrift ab von',
  items:
    'Wartung Heizung|Beratung|Übernachtung|Frühstück|Druckerpapier|Monatsbeitrag|Kabel 3 m|Montage|Roggenbrot|Apfelsaft 1,50 l|Kurtaxe|Ersatzteile|Pfand',
  trades:
    'Bau|Technik|Software|Hotel|Markt|Elektro|Verlag|Apotheke|Logistik|Bäckerei|Getränke|Reisen|& Partner|Autohaus',
  heading: 'Mietvertrag|Protokoll|Jahresbericht|Vereinbarung|Hausordnung|Bescheid|Einleitung',
  slogan:
    'Meisterbetrieb seit 1962|Ihr Partner vor Ort|Heizung Sanitär Solar|Kundenservice|Niederlassung Nord',
  months: 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember',
  tillTotal: 'SUMME|Summe|Gesamt|Total|zu zahlen|Gesamtbetrag|Betrag|Endsumme|Bon',
  roundedTotal: 'Total|Zu zahlen',
  tillNumber: 'Bon-Nr.|Beleg-Nr.|Rechnung Nr.|Belegnummer|Bon',
  tillOther: 'Kasse|Tisch|Terminal-ID|Trace-Nr.|TA-Nr|Bediener|Markt',
  cash: 'Bar|Gegeben|Geg. BAR|Barzahlung',
  card: 'Kartenzahlung|EC-Karte|Mastercard|Girocard|Kreditkarte|Unbar',
  change: 'Rückgeld|Zurück|Wechselgeld',
  tillExtra: 'Sie sparen|Rabatt gesamt|Punkte|Summe Vorteile',
  thanks:
    'Vielen Dank für Ihren Einkauf|Auf Wiedersehen|Umtausch innerhalb von 14 Tagen|Gutschein gültig bis {later}|Danke für Ihren Einkauf bei {brand}',
  welcome: 'Herzlich willkommen|Kundenbeleg|Quittung',
};

/** Other languages say the rest in English, as their bilingual documents do. */
const fr: Phrases = {
  ...en,
  title: 'FACTURE|Facture|Votre facture',
  creditTitle: 'Avoir',
  number: 'Facture n°|Numéro de facture|N° de facture|Numéro|N°|Pièce',
  date: "Date de facture|Date|Date d'émission|Émise le",
  dueDate: "Date d'échéance|Échéance|À payer avant le",
  order: 'N° de commande|Votre commande',
  customer: 'Code client|N° client',
  delivery: 'Date de livraison',
  period: 'Période|Période de facturation',
  buyer: 'Facturé à|Client|Adresse de facturation',
  subtotal: 'Total HT|Sous-total|Montant HT|Net HT',
  net: 'Base HT|Total HT',
  gross: 'TTC',
  included: 'dont {tax} {rate}',
  total: 'Total TTC|Net à payer|Montant TTC|Total|Somme à payer',
  due: 'Reste à payer|Net à payer|Solde dû',
  paid: 'Acompte versé|Déjà réglé',
  discount: 'Remise',
  shipping: 'Frais de port',
  terms: 'Paiement sous {days} jours|Règlement à {days} jours',
  payBy: 'À régler avant le {due}',
  prose:
    'Indemnité forfaitaire pour frais de recouvrement : 40 €|Société au capital de 10 000 €|Merci de votre confiance',
  register: 'SIRET ### ### ### #####|RCS ### ### ###',
  months: 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
  tillTotal: 'TOTAL|Total TTC|A PAYER',
  cash: 'Espèces',
  change: 'Rendu',
};

const nl: Phrases = {
  ...en,
  title: 'Factuur|FACTUUR|Kopie factuur',
  number: 'Factuurnummer|Factuurnr.|Factuur|Nummer',
  date: 'Factuurdatum|Datum',
  dueDate: 'Vervaldatum',
  order: 'Ordernummer|Order',
  customer: 'Klantnummer|Debiteurnummer',
  buyer: 'Factuuradres|Aan',
  subtotal: 'Subtotaal|Totaal excl. btw|Exclusief BTW',
  total: 'Totaal|Totaal incl. btw|Te betalen|Factuurbedrag',
  due: 'Nog te betalen|Openstaand',
  paid: 'Reeds betaald|Aanbetaling',
  terms: 'Graag betalen binnen {days} dagen',
  register: 'KvK ########',
  months: 'januari februari maart april mei juni juli augustus september oktober november december',
  tillTotal: 'TOTAAL|Te betalen',
  cash: 'Contant',
  change: 'Wisselgeld',
};

const es: Phrases = {
  ...en,
  title: 'FACTURA|Factura|Factura simplificada',
  number: 'Número de factura|Nº factura|Factura Nº|Número',
  date: 'Fecha|Fecha de factura|Fecha de emisión',
  dueDate: 'Vencimiento|Fecha de vencimiento',
  order: 'Nº de pedido|Pedido',
  customer: 'Nº cliente|Código de cliente',
  period: 'Periodo de facturación',
  buyer: 'Cliente|Facturar a|Datos del cliente',
  subtotal: 'Base imponible|Subtotal|Importe neto',
  net: 'Base imponible|Base',
  total: 'Total factura|Total|Total a pagar|Importe total',
  due: 'Importe pendiente|Total a pagar',
  paid: 'Pagado|Anticipo',
  discount: 'Descuento',
  terms: 'Forma de pago: transferencia a {days} días',
  register: 'CIF B########|Registro Mercantil',
  months: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  cash: 'Efectivo|Entregado',
  change: 'Cambio',
};

const it: Phrases = {
  ...en,
  title: 'FATTURA|Fattura',
  number: 'Fattura n.|Numero fattura|Numero documento|N.',
  date: 'Data|Data fattura|Data documento',
  dueDate: 'Scadenza|Data di scadenza',
  order: 'Numero ordine|Ordine',
  customer: 'Codice cliente',
  buyer: 'Destinatario|Spett.le|Cliente',
  subtotal: 'Imponibile|Totale imponibile|Subtotale',
  net: 'Imponibile',
  total: 'Totale fattura|Totale documento|Totale|Totale da pagare',
  due: 'Netto a pagare|Residuo',
  paid: 'Acconto|Pagato',
  discount: 'Sconto',
  terms: 'Pagamento: bonifico {days} gg data fattura',
  register: 'P. IVA ###########|REA ######',
  months: 'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre',
  tillTotal: 'TOTALE COMPLESSIVO|TOTALE',
  cash: 'Contanti',
  change: 'Resto',
};

export const PHRASES = { en, de, fr, nl, es, it };
