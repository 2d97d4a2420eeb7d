import { Daemon, LOOPBACK, queryOnce, requireProgram, ServerFolder } from '@dpq/local-system/servers';
import { PGBOUNCER } from '../programs.ts';
import { type Place, startServer } from './start.ts';

/** PgBouncer in transaction mode for the logins of `urls`, which are all on one PostgreSQL. */
export async function startPgBouncer(
  urls: string[],
): Promise<Daemon & Place & { through(url: string): string }> {
  const executable = requireProgram(PGBOUNCER);
  const logins = urls.map((url) => new URL(url));
  const through = (url: string, port: number): string =>
    Object.assign(new URL(url), { host: `${LOOPBACK}:${port}` }).href;

  const server = await startServer('pgbouncer', ({ logFile, port, ...place }) => {
    const folder = new ServerFolder(place.folder, 'postgres');
    const users = logins.map(({ username, password }) => decodeURIComponent(`"${username}" "${password}"`));
    const config = folder.writeFile('pgbouncer.ini', [
      '[databases]',
      `* = host=${logins[0]!.hostname} port=${logins[0]!.port}`,
      '[pgbouncer]',
      `listen_addr = ${LOOPBACK}`,
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      `auth_file = ${folder.writeFile('users.txt', users)}`,
      'pool_mode = transaction',
      'max_client_conn = 1000',
      'server_login_retry = 1',
    ]);
    return new Daemon({
      name: 'pgbouncer',
      logFile,
      spawn: () => folder.spawn(executable, [config], logFile),
      isReady: () => queryOnce(through(urls[0]!, port), 'select').then(() => true),
      stopSignal: 'SIGKILL',
    });
  });
  return Object.assign(server, { through: (url: string) => through(url, server.port) });
}
