import { randomBytes, randomUUID } from 'node:crypto';
import { TenantKey } from '@dpq/keys';
import { createLogger, Health, parseConfig, runtimeEnv } from '@dpq/runtime';
import { ApiClient, onCleanUp } from '@dpq/testing';
import { Registry } from 'prom-client';
import { httpEnv, operationDefiner, startApiServer } from '../src/index.ts';

export const define = operationDefiner<{ id: string }, object, 'user' | 'nobody'>();

export const apiOf = (operations) => ({
  title: 'Test API',
  description: '',
  permissions: {
    user: { holders: 'users', allows: () => true },
    nobody: { holders: 'wizards', allows: () => false },
  },
  operations,
});

const replyKey = new TenantKey(randomBytes(32));

/** The real server around a test's operations. Any token in `tokens` is a caller of that id. */
export async function serve(operations, { env = {}, db = undefined, plugins = [] } = {}) {
  const tokens = new Map<string, string | undefined>();
  const lines: string[] = [];
  const metrics = new Registry();
  let stop;
  const url = await startApiServer(
    {
      config: parseConfig({ ...runtimeEnv, ...httpEnv }, { DPQ_SHUTDOWN_SECONDS: '5', ...env }),
      log: createLogger('test', 'info', { write: (line) => void lines.push(line) }),
      health: new Health(),
      metrics,
      onShutdown: (step) => (stop = step),
    },
    {
      api: apiOf(operations),
      plugins,
      deps: {},
      db,
      identify: async (token) => (tokens.has(token) ? { id: token, tenantId: tokens.get(token) } : undefined),
      replyCipher: () => replyKey,
      port: 0,
    },
  );
  onCleanUp(stop);

  function newUser(tenantId = undefined) {
    const token = randomUUID();
    tokens.set(token, tenantId);
    return new ApiClient(url, token);
  }
  return { url, user: newUser(), newUser, stranger: new ApiClient(url), tokens, lines, metrics, stop };
}
