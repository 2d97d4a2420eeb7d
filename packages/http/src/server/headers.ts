import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import helmet from 'helmet';

/** These suit data. A route that serves pages sets its own content security policy and caching. */
const setSecurityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: { defaultSrc: "'none'", frameAncestors: "'none'" },
  },
  strictTransportSecurity: { includeSubDomains: false },
  xFrameOptions: { action: 'deny' },
  // Other sites may embed a signed download URL, or open the app in a window that they keep hold of.
  crossOriginResourcePolicy: false,
  crossOriginOpenerPolicy: false,
});

export async function addStandardHeaders(app: FastifyInstance, corsOrigins: string[]): Promise<void> {
  app.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader('cache-control', 'no-store').setHeader('x-request-id', request.id);
    setSecurityHeaders(request.raw, reply.raw, () => done());
  });
  await app.register(cors, {
    delegator: async ({ headers }: FastifyRequest) => ({
      origin: corsOrigins,
      methods: 'GET, HEAD, POST, PUT, PATCH, DELETE',
      exposedHeaders: '*',
      maxAge: 7200,
      // tus has an OPTIONS request of its own, which must reach its route.
      preflight: 'access-control-request-method' in headers,
    }),
  });
}
