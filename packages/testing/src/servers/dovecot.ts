import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Daemon, freePort, LOOPBACK, requireProgram, ServerFolder } from '@dpq/local-system/servers';
import type { ImapFlow } from 'imapflow';
import { DOVECOT } from '../programs.ts';
import { type Place, startServer } from './start.ts';

export interface MailAccount {
  /** As `POST /mailboxes` takes them. */
  login: { account: Record<string, string | number>; password: string };
  /** Works on a folder as its owner's mail program would. */
  open<Result>(folder: string, work: (client: ImapFlow) => Promise<Result>): Promise<Result>;
}

export interface Dovecot extends Place {
  startTlsPort: number;
  certificate: string;
  addAccount(): MailAccount;
}

const PASSWORD = 'pässword-1';

function makeCertificate(folder: ServerFolder): void {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=dovecot'.split(' ');
  const names = ['-addext', `subjectAltName=DNS:localhost,IP:${LOOPBACK}`];
  // Made beforehand, so that they belong to the server's account.
  for (const name of ['key.pem', 'cert.pem']) folder.writeFile(name, []);
  execFileSync('openssl', [...request, ...names, '-keyout', 'key.pem', '-out', 'cert.pem'], {
    cwd: folder.path,
    stdio: 'pipe',
  });
}

const block = (head: string, ...lines: string[]): string => [`${head} {`, ...lines, '}'].join('\n');

/** The settings that Dovecot 2.4 has renamed, as Debian 12 has them. */
function settingsOf23(folder: ServerFolder, tokenInfoUrl?: string): string[] {
  const { path } = folder;
  const { uid, gid } = statSync(path);
  if (tokenInfoUrl) folder.writeFile('oauth2.conf', [`tokeninfo_url = ${tokenInfoUrl}`]);
  return [
    `ssl_cert = <${path}/cert.pem`,
    `ssl_key = <${path}/key.pem`,
    'mail_location = maildir:~/Maildir',
    block('passdb', 'driver = static', 'mechanisms = plain', `args = password=${PASSWORD}`),
    tokenInfoUrl
      ? block('passdb', 'driver = oauth2', 'mechanisms = xoauth2', `args = ${path}/oauth2.conf`)
      : '',
    block('userdb', 'driver = static', `args = uid=${uid} gid=${gid} home=${path}/mail/%u`),
  ];
}

/** The same for Debian 13. The version must be the file's first line. */
function settingsOf24({ path }: ServerFolder, tokenInfoUrl?: string): string[] {
  const { uid, gid } = statSync(path);
  return [
    'dovecot_config_version = 2.4.0',
    'dovecot_storage_version = 2.4.0',
    `ssl_server_cert_file = ${path}/cert.pem`,
    `ssl_server_key_file = ${path}/key.pem`,
    'mail_driver = maildir',
    'mail_path = ~/Maildir',
    block('passdb static', `password = ${PASSWORD}`),
    tokenInfoUrl ? block('oauth2', 'introspection_mode = auth', `tokeninfo_url = ${tokenInfoUrl}`) : '',
    block('userdb static', block('fields', `uid = ${uid}`, `gid = ${gid}`, `home = ${path}/mail/%{user}`)),
  ];
}

/** All of its processes run under the one account that owns the folder. */
function commonSettings(path: string, ports: { tls: number; startTls: number }, hasOAuth: boolean): string[] {
  const [user, group] = ['-un', '-gn'].map((flag) =>
    execFileSync('id', [flag, String(statSync(path).uid)], { encoding: 'utf8' }).trim(),
  );
  return [
    `base_dir = ${path}/run`,
    `state_dir = ${path}/state`,
    `log_path = ${path}/dovecot.log`,
    `default_internal_user = ${user}`,
    `default_internal_group = ${group}`,
    `default_login_user = ${user}`,
    'first_valid_uid = 1',
    'protocols = imap',
    `listen = ${LOOPBACK}`,
    'ssl = required',
    'mail_fsync = never',
    'auth_failure_delay = 0',
    `auth_mechanisms = plain ${hasOAuth ? 'xoauth2' : ''}`,
    block('service anvil', 'chroot =', block('unix_listener anvil-auth-penalty', 'mode = 0')),
    block(
      'service imap-login',
      'chroot =',
      block('inet_listener imap', `port = ${ports.startTls}`),
      block('inet_listener imaps', `port = ${ports.tls}`),
    ),
  ];
}

/** An IMAP server with a certificate of its own. It asks `tokenInfoUrl`, with the token appended, whose a token is. */
export async function startDovecot({ tokenInfoUrl }: { tokenInfoUrl?: string } = {}): Promise<Dovecot> {
  const executable = requireProgram(DOVECOT);
  const version = execFileSync(executable, ['--version'], { encoding: 'utf8' });
  const startTlsPort = await freePort();
  const server = await startServer('dovecot', ({ logFile, port, folder: path }) => {
    // Dovecot's own children do not inherit the folder's descriptor, so they must get there by its path.
    chmodSync(dirname(path), 0o755);
    const folder = new ServerFolder(path, 'nobody');
    makeCertificate(folder);
    folder.writeFile('dovecot.conf', [
      ...(version.startsWith('2.3.') ? settingsOf23 : settingsOf24)(folder, tokenInfoUrl),
      ...commonSettings(path, { tls: port, startTls: startTlsPort }, Boolean(tokenInfoUrl)),
    ]);
    return new Daemon({
      name: 'dovecot',
      logFile,
      spawn: () => folder.spawn(executable, ['-F', '-c', join(path, 'dovecot.conf')], logFile),
      isReady: async () => readFileSync(join(path, 'dovecot.log'), 'utf8').includes('starting up'),
    });
  });

  const { port } = server;
  const certificate = readFileSync(join(server.folder, 'cert.pem'), 'utf8');
  function addAccount(): MailAccount {
    const username = `${randomUUID()}@example.test`;
    return {
      login: {
        account: { auth: 'password', username, host: LOOPBACK, port, certificate },
        password: PASSWORD,
      },
      async open(folder, work) {
        const { ImapFlow } = await import('imapflow');
        const auth = { user: username, pass: PASSWORD };
        const client = new ImapFlow({
          host: LOOPBACK,
          port,
          secure: true,
          tls: { ca: certificate },
          auth,
          logger: false,
        });
        await client.connect();
        await client.mailboxOpen(folder);
        return work(client).finally(() => client.close());
      },
    };
  }
  return Object.assign(server, { startTlsPort, certificate, addAccount });
}
