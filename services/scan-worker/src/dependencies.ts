import { openProviders, type Providers } from '@dpq/connectors';
import { type ContentService, openContentService } from '@dpq/documents';
import { Sandbox } from '@dpq/extraction';
import { type DocumentMetrics, documentMetrics } from '@dpq/operations';
import type { ServiceContext } from '@dpq/runtime';
import type { env } from './env.ts';
import { Clamd } from './clamd/clamd.ts';
import { ScannerStatus } from './clamd/scanner-status.ts';

type Service = ServiceContext<typeof env>;

export interface Dependencies extends ContentService<Service> {
  providers: Providers;
  clamd: Clamd;
  scanner: ScannerStatus;
  sandbox: Sandbox;
  documentMetrics: DocumentMetrics;
}

export async function openDependencies(service: Service): Promise<Dependencies> {
  const common = await openContentService(service);
  const { config, metrics } = common;
  const sandbox = new Sandbox(config);
  service.onShutdown(() => sandbox.close());
  const clamd = new Clamd(config);
  return {
    ...common,
    providers: openProviders(config),
    clamd,
    scanner: new ScannerStatus(clamd, { allowTestSignatures: config.DPQ_ENV === 'local' }),
    sandbox,
    documentMetrics: documentMetrics(metrics),
  };
}
