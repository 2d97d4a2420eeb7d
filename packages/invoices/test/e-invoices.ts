const UBL = 'urn:oasis:names:specification:ubl:schema:xsd';

/** A UBL invoice or credit note over 100.00 net, with its tax in two currencies. */
export function ublInvoice({
  number = 'U-1',
  seller = 'Müller &amp; Söhne GmbH',
  kind = 'Invoice',
  dueDate = '2025-04-30',
  total = '119',
} = {}) {
  const isCredit = kind === 'CreditNote';
  const quantity = isCredit ? 'CreditedQuantity' : 'InvoicedQuantity';
  return `<?xml version="1.0" encoding="UTF-8"?>
<${kind} xmlns="${UBL}:${kind}-2" xmlns:a="${UBL}:CommonAggregateComponents-2" xmlns:b="${UBL}:CommonBasicComponents-2">
  <b:ID>${number}</b:ID>
  <b:IssueDate>2025-04-03+02:00</b:IssueDate>
  ${isCredit ? '' : `<b:DueDate>${dueDate}</b:DueDate>`}
  <b:DocumentCurrencyCode>EUR</b:DocumentCurrencyCode>
  <b:Note>#ADU#Es gelten unsere AGB.</b:Note>
  <a:InvoicePeriod><b:StartDate>2025-03-01</b:StartDate><b:EndDate>2025-03-31</b:EndDate></a:InvoicePeriod>
  <a:OrderReference><b:ID>ORDER-9</b:ID></a:OrderReference>
  <a:AccountingSupplierParty><a:Party>
    <a:PartyName><b:Name>Trading name</b:Name></a:PartyName>
    <a:PartyTaxScheme><b:CompanyID>12/345/678</b:CompanyID><a:TaxScheme><b:ID>FC</b:ID></a:TaxScheme></a:PartyTaxScheme>
    <a:PartyTaxScheme><b:CompanyID>DE 812345678</b:CompanyID><a:TaxScheme><b:ID>VAT</b:ID></a:TaxScheme></a:PartyTaxScheme>
    <a:PartyLegalEntity><b:RegistrationName>${seller}</b:RegistrationName></a:PartyLegalEntity>
  </a:Party></a:AccountingSupplierParty>
  <a:AccountingCustomerParty><a:Party><a:PartyIdentification><b:ID>K-4</b:ID></a:PartyIdentification><a:PartyName><b:Name>Stadtwerke Au</b:Name></a:PartyName></a:Party></a:AccountingCustomerParty>
  <a:PaymentMeans>
    ${isCredit ? `<b:PaymentDueDate>${dueDate}</b:PaymentDueDate>` : ''}
    <a:PayeeFinancialAccount><b:ID>DE89 3704 0044 0532 0130 00</b:ID></a:PayeeFinancialAccount>
  </a:PaymentMeans>
  <a:TaxTotal><b:TaxAmount currencyID="SEK">210.00</b:TaxAmount></a:TaxTotal>
  <a:TaxTotal><b:TaxAmount currencyID="EUR">19.0</b:TaxAmount>
    <a:TaxSubtotal><b:TaxableAmount>100</b:TaxableAmount><b:TaxAmount>19</b:TaxAmount><a:TaxCategory><b:ID>S</b:ID><b:Percent>19.00</b:Percent></a:TaxCategory></a:TaxSubtotal>
  </a:TaxTotal>
  <a:LegalMonetaryTotal>
    <b:TaxExclusiveAmount currencyID="EUR">100</b:TaxExclusiveAmount>
    <b:TaxInclusiveAmount currencyID="EUR">${total}</b:TaxInclusiveAmount>
    <b:PayableAmount currencyID="EUR">19.00</b:PayableAmount>
  </a:LegalMonetaryTotal>
  <a:${kind}Line>
    <b:${quantity}>400</b:${quantity}>
    <b:LineExtensionAmount currencyID="EUR">100</b:LineExtensionAmount>
    <a:Item><b:Name>Schrauben</b:Name></a:Item>
    <a:Price><b:PriceAmount currencyID="EUR">25</b:PriceAmount><b:BaseQuantity>100</b:BaseQuantity></a:Price>
  </a:${kind}Line>
</${kind}>`;
}

const CII_NAMES = {
  1: {
    root: 'CrossIndustryDocument',
    namespace: 'urn:ferd:CrossIndustryDocument:invoice:1p0',
    header: 'HeaderExchangedDocument',
    transaction: 'SpecifiedSupplyChainTradeTransaction',
    head: 'ApplicableSupplyChainTrade',
    line: 'SpecifiedSupplyChainTrade',
    headSums: 'SpecifiedTradeSettlementMonetarySummation',
    lineSums: 'SpecifiedTradeSettlementMonetarySummation',
  },
  2: {
    root: 'CrossIndustryInvoice',
    namespace: 'urn:un:unece:uncefact:data:standard:CrossIndustryInvoice:100',
    header: 'ExchangedDocument',
    transaction: 'SupplyChainTradeTransaction',
    head: 'ApplicableHeaderTrade',
    line: 'SpecifiedLineTrade',
    headSums: 'SpecifiedTradeSettlementHeaderMonetarySummation',
    lineSums: 'SpecifiedTradeSettlementLineMonetarySummation',
  },
};

/** The same invoice in the CII of ZUGFeRD 1 or 2. */
export function ciiInvoice(version: 1 | 2, typeCode = '380') {
  const { root, namespace, header, transaction, head, line, headSums, lineSums } = CII_NAMES[version];
  const percent = version === 1 ? 'ApplicablePercent' : 'RateApplicablePercent';
  return `<x:${root} xmlns:x="${namespace}" xmlns="urn:un:unece:uncefact:data:standard:ReusableAggregateBusinessInformationEntity:100">
  <x:${header}>
    <ID>U-1</ID><TypeCode>${typeCode}</TypeCode>
    <IssueDateTime><DateTimeString format="102">20250403</DateTimeString></IssueDateTime>
  </x:${header}>
  <x:${transaction}>
    <IncludedSupplyChainTradeLineItem>
      <SpecifiedTradeProduct><Name>Schrauben</Name></SpecifiedTradeProduct>
      <${line}Agreement><NetPriceProductTradePrice><ChargeAmount>0.2500</ChargeAmount></NetPriceProductTradePrice></${line}Agreement>
      <${line}Delivery><BilledQuantity>400.0000</BilledQuantity></${line}Delivery>
      <${line}Settlement><${lineSums}><LineTotalAmount>100.00</LineTotalAmount></${lineSums}></${line}Settlement>
    </IncludedSupplyChainTradeLineItem>
    <${head}Agreement>
      <SellerTradeParty>
        <Name><![CDATA[Müller & Söhne GmbH]]></Name>
        <SpecifiedTaxRegistration><ID schemeID="FC">12/345/678</ID></SpecifiedTaxRegistration>
        <SpecifiedTaxRegistration><ID schemeID="VA">DE812345678</ID></SpecifiedTaxRegistration>
      </SellerTradeParty>
      <BuyerTradeParty>
        <ID>K-4</ID><Name>Stadtwerke Au</Name>
        <PostalTradeAddress><PostcodeCode>79280</PostcodeCode><LineOne>Dorfstraße 2</LineOne><CityName>Au</CityName></PostalTradeAddress>
      </BuyerTradeParty>
      <BuyerOrderReferencedDocument><${version === 1 ? 'ID>ORDER-9</ID' : 'IssuerAssignedID>ORDER-9</IssuerAssignedID'}></BuyerOrderReferencedDocument>
    </${head}Agreement>
    <${head}Settlement>
      <InvoiceCurrencyCode>EUR</InvoiceCurrencyCode>
      <SpecifiedTradeSettlementPaymentMeans>
        <PayerPartyDebtorFinancialAccount><IBANID>NL91ABNA0417164300</IBANID></PayerPartyDebtorFinancialAccount>
        <PayeePartyCreditorFinancialAccount><IBANID>DE89370400440532013000</IBANID></PayeePartyCreditorFinancialAccount>
      </SpecifiedTradeSettlementPaymentMeans>
      <ApplicableTradeTax>
        <CalculatedAmount>19.00</CalculatedAmount><BasisAmount>100.00</BasisAmount><${percent}>19</${percent}>
      </ApplicableTradeTax>
      <BillingSpecifiedPeriod>
        <StartDateTime><DateTimeString>20250301</DateTimeString></StartDateTime>
        <EndDateTime><DateTimeString>20250331</DateTimeString></EndDateTime>
      </BillingSpecifiedPeriod>
      <SpecifiedTradePaymentTerms><DueDateDateTime><DateTimeString>20250430</DateTimeString></DueDateDateTime></SpecifiedTradePaymentTerms>
      <${headSums}>
        <TaxBasisTotalAmount>100.00</TaxBasisTotalAmount>
        <TaxTotalAmount currencyID="SEK">210.00</TaxTotalAmount>
        <TaxTotalAmount currencyID="EUR">19.00</TaxTotalAmount>
        <GrandTotalAmount>119.00</GrandTotalAmount>
        <DuePayableAmount>19.00</DuePayableAmount>
      </${headSums}>
    </${head}Settlement>
  </x:${transaction}>
</x:${root}>`;
}
