import type { FieldName } from '../src/invoice.ts';

export interface Layout {
  title: string;
  docType: string;
  page: string;
  expected: Partial<Record<FieldName, string | null>>;
  lineAmounts?: string[];
}

/** Invented invoices with the habits of real ones. The expected values are model-labelled. */
export const LAYOUTS: Layout[] = [
  {
    title: 'a German business letter with two tax rates',
    docType: 'invoice',
    page: `
Holzwerk Brandt GmbH · Am Sägewerk 4 · 79098 Freiburg

Café Lindner                                  Kundennummer:      10442
Marktgasse 12                                 Bestell-Nr.:       B-7781
79100 Freiburg                                Lieferdatum:       28.02.2025
                                              Rechnungsdatum:    03.03.2025
Rechnung Nr. RE-2025/0117

Pos   Bezeichnung              Menge     Einzelpreis        Gesamt
1     Tischplatte Eiche        2         1.250,00 €     2.500,00 €
      geölt, 200 x 90 cm
2     Fachbuch Holzpflege      3            20,00 €        60,00 €
                               Zwischensumme            2.560,00 €
                               zzgl. 19 % MwSt.           475,00 €
                               zzgl. 7 % MwSt.              4,20 €
                               Gesamtbetrag             3.039,20 €
Zahlbar ohne Abzug bis zum 17.03.2025.
Holzwerk Brandt GmbH      USt-IdNr.: DE 812 345 678      IBAN: DE89 3704 0044 0532 0130 00`,
    expected: {
      number: 'RE-2025/0117',
      date: '2025-03-03',
      dueDate: '2025-03-17',
      seller: 'Holzwerk Brandt GmbH',
      buyer: 'Café Lindner',
      vatId: 'DE812345678',
      iban: 'DE89370400440532013000',
      currency: 'EUR',
      net: '2560.00',
      tax: '479.20',
      total: '3039.20',
    },
    lineAmounts: ['2500.00', '60.00'],
  },
  {
    title: 'values below their labels',
    docType: 'invoice',
    page: `
Harbor Print LLC
77 Dock Road
Portland, OR 97201

Invoice INV/2024/00031

Invoice Date:        Due Date:          Source:
04/22/2024           05/22/2024         S00019

Description               Quantity     Unit Price     Taxes        Amount
Posters                   40.00        12.50          15%        $ 500.00
Total care package        1.00         80.00          15%         $ 80.00
                                       Untaxed Amount            $ 580.00
                                       Tax 15%                    $ 87.00
                                       Total                     $ 667.00`,
    expected: {
      number: 'INV/2024/00031',
      date: '2024-04-22',
      dueDate: '2024-05-22',
      seller: 'Harbor Print LLC',
      currency: 'USD',
      net: '580.00',
      total: '667.00',
    },
    lineAmounts: ['500.00', '80.00'],
  },
  {
    title: 'a French invoice with spaces in its amounts',
    docType: 'invoice',
    page: `
Atelier Moreau SARL                           Facturé à :
8 rue des Tanneurs                            Librairie du Port
44000 Nantes                                  2 quai Ouest

Facture n°F2408-112 du 1er août 2024
N° de commande : 55120

Désignation                   Qté      Prix unitaire HT      Montant HT
Reliure cuir                  10       123,45                  1 234,50
                                       Total HT              1 234,50 €
                                       TVA 20 %                246,90 €
                                       Total TTC             1 481,40 €
                                       Acompte versé           400,00 €
                                       Net à payer           1 081,40 €
Date d'échéance : 05/09/2024
TVA intracommunautaire : FR 40 303 265 045`,
    expected: {
      number: 'F2408-112',
      date: '2024-08-01',
      dueDate: '2024-09-05',
      seller: 'Atelier Moreau SARL',
      buyer: 'Librairie du Port',
      vatId: 'FR40303265045',
      currency: 'EUR',
      net: '1234.50',
      tax: '246.90',
      total: '1481.40',
    },
    lineAmounts: ['1234.50'],
  },
  {
    title: 'a Dutch invoice with its head and its sums in columns',
    docType: 'invoice',
    page: `
Fietsen De Wit B.V.
FACTUUR

Klantnummer      Factuur          Factuur datum      Vervaldatum
88213            VF2200871        8-9-2022           22-9-2022

Omschrijving                  Aantal        Prijs         Bedrag
Binnenband                    4              7,50          30,00
Montage                       1             20,00          20,00

Totaal excl. btw       BTW bedrag        Factuur totaal
EUR 50,00              EUR 10,50         EUR 60,50
BTW NL123456782B01     IBAN NL91 ABNA 0417 1643 00`,
    expected: {
      number: 'VF2200871',
      date: '2022-09-08',
      dueDate: '2022-09-22',
      vatId: 'NL123456782B01',
      iban: 'NL91ABNA0417164300',
      currency: 'EUR',
      net: '50.00',
      tax: '10.50',
      total: '60.50',
    },
    lineAmounts: ['30.00', '20.00'],
  },
  {
    title: 'a bill whose amount due includes an old balance',
    docType: 'invoice',
    page: `
Northfield Water Inc.                              INVOICE
                                                   # 00917
Bill To:                                 Date:     Jan 9, 2023
Ada Okafor                               Terms:    Net 30
                                         Balance Due:   $1,412.00
Item                       Quantity      Rate           Amount
Pump service               2             $600.00     $1,200.00
                                         Subtotal:   $1,200.00
                                         Tax (6%):      $72.00
                                         Total:      $1,272.00
                                 Previous balance:     $140.00`,
    expected: {
      number: '00917',
      date: '2023-01-09',
      dueDate: '2023-02-08',
      buyer: 'Ada Okafor',
      currency: 'USD',
      tax: '72.00',
      total: '1272.00',
    },
  },
  {
    title: 'a British invoice whose first total is the net amount',
    docType: 'invoice',
    page: `
Pennine Joinery Ltd
VAT Reg No: GB 123 4567 89
Your VAT No: GB 987 6543 21
Tax Invoice No.    7731            Order No.   PO-19
Date               21st November 2024
Fitting of shelves                               £840.00
                              Total              £840.00
                              VAT @ 20%          £168.00
                              Total due        £1,008.00`,
    expected: {
      number: '7731',
      date: '2024-11-21',
      vatId: 'GB123456789',
      currency: 'GBP',
      net: '840.00',
      tax: '168.00',
      total: '1008.00',
    },
  },
  {
    title: 'a German till receipt',
    docType: 'receipt',
    page: `
Bäckerei Sonnenschein
Hauptstr. 5
Roggenbrot               3,90 A
Kaffee                   2,80 B
SUMME EUR                6,70
Gegeben BAR             10,00
Rückgeld                 3,30
MwSt      Netto     Steuer     Brutto
A 7%      3,64      0,26       3,90
B 19%     2,35      0,45       2,80
14.06.24 08:12   Bon-Nr. 4471   Kasse 2`,
    expected: {
      number: '4471',
      date: '2024-06-14',
      seller: 'Bäckerei Sonnenschein',
      currency: 'EUR',
      total: '6.70',
    },
    lineAmounts: ['3.90', '2.80'],
  },
  {
    title: 'a restaurant receipt with a tip',
    docType: 'receipt',
    page: `
Blue Heron Diner
9 Lake Street
Madison, WI 53703
7/19/2021 19:42
Server: Kim
1 Omelette          $11.00
1 Coffee             $3.00
Sub-Total           $14.00
Tax                  $0.77
Total               $14.77
Tip                  $3.00
Total               $17.77`,
    expected: {
      number: null,
      date: '2021-07-19',
      seller: 'Blue Heron Diner',
      currency: 'USD',
      total: '17.77',
    },
  },
  {
    title: 'a Swiss invoice dated like a letter',
    docType: 'invoice',
    page: `
Alpen Informatik AG

                                         Zürich, 12. März 2025
Rechnung 2025 - 044

Wartung vom 01.02.2025 bis 28.02.2025          CHF 12'400.00
MWST 8.1 %                                     CHF 1'004.40
Total inkl. MWST                               CHF 13'404.40
Zahlbar innerhalb von 30 Tagen.
CHE-123.456.789 MWST`,
    expected: {
      number: '2025 - 044',
      date: '2025-03-12',
      dueDate: '2025-04-11',
      vatId: 'CHE123456789',
      currency: 'CHF',
      tax: '1004.40',
      total: '13404.40',
    },
  },
  {
    title: 'a credit note that names the invoice it corrects',
    docType: 'credit_note',
    page: `
Lampenhaus Vogel KG
Gutschrift
Zur Rechnung Nr. 88120 vom 02.01.2025
Gutschrift-Nr.: GS-311          Datum: 20.01.2025
Rückgabe Stehlampe                     -100,00 €
Nettobetrag                            -100,00 €
Umsatzsteuer 19%                        -19,00 €
Gesamtbetrag                           -119,00 €`,
    expected: {
      number: 'GS-311',
      date: '2025-01-20',
      currency: 'EUR',
      net: '-100.00',
      tax: '-19.00',
      total: '-119.00',
    },
  },
  {
    title: 'an Indian invoice in rupees',
    docType: 'invoice',
    page: `
Tax Invoice
Sold By: Lotus Traders Pvt Ltd
Order ID: OD4471120                 Invoice No : # DEL_2019_004471
Order Date: 14-08-2019              Invoice Date: 16-08-2019
Product              Qty      Price           Tax           Total
Office desk          1        1,00,000.00     18,000.00     1,18,000.00
Total                1        1,00,000.00     18,000.00     1,18,000.00
                              Grand Total     Rs. 1,18,000`,
    expected: {
      number: 'DEL_2019_004471',
      date: '2019-08-16',
      seller: 'Lotus Traders Pvt Ltd',
      currency: 'INR',
      total: '118000.00',
    },
  },
  {
    title: 'an invoice with shipping after its tax, in Canadian dollars',
    docType: 'invoice',
    page: `
Maple Supply Co
Invoice number   A1B2C3-0007
Date of issue    2025-02-11
Date due         2025-02-25
$123.00 CAD due February 25, 2025
Description           Qty       Unit price       Amount
Toner                 2         $50.00          $100.00
                      Subtotal                  $100.00
                      HST (13%)                  $13.00
                      Shipping                   $10.00
                      Total                     $123.00`,
    expected: {
      number: 'A1B2C3-0007',
      date: '2025-02-11',
      dueDate: '2025-02-25',
      currency: 'CAD',
      total: '123.00',
    },
  },
  {
    title: 'a small trader who charges no tax and writes round sums',
    docType: 'invoice',
    page: `
Jana Petersen
Rechnungsnummer / Invoice no.: 12/2024
Hamburg, den 5. Dez. 2024
Für den Klavierunterricht im November berechne ich Ihnen:
Rechnungsbetrag: 240,- Euro
Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.`,
    expected: {
      number: '12/2024',
      date: '2024-12-05',
      currency: 'EUR',
      net: null,
      tax: null,
      total: '240.00',
    },
  },
  {
    title: 'a telephone bill with sums for each service',
    docType: 'invoice',
    page: `
Votre facture
Numéro de facture    770012345
Date de facture      02 juillet 2021
Total abonnements                        25,00 €
Total communications                      4,99 €
Somme à payer le 06 juillet 2021         29,99 € TTC
dont TVA 20%                              5,00 €`,
    expected: { number: '770012345', date: '2021-07-02', currency: 'EUR', tax: '5.00', total: '29.99' },
  },
  {
    title: 'an invoice that also shows its total in a second currency',
    docType: 'invoice',
    page: `
Nordlicht Software GmbH
INVOICE
Invoice ID: NL-99812          Invoice date: 07-Oct-2023
Licence, one year                          1,000.00
Total excl. VAT                     USD    1,000.00
VAT 19%                             USD      190.00
Total incl. VAT                     USD    1,190.00
For tax purposes only: VAT amount   EUR      179.55`,
    expected: { number: 'NL-99812', date: '2023-10-07', currency: 'USD', tax: '190.00', total: '1190.00' },
  },
  {
    title: 'a dateline in the row of the number, and a discount for early payment',
    docType: 'invoice',
    page: `
RECHNUNG
Nr. 2020-17                      Köln, 13.02.2020
Beratung            100,00 EUR
Summe               100,00 EUR
+ 19% MwSt           19,00 EUR
Summe               119,00 EUR
Bei Zahlung bis 20.02.2020 2% Skonto = 2,38 EUR, Zahlbetrag 116,62 EUR`,
    expected: { number: '2020-17', date: '2020-02-13', net: '100.00', total: '119.00' },
  },
  {
    title: "a shop's invoice whose labels are wrapped",
    docType: 'invoice',
    page: `
Rechnung                           Rechnungsdatum
                                   /Lieferdatum        02.04.2021
                                   Rechnungsnummer     DE52A1X
Bestelldatum   01.04.2021
Beschreibung     Menge   Stückpreis    USt. %    Stückpreis    Zwischensumme
                         (ohne USt.)             (inkl. USt.)  (inkl. USt.)
Kabel            2       10,92 €       19%       12,99 €       25,98 €
                 Gesamtpreis                                   25,98 €`,
    expected: { number: 'DE52A1X', date: '2021-04-02', currency: 'EUR', total: '25.98' },
    lineAmounts: ['25.98'],
  },
];
