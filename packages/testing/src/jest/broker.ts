// The process that holds the shared servers of one Jest run. It ends them when Jest goes, however it goes.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { SharedName } from '../shared.ts';

const secretPath = `/${randomUUID()}`;

async function answer(path: string): Promise<[status: number, body: string]> {
  if (!path.startsWith(`${secretPath}/`)) return [404, 'Not found'];
  try {
    // Loaded on demand, so that a run of pure tests pays nothing.
    const { shared, sharedSystemAddress } = await import('../index.ts');
    const name = path.slice(secretPath.length + 1) as SharedName | 'system';
    return [200, JSON.stringify(await (name === 'system' ? sharedSystemAddress() : shared(name)))];
  } catch (error) {
    const { name, message } = error as Error;
    return [name === 'MissingProgramError' ? 503 : 500, message];
  }
}

const server = createServer((request, response) => {
  void answer(request.url!).then(([status, body]) =>
    response.writeHead(status, { connection: 'close' }).end(body),
  );
});
await once(server.listen(0, '127.0.0.1'), 'listening');
process.send!(`http://127.0.0.1:${(server.address() as AddressInfo).port}${secretPath}`);

await once(process, 'disconnect');
const { cleanUp } = await import('../clean-up.ts');
await cleanUp();
process.exit(0);
