import { amountIn, CREDIT_NOTE_CODES, type RawInvoice, type Syntax } from './syntax.ts';
import { nodesAt, textAt, type XmlNode } from './xml-tree.ts';

// Each step names the element of ZUGFeRD 2, then that of ZUGFeRD 1.
const HEADER = 'ExchangedDocument|HeaderExchangedDocument';
const TRANSACTION = 'SupplyChainTradeTransaction|SpecifiedSupplyChainTradeTransaction';
const AGREEMENT = `${TRANSACTION}/ApplicableHeaderTradeAgreement|ApplicableSupplyChainTradeAgreement`;
const SETTLEMENT = `${TRANSACTION}/ApplicableHeaderTradeSettlement|ApplicableSupplyChainTradeSettlement`;
const DELIVERY = `${TRANSACTION}/ApplicableHeaderTradeDelivery|ApplicableSupplyChainTradeDelivery`;
const SUMS = `${SETTLEMENT}/SpecifiedTradeSettlementHeaderMonetarySummation|SpecifiedTradeSettlementMonetarySummation`;
const LINE_PRICE = 'SpecifiedLineTradeAgreement|SpecifiedSupplyChainTradeAgreement/NetPriceProductTradePrice';
const LINE_DELIVERY = 'SpecifiedLineTradeDelivery|SpecifiedSupplyChainTradeDelivery';
const LINE_SETTLEMENT = 'SpecifiedLineTradeSettlement|SpecifiedSupplyChainTradeSettlement';
const LINE_SUMS = `${LINE_SETTLEMENT}/SpecifiedTradeSettlementLineMonetarySummation|SpecifiedTradeSettlementMonetarySummation`;

function readLine(line: XmlNode): RawInvoice['lines'][number] {
  return {
    description: textAt(line, 'SpecifiedTradeProduct/Name', 'SpecifiedTradeProduct/Description'),
    quantity: textAt(line, `${LINE_DELIVERY}/BilledQuantity`),
    unitPrice: textAt(line, `${LINE_PRICE}/ChargeAmount`),
    baseQuantity: textAt(line, `${LINE_PRICE}/BasisQuantity`),
    amount: textAt(line, `${LINE_SUMS}/LineTotalAmount`),
  };
}

/** The last day for paying in full. Terms with a cash discount end earlier, and are no deadline. */
function dueDateOf(root: XmlNode): string | null {
  const terms = nodesAt(root, `${SETTLEMENT}/SpecifiedTradePaymentTerms`);
  const days = terms
    .filter((term) => terms.length === 1 || nodesAt(term, 'ApplicableTradePaymentDiscountTerms').length === 0)
    .flatMap((term) => textAt(term, 'DueDateDateTime/DateTimeString') ?? []);
  return days.sort().at(-1) ?? null;
}

function read(root: XmlNode): RawInvoice {
  const currency = textAt(root, `${SETTLEMENT}/InvoiceCurrencyCode`);
  const amount = (name: string): string | null => amountIn(currency, nodesAt(root, `${SUMS}/${name}`));
  const taxIds = nodesAt(root, `${AGREEMENT}/SellerTradeParty/SpecifiedTaxRegistration/ID`);
  const payeeAccount = `${SETTLEMENT}/SpecifiedTradeSettlementPaymentMeans/PayeePartyCreditorFinancialAccount`;
  const period = (end: string): string | null =>
    textAt(
      root,
      `${SETTLEMENT}/BillingSpecifiedPeriod/${end}/DateTimeString`,
      `${DELIVERY}/ActualDeliverySupplyChainEvent/OccurrenceDateTime/DateTimeString`,
    );
  return {
    isCreditNote: CREDIT_NOTE_CODES.has(textAt(root, `${HEADER}/TypeCode`) ?? ''),
    fields: {
      number: textAt(root, `${HEADER}/ID`),
      date: textAt(root, `${HEADER}/IssueDateTime/DateTimeString|DateTime`, `${HEADER}/IssueDateTime`),
      dueDate: dueDateOf(root),
      seller: textAt(root, `${AGREEMENT}/SellerTradeParty/Name`),
      buyer: textAt(root, `${AGREEMENT}/BuyerTradeParty/Name`),
      vatId: taxIds.find((id) => id.attributes['schemeID'] === 'VA')?.text ?? null,
      iban: textAt(root, `${payeeAccount}/IBANID`),
      currency,
      net: amount('TaxBasisTotalAmount'),
      tax: amount('TaxTotalAmount'),
      total: amount('GrandTotalAmount') ?? textAt(root, `${SUMS}/GrandTotalAmount`),
      amountDue: amount('DuePayableAmount'),
      orderNumber: textAt(root, `${AGREEMENT}/BuyerOrderReferencedDocument/IssuerAssignedID|ID`),
      customerNumber: textAt(root, `${AGREEMENT}/BuyerTradeParty/ID`),
      serviceStart: period('StartDateTime'),
      serviceEnd: period('EndDateTime'),
    },
    taxes: nodesAt(root, `${SETTLEMENT}/ApplicableTradeTax`).map((tax) => ({
      rate: textAt(tax, 'RateApplicablePercent|ApplicablePercent') ?? '0',
      net: textAt(tax, 'BasisAmount'),
      amount: textAt(tax, 'CalculatedAmount'),
    })),
    lineTotal: amount('LineTotalAmount'),
    paymentTerms: nodesAt(root, `${SETTLEMENT}/SpecifiedTradePaymentTerms/Description`).map(
      ({ text }) => text,
    ),
    lines: nodesAt(root, `${TRANSACTION}/IncludedSupplyChainTradeLineItem`).map(readLine),
  };
}

/** UN/CEFACT Cross Industry Invoice: ZUGFeRD 1 and 2, Factur-X, XRechnung and Peppol. */
export const cii: Syntax = {
  roots: {
    'urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100': 'CrossIndustryInvoice',
    'urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:13': 'CrossIndustryInvoice',
    'urn:ferd:CrossIndustryDocument:invoice:1p0': 'CrossIndustryDocument',
    // The release candidate of ZUGFeRD 1, which some programs still write.
    'urn:un:unece:uncefact:data:standard:CBFBUY:5': 'Invoice',
  },
  read,
};
