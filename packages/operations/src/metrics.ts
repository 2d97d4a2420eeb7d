import type { Handler } from '@dpq/queue';
import { Counter, Histogram, type Registry } from 'prom-client';
import { PIPELINE_JOB_TYPES } from './failures.ts';

export interface DocumentMetrics {
  started: Counter;
  completed: Counter;
  failed: Counter<'type'>;
  infected: Counter;
  stageSeconds: Histogram<'stage'>;
  confidence: Histogram;
}

/** Each worker counts what it did itself: sum them over the fleet. */
export function documentMetrics(registry: Registry): DocumentMetrics {
  const registers = [registry];
  const counter = <Label extends string>(name: string, help: string, labelNames: Label[] = []) =>
    new Counter({ name: `dpq_documents_${name}_total`, help, labelNames, registers });
  const failed = counter('failed', 'Scans and extractions that failed and are not retried.', ['type']);
  for (const type of ['TRANSIENT', 'PERMANENT']) failed.inc({ type }, 0);
  return {
    started: counter('started', 'Documents whose scan began.'),
    completed: counter('completed', 'Documents whose extraction succeeded.'),
    failed,
    infected: counter('infected', 'Documents that went into quarantine.'),
    stageSeconds: new Histogram({
      name: 'dpq_document_stage_duration_seconds',
      help: 'How long a stage took, without the wait for its first slot.',
      labelNames: ['stage'],
      buckets: [0.05, 0.25, 1, 5, 15, 60, 300, 1800],
      registers,
    }),
    confidence: new Histogram({
      name: 'dpq_extraction_confidence',
      help: 'How sure OCR was of a document, from 0 to 1.',
      buckets: [0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1],
      registers,
    }),
  };
}

/** The same handler, which also counts a document as failed when one of its stages dies. */
export function countingFailures(handler: Handler, metrics: DocumentMetrics): Handler {
  if (!PIPELINE_JOB_TYPES.includes(handler.definition.type)) return handler;
  return {
    ...handler,
    async onDead(tx, job, failure) {
      await handler.onDead?.(tx, job, failure);
      metrics.failed.inc({ type: failure.type });
    },
  };
}
