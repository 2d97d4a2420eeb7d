import { join } from 'node:path';
import { type Daemon, freePort } from '@dpq/local-system/servers';
import { onCleanUp, temporaryFolder } from '../clean-up.ts';

export interface Place {
  folder: string;
  logFile: string;
  port: number;
}

/** Gives a server a scratch folder and a port, starts it, and has it stopped at clean-up. */
export async function startServer<Server extends Daemon>(
  name: string,
  prepare: (place: Place) => Server | Promise<Server>,
): Promise<Server & Place> {
  const scratch = temporaryFolder(name);
  const place = { folder: join(scratch, name), logFile: join(scratch, 'log'), port: await freePort() };
  const server = await prepare(place);
  onCleanUp(() => server.stop());
  await server.start();
  return Object.assign(server, place);
}
