import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { assemble, type Extraction, Ocr, ocrEnv, Sandbox, sandboxEnv } from '@dpq/extraction';
import { FIELD_NAMES, type FieldName } from '@dpq/invoices';
import {
  generateDocument,
  isBill,
  UNSEEN_SENDERS,
} from '../../../packages/invoices/test/generated-pages/index.ts';
import { parseConfig } from '@dpq/runtime';
import { progress } from '../harness/index.ts';

/** A document with its right values. A field without one is not scored. */
export interface Sample {
  set: string;
  vendor: string | undefined;
  extraction: Pick<Extraction, 'elements' | 'xml' | 'codes' | 'pageCount'>;
  values: Partial<Record<FieldName, string>>;
  /** Other names of the seller that count as right. */
  sellerAlso: string[];
}

const manifestSchema = z.array(
  z.object({
    file: z.string(),
    set: z.string().default('documents'),
    vendor: z.string().optional(),
    expect: z.object({
      invoice: z.partialRecord(z.enum(FIELD_NAMES), z.string()).optional(),
      sellerAlso: z.array(z.string()).default([]),
    }),
  }),
);

/** The labelled files that a folder's `manifest.json` lists, extracted as a worker would. */
export async function samplesIn(folder: string, limit: number): Promise<Sample[]> {
  const entries = manifestSchema.parse(JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')));
  const sandbox = new Sandbox(parseConfig(sandboxEnv, process.env));
  const ocr = new Ocr(sandbox, parseConfig(ocrEnv, process.env));
  const request = {
    engine: 'auto' as const,
    languages: ['deu', 'eng'],
    signal: new AbortController().signal,
  };
  const samples: Sample[] = [];
  try {
    for (const { file, set, vendor, expect } of entries
      .filter((entry) => entry.expect.invoice)
      .slice(0, limit)) {
      progress(file);
      const source = { bytes: readFileSync(join(folder, 'files', file)), fileName: `scan${extname(file)}` };
      const draft = await sandbox.parse(source);
      const extraction = assemble(draft, await ocr.recognize(source, draft.ocrPages, request));
      samples.push({ set, vendor, extraction, values: expect.invoice ?? {}, sellerAlso: expect.sellerAlso });
    }
  } finally {
    ocr.close();
    sandbox.close();
  }
  return samples;
}

/** Generated documents of senders that the weights have never seen. Every tenth sender has four. */
export function generatedSamples(senders: number): Sample[] {
  return Array.from({ length: senders }, (_, index) => index).flatMap((index) =>
    (index % 10 === 0 ? [0, 1, 2, 3] : [0]).flatMap((document) => {
      const generated = generateDocument(UNSEEN_SENDERS + index, document);
      const { kind, elements, truth, isRecognised } = generated;
      const { brand, ...values } = truth;
      if (!isBill(generated)) return [];
      return {
        set: kind === 'receipt' ? 'receipts' : isRecognised ? 'scannedInvoices' : 'typedInvoices',
        vendor: String(index),
        extraction: { elements, xml: [], pageCount: Math.max(1, ...elements.map(({ page }) => page ?? 1)) },
        values: Object.fromEntries(
          Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])),
        ),
        sellerAlso: brand ? [brand] : [],
      };
    }),
  );
}
