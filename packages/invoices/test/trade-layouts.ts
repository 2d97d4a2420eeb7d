import type { Layout } from './layouts.ts';

/** Invented bills of hotels, carriers, clouds, shops and tills. The expected values are model-labelled. */
export const TRADE_LAYOUTS: Omit<Layout, 'docType'>[] = [
  {
    title: 'an American shop order with a coupon and shipping',
    page: `
Cedar Outfitters Inc.
Invoice for Order #112-5540917
Order Placed: March 18, 2024
Item                      Qty      Price        Amount
Trail boots               1        $120.00     $120.00
                  Item(s) Subtotal:            $120.00
                  Shipping & Handling:           $8.99
                  Coupon savings:              -$10.00
                  Estimated tax to be collected: $8.80
                  Grand Total:                 $127.79`,
    expected: { number: '112-5540917', date: '2024-03-18', net: '118.99', tax: '8.80', total: '127.79' },
  },
  {
    title: 'a German shop whose prices include tax',
    page: `
Teeladen Ost GmbH
Rechnung
Rechnungs-Nr.: 2024-88213       Bestell-Nr.: 5512       Datum: 09.10.2024
Artikel                 Anzahl     Preis        Summe
Teekanne                1          39,90 €      39,90 €
                        Zwischensumme           39,90 €
                        Versandkosten            4,95 €
                        Gesamtsumme             44,85 €
                        enthaltene MwSt. 19%     7,16 €`,
    expected: { number: '2024-88213', date: '2024-10-09', net: null, tax: '7.16', total: '44.85' },
  },
  {
    title: 'a hotel folio that has been settled',
    page: `
Lakeview Suites
Chicago, IL 60601
GUEST FOLIO                           Room No.    : 412
Mr Tom Reyes                          Arrival     : 05/13/24
                                      Departure   : 05/15/24
                                      Folio No.   : 660214
                                      Date        : 05/15/24
Date        Description                    Charges       Credits
05/13/24    Room Charge                     189.00
05/13/24    Occupancy Tax                    32.89
05/14/24    Room Charge                     189.00
05/14/24    Occupancy Tax                    32.89
05/15/24    Visa                                          443.78
            Total                           443.78        443.78
            Balance Due                  USD  0.00`,
    expected: { number: '660214', date: '2024-05-15', currency: 'USD', total: '443.78' },
  },
  {
    title: 'a German hotel with a table of tax rates',
    page: `
Hotel am Dom GmbH
Rechnung Nr.   : 301877                     Zimmer    : 21
Kassierer      : 4                          Anreise   : 11.06.24
Datum          : 13.06.24                   Abreise   : 13.06.24
Datum       Beschreibung              Belastung EUR     Zahlung EUR
11.06.24    Übernachtung                     107,00
12.06.24    Übernachtung                     107,00
12.06.24    Frühstück                         23,80
13.06.24    Mastercard                                       237,80
            Total                            237,80          237,80
            Offener Saldo                      0,00 EUR
MwSt.-Satz      Netto EUR      MwSt. EUR      Brutto EUR
7 %             200,00         14,00          214,00
19 %             20,00          3,80           23,80
Total           220,00         17,80          237,80`,
    expected: { number: '301877', date: '2024-06-13', net: '220.00', tax: '17.80', total: '237.80' },
  },
  {
    title: 'a cloud bill with dotted leaders',
    page: `
Stratus Cloud LLC
Invoice
Details                                       Stratus Compute
Invoice number ............ 4839201175        Total in USD         $54.13
Invoice date .............. Aug 31, 2024      Summary for Aug 1, 2024 - Aug 31, 2024
Billing ID ................ 0123-4567-8901    Subtotal in USD      $50.00
                                              Tax (8.25%)           $4.13
                                              Total in USD         $54.13`,
    expected: { number: '4839201175', date: '2024-08-31', net: '50.00', tax: '4.13', total: '54.13' },
  },
  {
    title: 'a form whose leaders touch its labels and values',
    page: `
Kern Elektro
Rechnungsnummer......: 77120
Rechnungsdatum.......: 04.11.2024
Nettosumme..............200,00 EUR
MwSt. 19%................38,00 EUR
Endbetrag...............238,00 EUR`,
    expected: { number: '77120', date: '2024-11-04', net: '200.00', tax: '38.00', total: '238.00' },
  },
  {
    title: "a carrier's bill that starts with last month's",
    page: `
Prairie Wireless
Account number: 5521-0098        Bill date: Feb 16, 2024        Invoice: 9957710
Total of your last bill                 $101.20
Payment received - thank you           -$101.20
Balance forward                           $0.00
Monthly charges                          $80.00
Taxes and surcharges                      $6.45
Total current charges                    $86.45
Total due by Mar 8, 2024                 $86.45`,
    expected: { number: '9957710', date: '2024-02-16', dueDate: '2024-03-08', total: '86.45' },
  },
  {
    title: 'a British energy bill',
    page: `
Fenland Energy Ltd
Bill reference: 20471188 (14th Jan. 2025)
Your account number: A-11F0
Total charges before VAT            £95.24
VAT at 5% on £95.24                  £4.76
Total charges for this bill        £100.00
We will collect this on or after 28 January 2025.`,
    expected: { number: '20471188', date: '2025-01-14', net: '95.24', tax: '4.76', total: '100.00' },
  },
  {
    title: 'an Indian invoice with two taxes and a rounded total',
    page: `
TAX INVOICE
Kaveri Electricals                   Invoice No.            Dated
GSTIN/UIN: 29ABCDE1234F1Z5           KE/24-25/0312          7-Aug-24
                                     Delivery Note          Mode/Terms of Payment
Sl   Description of Goods     HSN/SAC    Quantity    Rate        Amount
1    Ceiling fan              8414       3 nos       1,412.50    4,237.50
                              Taxable Value                      4,237.50
                              CGST @ 9%                            381.38
                              SGST @ 9%                            381.38
                              Round Off                           (-)0.26
                              Total      3 nos                 ₹ 5,000.00
Amount Chargeable (in words)
INR Five Thousand Only`,
    expected: {
      number: 'KE/24-25/0312',
      date: '2024-08-07',
      currency: 'INR',
      tax: '762.76',
      total: '5000.00',
    },
  },
  {
    title: 'an Indian bill that closes its amounts with a stroke',
    page: `
Shanti Guest House
Bill No: 418              Date: 23/12/2023
Room rent, two nights         Rs. 1,12,000/-
Net Payable                   Rs. 1,12,000/-`,
    expected: { number: '418', date: '2023-12-23', currency: 'INR', total: '112000.00' },
  },
  {
    title: 'a Swiss invoice with rounding and a payment slip',
    page: `
Gärtnerei Huber AG
Rechnung RE-01877
Datum:           06.05.2024        MWST-Nr.:   CHE-123.456.789
Zahlbar bis:     05.06.2024        Kunden-Nr.: 000412
Heckenschnitt                         1’234.00
Total netto                           1’234.00
Zzgl. MWST 8.10%                         99.95
Rundungsdifferenz                         0.05
Betrag inkl. MWST                     1’334.00
Empfangsschein               Zahlteil
Währung    Betrag            Währung    Betrag
CHF        1 334.00          CHF        1 334.00`,
    expected: { number: 'RE-01877', date: '2024-05-06', currency: 'CHF', tax: '99.95', total: '1334.00' },
  },
  {
    title: 'a French invoice with its head in columns and a rebate',
    page: `
Papeterie Giraud SAS
FACTURE
Numéro        Date           Code client      Date d'échéance
FA004512      15/01/2025     CL0042           14/02/2025
Désignation              Qté       P.U. HT       Montant HT
Ramettes A4              50        4,00          200,00
                         Total brut HT           200,00
                         Remise 10 %              20,00
                         Net HT                  180,00
                         Total TVA                36,00
                         NET A PAYER             216,00 €
Indemnité forfaitaire pour frais de recouvrement : 40 €. SAS au capital de 10 000 €`,
    expected: { number: 'FA004512', date: '2025-01-15', net: '180.00', tax: '36.00', total: '216.00' },
  },
  {
    title: 'a French till receipt with the sign for a comma',
    page: `
Boulangerie du Pont
Ticket 004417      le 17/02/24 à 08h41
2 Croissant              2€40
1 Baguette               1€30
TOTAL                    3€70
CB                       3€70`,
    expected: { number: '004417', date: '2024-02-17', currency: 'EUR', total: '3.70' },
  },
  {
    title: 'a Dutch invoice that names the base of its tax',
    page: `
Studio Van Dam
Factuurnr.: 2025.0042            Factuurdatum: 3 mrt. 2025
Ontwerp logo                          € 1.500,-
Subtotaal                             € 1.500,-
21% btw over € 1.500,00               € 315,00
Totaal                                € 1.815,00
Gelieve het bedrag van € 1.815,00 vóór 17 maart 2025 over te maken.`,
    expected: { number: '2025.0042', date: '2025-03-03', net: '1500.00', tax: '315.00', total: '1815.00' },
  },
  {
    title: 'an American till receipt',
    page: `
VALLEY MARKET
DAYTON OH 45402
MILK 2%                3.49 F
PAPER TOWELS           8.99 T
SUBTOTAL              12.48
TAX 1   7.250 %        0.65
**** BALANCE          13.13
DEBIT TEND            13.13
CHANGE DUE             0.00
TOTAL NUMBER OF ITEMS SOLD = 2
TOTAL YOU SAVED       15.20
08/21/23 17:02
Return by 11/19/23`,
    expected: { date: '2023-08-21', net: '12.48', tax: '0.65', total: '13.13' },
  },
  {
    title: 'a restaurant bill with a service charge and suggested tips',
    page: `
The Copper Pot
Check #: 2291        10/28/23 8:14 PM
2 Risotto                 $48.00
Subtotal                  $48.00
Service Charge (5%)        $2.40
Tax                        $4.03
Total                     $54.43
Suggested tip:
18%: (Tip $8.64 Total $63.07)
20%: (Tip $9.60 Total $64.03)`,
    expected: { number: '2291', date: '2023-10-28', net: '50.40', tax: '4.03', total: '54.43' },
  },
  {
    title: 'a till that spaces out its letters',
    page: `
Tankstelle Nord
Q U I T T U N G
Beleg-Nr. 5512/003/00001   19.03.2024 07:55
Super E10  40,00 l        71,56 EUR
S U M M E                 71,56 EUR
Bar                      100,00 EUR
Zurück                    28,44 EUR`,
    expected: { number: '5512/003/00001', date: '2024-03-19', total: '71.56' },
  },
  {
    title: "a subscription's receipt",
    page: `
Receipt
Invoice number    7F3A21C9-0012
Receipt number    2210-4471
Date paid         June 3, 2024
€24.20 paid on June 3, 2024
Description                     Qty     Unit price     Amount
Team plan                       1       €25.00         €25.00
Jun 3 – Jul 3, 2024
                                Subtotal               €25.00
                                WELCOME (20% off)      -€5.00
                                VAT (21% on €20.00)     €4.20
                                Total                  €24.20
                                Amount paid            €24.20`,
    expected: { number: '7F3A21C9-0012', date: '2024-06-03', net: '20.00', tax: '4.20', total: '24.20' },
  },
  {
    title: 'a German telephone bill',
    page: `
Ihre Rechnung für Mai 2024                 Datum              07.05.2024
                                           Rechnungsnummer    731 204 5518
                                           Buchungskonto      470 118 2210
Monatliche Beträge                         33,57 €
Summe Netto                                33,57 €
Umsatzsteuer 19 % auf 33,57 €               6,38 €
Rechnungsbetrag                            39,95 €
Den Betrag buchen wir am 16.05.2024 ab.`,
    expected: { number: '731 204 5518', date: '2024-05-07', net: '33.57', tax: '6.38', total: '39.95' },
  },
  {
    title: 'a bilingual invoice',
    page: `
Rechnung / Invoice
Nummer / Number:  AR-55102
Datum / Date:  2024-09-12
Kunden-Nr. / Customer no.:  10077
Nettobetrag / Net amount           800,00 EUR
MwSt. / VAT 19 %                   152,00 EUR
Gesamtbetrag / Total amount        952,00 EUR`,
    expected: { number: 'AR-55102', date: '2024-09-12', net: '800.00', tax: '152.00', total: '952.00' },
  },
  {
    title: "a contractor's invoice with a deposit",
    page: `
Ridge Roofing Co.                         INVOICE
Austin, TX 78701                          DATE          INVOICE #
                                          9/14/2023     1088
P.O. No.      Terms              Project
4471          Due on receipt     Garage
Description                 Qty       Rate        Amount
Shingles                    10        95.00       950.00
                            Subtotal             $950.00
                            Sales Tax (8.25%)     $78.38
                            Total              $1,028.38
                            Payments/Credits    -$500.00
                            Balance Due          $528.38`,
    expected: { number: '1088', date: '2023-09-14', net: '950.00', tax: '78.38', total: '1028.38' },
  },
  {
    title: 'an invoice in Swedish crowns whose bank takes euros',
    page: `
Norr Design AB
Invoice no 5521             Invoice date 2024-04-18
Currency: SEK
Total excl. VAT        12 000,00
VAT 25%                 3 000,00
Total to pay           15 000,00
EUR account: 5501 22       EUR payments are converted at the day's rate.`,
    expected: { number: '5521', date: '2024-04-18', currency: 'SEK', total: '15000.00' },
  },
  {
    title: 'a German supermarket receipt with a refund for bottles',
    page: `
Frischmarkt Lenz
                              EUR
Äpfel                         2,99 A
Leergut                      -0,75 B
zu zahlen                     2,24
Kreditkarte                   2,24
MWST%     MWST   +   Netto   =   Brutto
A  7 %    0,20       2,79        2,99
B 19 %   -0,12      -0,63       -0,75
Summe     0,08       2,16        2,24
Datum       Uhrzeit    Filiale    Bon
22.08.24    18:03      0412       7731`,
    expected: { number: '7731', date: '2024-08-22', currency: 'EUR', tax: '0.08', total: '2.24' },
  },
  {
    title: 'an invoice whose tax the buyer owes',
    page: `
Quay Analytics Ltd
Invoice No: INV-0457        Date of Invoice: Tuesday, 2 April 2024
Consulting                       € 4,000.00
Subtotal                         € 4,000.00
VAT 0% (reverse charge)              € 0.00
Invoice Total EUR                € 4,000.00
Less Amount Paid                 € 4,000.00
Amount Due EUR                       € 0.00`,
    expected: { number: 'INV-0457', date: '2024-04-02', net: '4000.00', tax: '0.00', total: '4000.00' },
  },
  {
    title: 'an invoice that gives its total in the words of a letter',
    page: `
Praxis für Gestaltung Nora Weiß
Leipzig, 8. Januar 2025
Rechnung Nr. 3/25
Honorar Illustration                 900,00 Euro
7 % Mehrwertsteuer                    63,00 Euro
Bitte überweisen Sie den Gesamtbetrag in Höhe von 963,00 Euro auf mein Konto.`,
    expected: { number: '3/25', date: '2025-01-08', total: '963.00' },
  },
  {
    title: 'a flight receipt',
    page: `
Skyline Air
Passenger receipt
Document number: 220-2144718830        Date of issue: 14MAR24
Fare                        EUR 210.00
Taxes, fees and charges     EUR 95.30
Total fare                  EUR 305.30`,
    expected: { number: '220-2144718830', date: '2024-03-14', currency: 'EUR', total: '305.30' },
  },
  {
    title: 'an invoice whose labels are written without spaces',
    page: `
Orion Parts Ltd
InvoiceNo:A55120     InvoiceDate:17/09/2024
SubTotal:£40.00
VAT20%:£8.00
TotalAmount:£48.00`,
    expected: { number: 'A55120', date: '2024-09-17', currency: 'GBP', total: '48.00' },
  },
  {
    title: 'an invoice that carries its sum over to a second page',
    page: `
Baustoffe Rieger KG
Beleg-Nr.     Belegdatum     Kunde      Seite
RG2411873     19.11.2024     20114      1 von 2
Pos  Bezeichnung        Menge     E-Preis      G-Preis
1    Zement             100       8,00         800,00
                        Übertrag               800,00
2    Sand               2         100,00       200,00
Warenwert     Fracht      Netto        USt %     USt         Rechn.-Betrag
1.000,00      50,00       1.050,00     19,00     199,50      1.249,50 EUR`,
    expected: { number: 'RG2411873', date: '2024-11-19', net: '1050.00', tax: '199.50', total: '1249.50' },
  },
  {
    title: 'an Indian invoice with amounts before and after tax',
    page: `
Tax Invoice
Invoice Serial No: GST/0091            Invoice Dt: 15.07.2024
Total Amount Before Tax            10,000.00
Add: IGST 18%                       1,800.00
Total Tax Amount                    1,800.00
Total Amount After Tax             11,800.00
Rupees Eleven Thousand Eight Hundred Only`,
    expected: { number: 'GST/0091', date: '2024-07-15', currency: 'INR', net: '10000.00', total: '11800.00' },
  },
  {
    title: 'a utility bill that nets off its instalments',
    page: `
Stadtwerke Aue GmbH
Jahresrechnung Strom                     Rechnungsnummer: 600 1192 331
                                         Rechnungsdatum: 21. Januar 2025
                           Netto          Umsatzsteuer      Brutto
Strom                      1.000,00 €     190,00 €          1.190,00 €
Geleistete Abschläge        -900,00 €    -171,00 €         -1.071,00 €
Rechnungsbetrag                                             1.190,00 €
Nachzahlung                                                   119,00 €`,
    expected: { number: '600 1192 331', date: '2025-01-21', total: '1190.00' },
  },
  {
    title: 'a ride receipt with its total on top',
    page: `
Thanks for riding, Sam
November 4, 2024
Total                       CA$23.73
Trip fare                   CA$19.00
Subtotal                    CA$19.00
Booking Fee                  CA$2.00
HST                          CA$2.73
Visa 4242    11/5/24 1:02 AM     CA$23.73`,
    expected: { date: '2024-11-04', currency: 'CAD', net: '21.00', total: '23.73' },
  },
  {
    title: 'a Belgian invoice in two languages',
    page: `
Drukkerij Maes BV
FACTUUR / FACTURE N° 24/0331
Datum / Date : 22/04/2024
Maatstaf / Base            400,00
BTW / TVA 21%               84,00
Te betalen / A payer       484,00 EUR`,
    expected: { number: '24/0331', date: '2024-04-22', tax: '84.00', total: '484.00' },
  },
  {
    title: 'a French invoice that abbreviates its total',
    page: `
Garage Petit
Fact. N° : 18834          Lyon, le 3 déc. 2024
Mt HT          Mt TVA         Mt TTC
250,00         50,00          300,00
A PAYER        300,00 Euros`,
    expected: { number: '18834', date: '2024-12-03', currency: 'EUR', net: '250.00', total: '300.00' },
  },
  {
    title: 'an invoice with a number of letters and a heading for its date',
    page: `
Birch Studio
Invoice
Number      BS 0042
Issued      Sept 30th, 2024
Due         Oct 14th, 2024
Design work          USD 2,500
Total (USD)          2,500`,
    expected: {
      number: 'BS 0042',
      date: '2024-09-30',
      dueDate: '2024-10-14',
      currency: 'USD',
      total: '2500.00',
    },
  },
  {
    title: 'an Australian till receipt',
    page: `
Harbour Hardware Pty Ltd
ABN 51 824 753 556
TAX INVOICE
Paint 4L                  $55.00
Total for 1 item          $55.00
EFTPOS                    $55.00
Total includes GST of      $5.00
Rcpt# 88-1204     25/06/2024 10:31`,
    expected: { number: '88-1204', date: '2024-06-25', currency: 'AUD', tax: '5.00', total: '55.00' },
  },
  {
    title: 'a till receipt that counts its items in the row of the total',
    page: `
Markt Molenaar
Kaas                      6,49
Brood                     2,51
2  SUBTOTAAL              9,00
UW VOORDEEL               1,00
TOTAAL (2 artikelen)      8,00
PINNEN                    8,00
BTW        OVER           EUR
9%         7,34           0,66
TOTAAL     7,34           0,66
14:02      27-5-2024`,
    expected: { date: '2024-05-27', currency: 'EUR', total: '8.00' },
  },
  {
    title: 'an invoice whose head names several dates',
    page: `
Medline Supply Inc.
Invoice No.     Inv. Date      Ship Date      Due Date      Page
90412277        06/21/2024     06/19/2024     07/21/2024    1
Merchandise Total            1,180.00
Freight                         45.00
Sales Tax                       73.50
PAY THIS AMOUNT             $1,298.50`,
    expected: { number: '90412277', date: '2024-06-21', dueDate: '2024-07-21', total: '1298.50' },
  },
  {
    title: 'an Austrian invoice for a fee',
    page: `
Kanzlei Dr. Ebner
Honorarnote Nr. 2024/117
Wien, am 15. Feber 2024
Honorar netto            € 1.000,--
20 % USt                 €   200,--
Summe brutto             € 1.200,--`,
    expected: { number: '2024/117', date: '2024-02-15', tax: '200.00', total: '1200.00' },
  },
  {
    title: 'a Swiss invoice in francs with an old sign',
    page: `
Velo Meier
Faktura Nr. 5530          Bern, 27.8.24
Service                    Fr. 180.–
Total zu unseren Gunsten   Fr. 180.–`,
    expected: { number: '5530', date: '2024-08-27', currency: 'CHF', total: '180.00' },
  },
  {
    title: 'a parking ticket that says only what was paid',
    page: `
City Parking
Sale No. 10442      14/05/24 13:40
Paid         £6.40
VAT 20%      £1.07`,
    expected: { number: '10442', date: '2024-05-14', total: '6.40' },
  },
  {
    title: 'a form that serves for invoices and credit notes',
    page: `
Invoice/Credit No: 5518220
Date/Tax Point: 19/02/2024
Invoice Total GBP     252.00`,
    expected: { number: '5518220', date: '2024-02-19', total: '252.00' },
  },
  {
    title: "an inn's bill",
    page: `
Rech.-Nr. 4471     Tisch 12
Schnitzel          18,90
Summe              18,90`,
    expected: { number: '4471', total: '18.90' },
  },
];
