import { t } from '@lingui/core/macro';

export const INVOICE_FIELD_NAMES = {
  seller: t`Seller`,
  number: t`Invoice number`,
  date: t`Date`,
  dueDate: t`Due date`,
  net: t`Net`,
  tax: t({ message: 'Tax', context: 'amount' }),
  total: t({ message: 'Total', context: 'invoice' }),
  currency: t`Currency`,
  iban: 'IBAN',
  vatId: t`VAT ID`,
  buyer: t`Buyer`,
  amountDue: t`Amount due`,
  orderNumber: t`Order number`,
  customerNumber: t`Customer number`,
  serviceStart: t`Service from`,
  serviceEnd: t`Service until`,
};
