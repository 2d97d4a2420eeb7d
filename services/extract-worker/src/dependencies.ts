import { type ContentService, openContentService } from '@dpq/documents';
import { Ocr, Sandbox } from '@dpq/extraction';
import { type DocumentMetrics, documentMetrics } from '@dpq/operations';
import type { ServiceContext } from '@dpq/runtime';
import type { env } from './env.ts';
import { type ExtractionMetrics, extractionMetrics } from './metrics.ts';

type Service = ServiceContext<typeof env>;

export interface Dependencies extends ContentService<Service> {
  sandbox: Sandbox;
  ocr: Ocr;
  counters: ExtractionMetrics;
  documentMetrics: DocumentMetrics;
}

export async function openDependencies(service: Service): Promise<Dependencies> {
  const common = await openContentService(service);
  const { config, metrics } = common;
  const sandbox = new Sandbox(config);
  const ocr = new Ocr(sandbox, config);
  if (!ocr.hasPaddle) {
    service.log.warn(
      'the OCR models or ONNX Runtime are missing, so Tesseract recognises every scan; see `dpq doctor`',
    );
  }
  if (!config.DPQ_TIKA_URL) {
    service.log.info('DPQ_TIKA_URL is not set, so XLSB, Visio, XPS and other rare formats are refused');
  }
  service.onShutdown(() => sandbox.close());
  service.onShutdown(() => ocr.close());
  return {
    ...common,
    sandbox,
    ocr,
    counters: extractionMetrics(metrics),
    documentMetrics: documentMetrics(metrics),
  };
}
