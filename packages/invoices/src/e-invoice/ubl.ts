import { amountIn, CREDIT_NOTE_CODES, type RawInvoice, type Syntax } from './syntax.ts';
import { nodesAt, textAt, type XmlNode } from './xml-tree.ts';

const SELLER = 'AccountingSupplierParty/Party';
const BUYER = 'AccountingCustomerParty/Party';

/** UBL keeps IBANs and national account numbers in the same element. */
const IBAN_START = /^\s*[A-Z]{2} ?\d\d/i;

function readLine(line: XmlNode): RawInvoice['lines'][number] {
  return {
    description: textAt(line, 'Item/Name', 'Item/Description'),
    quantity: textAt(line, 'InvoicedQuantity|CreditedQuantity'),
    unitPrice: textAt(line, 'Price/PriceAmount'),
    baseQuantity: textAt(line, 'Price/BaseQuantity'),
    amount: textAt(line, 'LineExtensionAmount'),
  };
}

function read(root: XmlNode): RawInvoice {
  const currency =
    textAt(root, 'DocumentCurrencyCode') ??
    nodesAt(root, 'LegalMonetaryTotal/PayableAmount')[0]?.attributes['currencyID'] ??
    null;
  const nameOf = (party: string): string | null =>
    textAt(root, `${party}/PartyLegalEntity/RegistrationName`, `${party}/PartyName/Name`);
  const accounts = nodesAt(root, 'PaymentMeans/PayeeFinancialAccount/ID').map((node) => node.text);
  const vatScheme = nodesAt(root, `${SELLER}/PartyTaxScheme`).find(
    (scheme) => textAt(scheme, 'TaxScheme/ID') === 'VAT',
  );
  return {
    isCreditNote: root.name === 'CreditNote' || CREDIT_NOTE_CODES.has(textAt(root, 'InvoiceTypeCode') ?? ''),
    fields: {
      number: textAt(root, 'ID'),
      date: textAt(root, 'IssueDate'),
      dueDate: textAt(root, 'DueDate', 'PaymentMeans/PaymentDueDate'),
      seller: nameOf(SELLER),
      buyer: nameOf(BUYER),
      vatId: vatScheme ? textAt(vatScheme, 'CompanyID') : null,
      iban: accounts.find((account) => IBAN_START.test(account)) ?? null,
      currency,
      net: textAt(root, 'LegalMonetaryTotal/TaxExclusiveAmount'),
      tax: amountIn(currency, nodesAt(root, 'TaxTotal/TaxAmount')),
      total: textAt(root, 'LegalMonetaryTotal/TaxInclusiveAmount', 'LegalMonetaryTotal/PayableAmount'),
      amountDue: textAt(root, 'LegalMonetaryTotal/PayableAmount'),
      orderNumber: textAt(root, 'OrderReference/ID'),
      customerNumber: textAt(root, `${BUYER}/PartyIdentification/ID`),
      serviceStart: textAt(root, 'InvoicePeriod/StartDate', 'Delivery/ActualDeliveryDate'),
      serviceEnd: textAt(root, 'InvoicePeriod/EndDate', 'Delivery/ActualDeliveryDate'),
    },
    taxes: nodesAt(root, 'TaxTotal/TaxSubtotal').map((tax) => ({
      rate: textAt(tax, 'TaxCategory/Percent') ?? '0',
      net: textAt(tax, 'TaxableAmount'),
      amount: amountIn(currency, nodesAt(tax, 'TaxAmount')),
    })),
    lineTotal: textAt(root, 'LegalMonetaryTotal/LineExtensionAmount'),
    paymentTerms: nodesAt(root, 'PaymentTerms/Note').map(({ text }) => text),
    lines: nodesAt(root, 'InvoiceLine|CreditNoteLine').map(readLine),
  };
}

/** OASIS Universal Business Language: XRechnung and Peppol. */
export const ubl: Syntax = {
  roots: {
    'urn:oasis:names:specification:ubl:schema:xsd:Invoice-2': 'Invoice',
    'urn:oasis:names:specification:ubl:schema:xsd:CreditNote-2': 'CreditNote',
  },
  read,
};
