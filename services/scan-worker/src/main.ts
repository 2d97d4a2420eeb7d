import { importHandler, PROVIDER_NAMES } from '@dpq/connectors';
import { checkMailboxHandler } from '@dpq/mailboxes';
import { countingFailures } from '@dpq/operations';
import { startWorker } from '@dpq/queue';
import { runService } from '@dpq/runtime';
import { openDependencies } from './dependencies.ts';
import { env } from './env.ts';
import { inspectStored } from './scanning/inspect-stored.ts';
import { scanDocument } from './scanning/scan-document.ts';
import { scanParts } from './scanning/scan-parts.ts';

await runService(
  {
    name: 'scan-worker',
    env,
    async start(service) {
      const deps = await openDependencies(service);
      const { database, scanner, store } = deps;
      await scanner.checkAtStart();
      await startWorker(service, {
        database,
        lane: 'scan',
        handlers: [
          countingFailures(scanDocument(deps), deps.documentMetrics),
          scanParts(deps),
          inspectStored(deps),
        ],
        dependencies: { clamd: () => scanner.probe(), store: () => store.ping() },
        info: () => scanner.info(),
      });
      await startWorker(service, {
        database,
        lane: 'import',
        handlers: [
          ...PROVIDER_NAMES.map((provider) => importHandler(deps, provider)),
          checkMailboxHandler(deps),
        ],
        dependencies: { store: () => store.ping() },
      });
    },
  },
  process.env,
);
