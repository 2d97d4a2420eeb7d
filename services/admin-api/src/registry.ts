import { auditOperations, webApp } from '@dpq/http';
import { accountOperations } from './accounts/index.ts';
import { alertOperations } from './alerts/operations.ts';
import { metricsRoute } from './metrics-route.ts';
import type { Operation, Plugin } from './operation.ts';
import { processingOperations } from './processing/index.ts';
import { queueOperations } from './queue/index.ts';

/** One line a feature, in the order of the API's documentation. */
export const operations: Operation[] = [
  ...accountOperations,
  ...processingOperations,
  ...queueOperations,
  ...alertOperations,
  ...auditOperations('platform', 'support'),
];

/** Routes that follow a protocol of their own. */
export const plugins: Plugin[] = [metricsRoute, webApp('console.html', '/app/admin/document-processing')];
