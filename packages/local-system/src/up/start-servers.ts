import type { Config } from '@dpq/runtime';
import type { Home } from '../home.ts';
import {
  askClamd,
  CLAMD_DEFAULT_PORT,
  type Daemon,
  ensureOwnedDatabase,
  ensurePrograms,
  findOfficialSignatures,
  freePort,
  hasOfficialSignatures,
  LOOPBACK,
  prepareClamd,
  preparePostgres,
  PROGRAMS,
} from '../servers/index.ts';
import type { upEnv } from './config.ts';
import type { Secrets } from './secrets.ts';
import type { Supervisor } from './supervisor.ts';

export interface Launch {
  config: Config<typeof upEnv>;
  home: Home;
  secrets: Secrets;
  supervisor: Supervisor;
  say(line: string): void;
}

export type Protection = 'official' | 'test-only' | 'unreachable';

export interface Servers {
  ownerUrl: string;
  clamd: { host: string; port: number };
  protection: Protection;
}

/** Starts PostgreSQL and clamd, except where the variables name a server that runs already. */
export async function startServers({ config, home, secrets, supervisor, say }: Launch): Promise<Servers> {
  const ownPostgres = !config.DATABASE_URL;
  const ownClamd = !config.DPQ_CLAMD_HOST && !config.DPQ_CLAMD_PORT;
  const programs = [
    ownPostgres && PROGRAMS.postgres,
    ownClamd && PROGRAMS.clamd,
    !config.DPQ_TESSERACT && PROGRAMS.tesseract,
  ];
  ensurePrograms(
    programs.filter((program) => program !== false),
    say,
  );

  const place = (name: string): { folder: string; logFile: string } => ({
    folder: home.path(name),
    logFile: home.logFile(name),
  });
  const daemons: Daemon[] = [];
  const clamd = {
    host: config.DPQ_CLAMD_HOST ?? LOOPBACK,
    port: ownClamd ? await freePort() : (config.DPQ_CLAMD_PORT ?? CLAMD_DEFAULT_PORT),
  };
  if (ownClamd)
    daemons.push(prepareClamd({ ...place('clamd'), port: clamd.port, signatures: findOfficialSignatures() }));

  const { superuser, owner } = secrets.databasePasswords;
  const postgres =
    ownPostgres &&
    (await preparePostgres({ ...place('postgres'), port: await freePort(), superuserPassword: superuser }));
  if (postgres) daemons.push(postgres);

  if (daemons.length > 0) say(`Starting ${daemons.map(({ name }) => name).join(' and ')}`);
  await supervisor.start(daemons);
  return {
    ownerUrl: postgres ? await ensureOwnedDatabase(postgres.superuserUrl, owner) : config.DATABASE_URL!,
    clamd,
    protection: await askClamd(clamd.host, clamd.port, 'VERSION').then(
      (version) => (hasOfficialSignatures(version) ? 'official' : 'test-only'),
      () => 'unreachable',
    ),
  };
}
