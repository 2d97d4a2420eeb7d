import type { XmlDocument } from '@dpq/extraction';
import Big from 'big.js';
import { type Invoice, type InvoiceLine, mapFields, MISSING, NOWHERE, type Reading } from '../invoice.ts';
import { toMoney, toQuantity } from '../values/amounts.ts';
import { normalizeField, normalizeLine, normalizeTaxes } from '../values/normalize.ts';
import { cii } from './cii.ts';
import type { RawInvoice } from './syntax.ts';
import { ubl } from './ubl.ts';
import { parseXml, type XmlNode } from './xml-tree.ts';

const SYNTAXES = [cii, ubl];
const NAMESPACES = SYNTAXES.flatMap((syntax) => Object.keys(syntax.roots));

export interface EInvoice extends Invoice {
  isCreditNote: boolean;
  paymentTerms: string[];
}

function readRoot(root: XmlNode): RawInvoice | undefined {
  // Peppol access points hand an invoice over inside this envelope.
  if (root.name === 'StandardBusinessDocument') return root.children.map(readRoot).find(Boolean);
  return SYNTAXES.find((syntax) => syntax.roots[root.namespace] === root.name)?.read(root);
}

function toLine(raw: RawInvoice['lines'][number]): InvoiceLine {
  const line = normalizeLine(raw);
  const pricedPer = toQuantity(raw.baseQuantity) ?? '0';
  const unitPrice =
    line.unitPrice === null || pricedPer === '0'
      ? line.unitPrice
      : new Big(line.unitPrice).div(pricedPer).round(8).toFixed();
  return { ...normalizeLine({ ...line, unitPrice }), confidence: 1, source: 'xml', ...NOWHERE };
}

function exactly(value: string | null): Reading {
  return value === null ? MISSING : { ...MISSING, value, confidence: 1, source: 'xml' };
}

/** A PDF can carry earlier invoices as evidence beside its own, which has one of these names. */
const hasStandardName = ({ name }: XmlDocument): boolean =>
  /^(?:factur-x|zugferd-invoice|xrechnung)\.xml$/i.test(name ?? '');

/** The e-invoice that a text is, with its tree, or null. Other XML is not parsed at all. */
export function parseEInvoice(text: string): { invoice: EInvoice; root: XmlNode } | null {
  const root = NAMESPACES.some((namespace) => text.includes(namespace)) ? parseXml(text) : null;
  const raw = root && readRoot(root);
  if (!raw) return null;
  const [net, lineTotal] = [toMoney(raw.fields.net), toMoney(raw.lineTotal)];
  const invoice: EInvoice = {
    source: 'xml',
    isCreditNote: raw.isCreditNote,
    paymentTerms: raw.paymentTerms,
    fields: mapFields((name) => exactly(normalizeField(name, raw.fields[name]))),
    taxes: normalizeTaxes(raw.taxes),
    // ZUGFeRD 1 also carries remarks as lines.
    lines: raw.lines.map(toLine).filter((line) => line.description ?? line.amount),
    adjustment: net && lineTotal ? new Big(net).minus(lineTotal).toFixed() : undefined,
  };
  return { invoice, root };
}

/** The first e-invoice among a document's XML files, or null. */
export function readEInvoice(files: readonly XmlDocument[]): EInvoice | null {
  const ordered = files.toSorted((a, b) => Number(hasStandardName(b)) - Number(hasStandardName(a)));
  return (
    ordered
      .values()
      .map(({ text }) => parseEInvoice(text))
      .find(Boolean)?.invoice ?? null
  );
}
