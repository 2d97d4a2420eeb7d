import type { PHRASES } from './phrases.ts';

/** How business is written down in one country. In patterns, `#` is a digit and `@` a capital. */
export interface Region {
  code: string;
  /** How often it is drawn. */
  share: number;
  language: keyof typeof PHRASES;
  name: string;
  currency: string;
  signs: string;
  /** The mark between thousands, and the decimal mark. */
  marks: [string, string];
  dates: string;
  tax: string;
  rates: number[];
  forms: string;
  street: string;
  town: string;
  phone: string;
  domain: string;
  vatId?: string;
  bban?: string;
  /** The cents to which tills round. */
  rounding?: number;
}

const euro = { currency: 'EUR', signs: '€|EUR|€|Euro', marks: ['.', ','] } satisfies Partial<Region>;
const english = { language: 'en', marks: ['', '.'], street: '## {Word} Road|### {Word} Street|Unit #, ## {Word} Lane|{Word} House' } satisfies Partial<Region>;
const german = { language: 'de', dates: 'DD.MM.YYYY|DD.MM.YYYY|DD.MM.YY|D. Month YYYY|YYYY-MM-DD', street: '{Word}straße ##|{Word}weg #|Am {Word} ##|{Word}str. ##|Postfach ####' } satisfies Partial<Region>;

export const REGIONS: Region[] = [
  { ...euro, ...german, code: 'DE', share: 9, name: 'Deutschland', tax: 'MwSt.|USt.|MwSt', rates: [19, 7], forms: 'GmbH|GmbH|GmbH & Co. KG|AG|KG|e.K.|UG|GbR|SE', town: '##### {Word}', phone: '0### ######|+49 ## #######', domain: 'de', vatId: 'DE#########', bban: '##################' },
  { ...euro, ...german, code: 'AT', share: 1, name: 'Österreich', tax: 'USt|MwSt', rates: [20, 10], forms: 'GmbH|KG|e.U.', town: '#### {Word}', phone: '+43 # #######', domain: 'at', vatId: 'ATU########', bban: '################' },
  { ...german, code: 'CH', share: 1, name: 'Schweiz', currency: 'CHF', signs: 'CHF|Fr.', marks: ['’', '.'], tax: 'MWST', rates: [8.1, 2.6], forms: 'AG|GmbH', town: '#### {Word}', phone: '+41 ## ### ## ##', domain: 'ch', vatId: 'CHE-###.###.###', bban: '#################', rounding: 5 },
  { ...english, code: 'US', share: 5, name: 'United States', currency: 'USD', signs: '$|$|USD|US$', marks: [',', '.'], dates: 'MM/DD/YYYY|Mon D, YYYY|Month D, YYYY|M/D/YY|MM/DD/YY|YYYY-MM-DD', tax: 'Tax|Sales Tax', rates: [8.25, 6], forms: 'Inc.|LLC|Corp.|Co.', town: '{Word}, CA #####|{Word} NY #####|{Word}, TX #####', phone: '(6##) 5##-####|8##-5##-####', domain: 'com' },
  { ...english, code: 'GB', share: 2, name: 'United Kingdom', currency: 'GBP', signs: '£|£|GBP', marks: [',', '.'], dates: 'DD/MM/YYYY|D Month YYYY|DD/MM/YY|DD-Mon-YY', tax: 'VAT', rates: [20, 5], forms: 'Ltd|Limited|plc|LLP', town: '{Word} @@# #AB', phone: '0#### ######|+44 ## #### ####', domain: 'co.uk', vatId: 'GB#########' },
  { ...english, ...euro, marks: [',', '.'], code: 'IE', share: 1, name: 'Ireland', dates: 'DD/MM/YYYY|Mon D, YYYY|YYYY-MM-DD|DD.MM.YYYY', tax: 'VAT', rates: [23, 9], forms: 'Ltd|Limited|OÜ|d.o.o.', town: '{Word} #', phone: '+353 # ### ####', domain: 'com', vatId: 'IE#######@' },
  { ...english, code: 'MY', share: 4, name: 'Malaysia', currency: 'MYR', signs: 'RM|RM|RM|MYR', dates: 'DD/MM/YYYY|DD/MM/YYYY|DD-MM-YY|DD/MM/YY|DD Mon YYYY|DD-MM-YYYY|YYYY-MM-DD', tax: 'GST|GST|SST', rates: [6, 0], forms: 'Sdn Bhd|Sdn. Bhd.|(M) Sdn Bhd|S/B|Bhd', street: 'No. ##, Jalan {Word} #/#,|Lot ####, Jalan {Word},|{Word} Mall, Level #', town: '##### {Word}, Selangor|Taman {Word}, ##### {Word}', phone: '03-#### ####|+603-########', domain: 'com.my', rounding: 5 },
  { ...english, code: 'IN', share: 1, name: 'India', currency: 'INR', signs: '₹|Rs.|INR|Rs', marks: [',', '.'], dates: 'DD-Mon-YYYY|DD/MM/YYYY|DD-MM-YYYY', tax: 'GST|IGST', rates: [18, 12], forms: 'Pvt. Ltd.|Private Limited', town: '{Word} - ######', phone: '+91 ##########', domain: 'in', rounding: 100 },
  { ...english, code: 'AU', share: 1, name: 'Australia', currency: 'AUD', signs: '$|$|AUD|A$', marks: [',', '.'], dates: 'DD/MM/YYYY|D Mon YYYY', tax: 'GST', rates: [10], forms: 'Pty Ltd', town: '{Word} NSW ####', phone: '+61 # #### ####', domain: 'com.au', rounding: 5 },
  { ...english, code: 'CA', share: 0.5, name: 'Canada', currency: 'CAD', signs: '$|CAD|CA$', marks: [',', '.'], dates: 'YYYY-MM-DD|Month D, YYYY', tax: 'HST', rates: [13], forms: 'Inc.|Ltd.', town: '{Word} ON @#@ #@#', phone: '4##-5##-####', domain: 'ca' },
  { ...english, code: 'SE', share: 0.5, name: 'Sweden', currency: 'SEK', signs: 'SEK|kr', marks: [' ', ','], dates: 'YYYY-MM-DD|DD.MM.YY', tax: 'VAT|Moms', rates: [25, 12], forms: 'AB', town: 'SE-### ## {Word}', phone: '+46 # ### ### ##', domain: 'se', vatId: 'SE##########01', rounding: 100 },
  { ...english, code: 'NO', share: 0.3, name: 'Norway', currency: 'NOK', signs: 'kr|NOK', marks: [' ', ','], dates: 'DD.MM.YYYY', tax: 'MVA|VAT', rates: [25, 15], forms: 'AS|ASA', town: '#### {Word}', phone: '+47 ## ## ## ##', domain: 'no' },
  { ...english, code: 'PL', share: 0.4, name: 'Poland', currency: 'PLN', signs: 'zł|PLN', marks: [' ', ','], dates: 'YYYY-MM-DD|DD.MM.YYYY', tax: 'VAT', rates: [23, 8], forms: 'Sp. z o.o.|S.A.', town: '##-### {Word}', phone: '+48 ### ### ###', domain: 'pl', vatId: 'PL##########' },
  { ...euro, marks: [' ', ','], code: 'FR', share: 1.5, language: 'fr', name: 'France', dates: 'DD/MM/YYYY|D Month YYYY', tax: 'TVA', rates: [20, 5.5], forms: 'SARL|SAS|SA', street: '## rue {Word}|# avenue {Word}', town: '##### {Word}', phone: '0# ## ## ## ##', domain: 'fr', vatId: 'FR###########' },
  { ...euro, code: 'NL', share: 1, language: 'nl', name: 'Nederland', dates: 'DD-MM-YYYY|D Month YYYY|D-M-YYYY', tax: 'BTW', rates: [21, 9], forms: 'B.V.|BV|V.O.F.', street: '{Word}straat ##', town: '#### @@ {Word}', phone: '0##-#######', domain: 'nl', vatId: 'NL#########B01' },
  { ...euro, code: 'ES', share: 1, language: 'es', name: 'España', dates: 'DD/MM/YYYY|D de Month de YYYY', tax: 'IVA', rates: [21, 10], forms: 'S.L.|S.A.|S.L.U.', street: 'Calle {Word}, ##|Avenida {Word} #', town: '##### {Word}', phone: '+34 ### ### ###', domain: 'es', vatId: 'ESB########', bban: '####################' },
  { ...euro, code: 'IT', share: 1, language: 'it', name: 'Italia', dates: 'DD/MM/YYYY|D Month YYYY', tax: 'IVA', rates: [22, 10], forms: 'S.r.l.|S.p.A.|SRL', street: 'Via {Word}, ##', town: '##### {Word} (MI)', phone: '+39 0# #######', domain: 'it', vatId: 'IT###########' },
];
