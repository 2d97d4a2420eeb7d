import { Counter, type Registry } from 'prom-client';

export type ExtractionMetrics = Record<'pages' | 'ocrPages' | 'costCents' | 'cacheHits', Counter<'engine'>>;

export function extractionMetrics(registry: Registry): ExtractionMetrics {
  const counter = (name: string, help: string) =>
    new Counter({
      name: `dpq_extraction_${name}_total`,
      help,
      labelNames: ['engine'],
      registers: [registry],
    });
  return {
    pages: counter('pages', 'Pages that were read.'),
    ocrPages: counter('ocr_pages', 'Pages that were read by OCR.'),
    costCents: counter('cost_cents', 'What outside engines have cost.'),
    cacheHits: counter('cache_hits', 'Runs that reused the result of identical bytes.'),
  };
}
