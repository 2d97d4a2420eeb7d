import { type Daemon, LOOPBACK, prepareClamd } from '@dpq/local-system/servers';
import { type Place, startServer } from './start.ts';

export interface ClamdAddress {
  host: string;
  port: number;
  env: { DPQ_CLAMD_HOST: string; DPQ_CLAMD_PORT: string };
}

export function clamdAddress(host: string, port: number): ClamdAddress {
  return { host, port, env: { DPQ_CLAMD_HOST: host, DPQ_CLAMD_PORT: String(port) } };
}

/** A clamd of the caller's own that knows only EICAR. `settings` are lines of clamd.conf. */
export async function startClamd(
  options: { settings?: Record<string, string | number> } = {},
): Promise<Daemon & Place & ClamdAddress> {
  const server = await startServer('clamd', (place) => prepareClamd({ ...place, ...options }));
  return Object.assign(server, clamdAddress(LOOPBACK, server.port));
}
