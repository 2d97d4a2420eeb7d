import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { migrate, provisionServiceRoles, SERVICE_NAMES, type ServiceName } from '@dpq/db';
import { parseConfig } from '@dpq/runtime';
import { type Environment, Home, type LocalSystem } from '../home.ts';
import { prepareModels } from '../models/index.ts';
import { freePort, isPortFree, LOOPBACK } from '../servers/ports.ts';
import { ensureWebBuild } from '../web-build.ts';
import { claimHome } from './claim-home.ts';
import { upEnv } from './config.ts';
import { ensureFirstAccounts } from './first-accounts.ts';
import { rotateLogs } from './rotate-logs.ts';
import { ensureSecrets } from './secrets.ts';
import { prepareService } from './service-daemon.ts';
import { environmentFor } from './service-environment.ts';
import { type Launch, type Protection, startServers } from './start-servers.ts';
import { Supervisor } from './supervisor.ts';

export type Started = LocalSystem & { home: Home; protection: Protection; inbox: string };

const ROTATE_LOGS_EVERY_MS = 60_000;

const localUrl = (port: number): string => `http://${LOOPBACK}:${port}`;

/** Settled here and not by the service, so that it comes back on the same port. */
async function choosePort(variable: string, wanted: number): Promise<number> {
  if (wanted === 0) return freePort();
  if (await isPortFree(wanted)) return wanted;
  throw new Error(`Port ${wanted} cannot be used. Set ${variable} to another one, or to 0 for any free one.`);
}

async function startSystem(launch: Launch, environment: Environment): Promise<Started> {
  const { config, home, secrets, supervisor, say } = launch;
  const uploadPort = await choosePort('DPQ_UPLOAD_PORT', config.DPQ_UPLOAD_PORT);
  const adminPort = await choosePort('DPQ_ADMIN_PORT', config.DPQ_ADMIN_PORT);
  // A folder that was named may be a share that is away just now, so it is waited for and never made.
  const inbox = config.DPQ_INBOX_DIR ? resolve(config.DPQ_INBOX_DIR) : home.path('inbox');
  if (!config.DPQ_INBOX_DIR) mkdirSync(inbox, { recursive: true });
  ensureWebBuild();
  const { ownerUrl, clamd, protection } = await startServers(launch);
  const modelFolder = await prepareModels(environment, say);

  await migrate(ownerUrl);
  const databaseUrls = await provisionServiceRoles(ownerUrl, (service) => secrets.databasePasswords[service]);
  const accounts = await ensureFirstAccounts(home, ownerUrl);

  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const variables = {
    ...secrets.variables,
    DPQ_PUBLIC_URL: localUrl(uploadPort),
    DPQ_ADMIN_URL: localUrl(adminPort),
    ...(!given.DPQ_S3_BUCKET && { DPQ_STORAGE_DIR: home.path('objects') }),
    ...(!given.DPQ_SMTP_URL && { DPQ_MAIL_DIR: home.path('mail') }),
    NODE_COMPILE_CACHE: home.path('compile-cache'),
    ...given,
    DPQ_ENV: 'local',
    DPQ_MODEL_DIR: modelFolder,
    DPQ_HOST: LOOPBACK,
    DPQ_UPLOAD_PORT: String(uploadPort),
    DPQ_ADMIN_PORT: String(adminPort),
    DPQ_CLAMD_HOST: clamd.host,
    DPQ_CLAMD_PORT: String(clamd.port),
  };
  const opsUrls = {} as Record<ServiceName, string>;
  const services = [];
  for (const service of SERVICE_NAMES) {
    const opsPort = await freePort();
    opsUrls[service] = localUrl(opsPort);
    const own = { DATABASE_URL: databaseUrls[service], DPQ_OPS_PORT: String(opsPort) };
    services.push(
      prepareService(service, { ...environmentFor(service, variables), ...own }, home.logFile(service)),
    );
  }
  say(`Starting ${SERVICE_NAMES.join(', ')}`);
  await supervisor.start(services);

  const local: LocalSystem = {
    uploadUrl: localUrl(uploadPort),
    adminUrl: localUrl(adminPort),
    databaseUrl: ownerUrl,
    opsUrls,
    clamd,
    storageFolder: variables.DPQ_STORAGE_DIR,
    modelFolder,
    ...accounts,
  };
  home.writeJson('local.json', local);
  return { ...local, home, protection, inbox };
}

/** The handlers stay on: npm passes on a signal that the whole group got, so the same one can come twice. */
function stopRequest(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, () => resolve());
  });
}

/** Runs the whole system on this machine until a signal asks it to stop. */
export async function up(
  environment: Environment,
  say: Launch['say'],
  onStarted: (started: Started) => void,
): Promise<void> {
  const config = parseConfig(upEnv, environment);
  const home = new Home(environment);
  const stopRequested = stopRequest();

  const release = await claimHome(home, say);
  const supervisor = new Supervisor(home, say);
  const rotation = setInterval(() => {
    rotateLogs(home.path('logs')).catch((error: Error) => say(`The logs were not rotated: ${error.message}`));
  }, ROTATE_LOGS_EVERY_MS);
  const starting = Promise.try(() =>
    startSystem({ config, home, secrets: ensureSecrets(home), supervisor, say }, environment),
  ).then(onStarted);
  try {
    await Promise.race([starting.then(() => stopRequested), stopRequested]);
    say('Stopping');
  } finally {
    clearInterval(rotation);
    await supervisor.stop();
    // A start that was interrupted must have let go of the home before another may have it.
    await Promise.allSettled([starting]);
    release();
  }
}
