import type { Extraction } from '@dpq/extraction';
import { applyChecks } from './checks.ts';
import { readEInvoice } from './e-invoice/read-e-invoice.ts';
import {
  CHECKED,
  doubted,
  type FieldName,
  type Invoice,
  mapFields,
  type Reading,
  UNCHECKED,
} from './invoice.ts';
import { locate } from './layout/locate.ts';
import { readLayout } from './layout/read-layout.ts';
import { type Sheet, toSheet } from './layout/sheet.ts';
import { comparable } from './values/fold.ts';

/** Raise this when the same bytes would be read differently, so that cached results are not reused. */
export const READER_VERSION = 2;

/** An e-invoice's values are exact. The pages only say where to show them. */
function placed(invoice: Invoice, sheet: Sheet): Invoice {
  const fields = mapFields((name) => {
    const reading = invoice.fields[name];
    if (reading.value === null) return reading;
    const { page, box } = locate(sheet, name, reading.value);
    return { ...reading, page, box };
  });
  return { source: invoice.source, fields, lines: invoice.lines };
}

function isSame(name: FieldName, a: string, b: string): boolean {
  return name === 'seller' || name === 'buyer' ? comparable(a) === comparable(b) : a === b;
}

/** A model's value is as good as the document's own text makes it: confirmed, merely shown, or absent. */
function verified(name: FieldName, claim: Reading, own: Reading, sheet: Sheet): Reading {
  if (claim.value === null) return own;
  if (own.value !== null && isSame(name, claim.value, own.value)) {
    const confidence = own.doubt ? own.confidence : CHECKED;
    return { ...own, value: claim.value, source: claim.source, confidence };
  }
  const { isShown, ...place } = locate(sheet, name, claim.value);
  const reading = { ...claim, ...place, confidence: UNCHECKED };
  if (!isShown) return doubted(reading, "This value was not found in the document's text.");
  const isContradicted = own.confidence >= UNCHECKED || (own.doubt !== null && /date/i.test(name));
  return isContradicted ? doubted(reading, `The document's text can also be read as ${own.value}.`) : reading;
}

/** Reads an invoice from the best source there is: its XML, then a model's answer, then its layout. */
export function readInvoice(
  extraction: Pick<Extraction, 'elements' | 'xml'>,
  answer: Invoice | null = null,
): Invoice {
  const electronic = readEInvoice(extraction.xml);
  if (electronic) {
    return applyChecks(placed(electronic, toSheet(extraction.elements.filter((element) => element.lines))));
  }
  const sheet = toSheet(extraction.elements);
  const own = readLayout(sheet);
  if (!answer) return applyChecks(own);
  return applyChecks({
    source: answer.source,
    fields: mapFields((name) => verified(name, answer.fields[name], own.fields[name], sheet)),
    lines: answer.lines.length > 0 ? answer.lines : own.lines,
  });
}
