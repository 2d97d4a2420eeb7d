// What pages say about their place in a document, in German, English, French, Dutch, Spanish and Italian.
// The patterns are matched against lines in lower case without accents, unless they say otherwise.

const either = (...patterns: string[]): string => `(?:${patterns.join('|')})`;

const PAGE = String.raw`(?:seite|blatt|page|sheet|pagina|blad|bladzijde|hoja|foglio|pag\.?)[ :]*`;
/** `Page 1 of 2`. OCR often drops the spaces. */
export const PAGE_OF = new RegExp(
  String.raw`(?<![a-z]|(?:see|on|auf|siehe) )${PAGE}(\d{1,3}) ?(?:von|v\.|of|sur|van|de|di|/) ?(\d{1,3})(?![\d.,/]\d|\d)`,
);
export const PAGE_ALONE = new RegExp(String.raw`(?:^|[|·•-] )${PAGE}(\d{1,3})$`);
/** `2`, `- 2 -` or `2/3`, which count pages only at the top or the bottom. */
export const BARE_COUNTER = /^(?:- ?)?(\d{1,3})(?: ?\/ ?(\d{1,2}))?(?: ?-)?$/;

export const SALUTATION = new RegExp(
  `^${either(
    'sehr geehrte|guten tag|liebe[rs]? |hallo |gruezi',
    'dear |hello |to whom it may',
    'madame,|monsieur,|chere?s? |bonjour',
    'geachte|beste ',
    'estimad[oa]|muy senor',
    'gentil[ei] |egregi[oa]',
  )}`,
);

export const VALEDICTION = new RegExp(
  `^${either(
    String.raw`(?:mit )?(?:freundliche|beste|herzliche|viele)[nm]? gru|hochachtungsvoll`,
    '(?:yours )?(?:sincerely|faithfully)|yours truly|(?:kind|best|warm) regards',
    'veuillez agreer|(?:bien )?cordialement',
    'met vriendelijke groet|hoogachtend',
    'atentamente|un (?:cordial )?saludo',
    '(?:cordiali|distinti) saluti',
  )}`,
);

export const FINAL_AMOUNT = new RegExp(
  `^${either(
    '(?:rechnungs|gesamt|end|brutto|zahl|gutschrifts)(?:betrag|summe)|summe|zu zahlen',
    '(?:grand |invoice |importe )?tota+le?|(?:amount|balance) due|net a payer|te betalen',
  )}\\b`,
);

const KINDS = either(
  '[a-z]*rechnung|gutschrift|mahnung|zahlungserinnerung|angebot|auftragsbestatigung|lieferschein|quittung',
  '[a-z]*(?:vertrag|bescheid|bescheinigung)|kundigung|kontoauszug|lebenslauf|versicherungsschein',
  'invoice|credit note|(?:payment )?reminder|quot(?:e|ation)|order confirmation|purchase order|delivery note',
  'receipt|(?:bank |account )?statement|payslip|(?:[a-z]+ )?(?:agreement|contract)|curriculum vitae',
  'facture|avoir|devis|bon de (?:livraison|commande)|contrat|factuur|offerte|aanmaning|pakbon',
  'factura|presupuesto|albaran|recibo|fattura|preventivo|ricevuta',
);
/** The kind of document, alone on its line or followed by its number. */
export const HEADING = new RegExp(
  String.raw`^(?:tax |sales )?(${KINDS})(?:$|s?[ -]?(?:nummer|number|numero|nr|no|n°|#)(?![a-z])|[ :]+\S*\d)`,
);

/** What is sent along with a document, and stays with it. */
export const ENCLOSURE = new RegExp(
  `^${either(
    String.raw`(?:anlage|anhang|annexe?|appendix|attachment|enclosure|exhibit|schedule|bijlage|anexo|allegato)\b(?!:)`,
    String.raw`allgemeine \S*bedingungen|agb\b|widerrufsbelehrung|einzelverbindungs|(?:stunden|leistungs)nachweis`,
    '(?:general |standard )?terms (?:and|&|of) |conditions generales|algemene voorwaarden|condi[cz]ion(?:es|i) general',
  )}`,
);

export const CARRIED_OVER =
  /^(?:ubertrag|fortsetzung|(?:carried|brought) (?:forward|over)|continued|suma y sigue|riporto|vervolg)\b|\((?:continued|cont\.?|fortsetzung|suite)\)/;

/** A postcode with its town, in the continental, Dutch, British and American forms. It is matched in its own case. */
export const POSTCODE =
  /(?:^|[,·•|-] ?)\d{4,5} (?:[A-Z]{2} )?\p{Lu}\p{L}{2}|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|, [A-Z]{2} \d{5}\b/u;

/** The letters of a separator sheet's barcode or text. */
export const SEPARATOR =
  /^(?:patcht|trenn(?:blatt|seite)|(?:document)?separator(?:sheet|page)?|split|scheidingsblad|separateur)$/;

/** A sticker with an archive serial number marks a first page. */
export const SERIAL_NUMBER = /^ASN\d+$/;
