import type { FieldName, LineValues, TaxLine } from '../invoice.ts';
import type { XmlNode } from './xml-tree.ts';

/** What an e-invoice says, before its values are normalised. */
export interface RawInvoice {
  isCreditNote: boolean;
  fields: Record<FieldName, string | null>;
  taxes: Record<keyof TaxLine, string | null>[];
  /** The sum of the lines (BT-106), before allowances and charges. */
  lineTotal: string | null;
  /** The terms of payment in words. */
  paymentTerms: string[];
  lines: (LineValues & { baseQuantity: string | null })[];
}

/** One XML vocabulary for invoices. */
export interface Syntax {
  /** The root elements, as namespace and name. */
  roots: Record<string, string>;
  read(root: XmlNode): RawInvoice;
}

/** The document type codes of UNTDID 1001 that mean a credit note. */
export const CREDIT_NOTE_CODES = new Set([
  '81',
  '83',
  '261',
  '262',
  '296',
  '308',
  '381',
  '396',
  '420',
  '458',
  '502',
  '503',
  '532',
]);

/** Tax may be stated twice: in the invoice's currency, and in the one that the seller accounts in. */
export function amountIn(currency: string | null, amounts: XmlNode[]): string | null {
  const isInCurrency = (node: XmlNode): boolean => (node.attributes['currencyID'] ?? currency) === currency;
  return amounts.find(isInCurrency)?.text ?? null;
}
