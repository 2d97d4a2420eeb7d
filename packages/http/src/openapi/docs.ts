import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import type { Api } from '../operations/operation.ts';
import { openApiDocument } from './document.ts';

/** Serves `/openapi.json`, and `/docs` to browse it with nothing loaded from another host. */
export async function serveDocs<Caller, Dependencies>(
  app: FastifyInstance,
  api: Api<Caller, Dependencies>,
): Promise<void> {
  // It is made at the first request, which keeps the start quick.
  let document: object | undefined;
  const describe = (): object => (document ??= openApiDocument(api));
  app.get('/openapi.json', describe);
  await app.register(swagger, { mode: 'static', specification: { document: {} as never } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: api.title },
    uiConfig: { layout: 'BaseLayout' },
    transformSpecification: describe,
    staticCSP:
      "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  });
}
