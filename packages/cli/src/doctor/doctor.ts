import { type Environment, Home } from '@dpq/local-system';
import { CLAMD_DEFAULT_PORT, LOOPBACK, PROGRAMS } from '@dpq/local-system/servers';
import { joinUrl } from '@dpq/runtime';
import { type ApiName, findEndpoint, verifyEndpoint } from '../endpoint.ts';
import { reasonOf } from '../failure.ts';
import { columns } from '../terminal/layout.ts';
import { clamdChecks } from './clamd.ts';
import { databaseCheck } from './database.ts';
import { type Check, failed, fine, programCheck, type Verdict } from './finding.ts';
import { modelsCheck } from './models.ts';
import { storageCheck } from './storage.ts';
import { tikaCheck } from './tika.ts';

export type Finding = Verdict & { name: string };

function serviceCheck(name: string, url: string, remedy: string): Check {
  return {
    name,
    remedy,
    async run() {
      const response = await fetch(joinUrl(url, '/readyz'), {
        signal: AbortSignal.timeout(10_000),
      });
      const report = await response.text();
      return response.ok ? fine('ready') : failed(`not ready (${response.status}): ${report.slice(0, 200)}`);
    },
  };
}

/** A DPQ that runs elsewhere can be asked only whether it is ready and takes the key. */
function remoteChecks(api: ApiName, url: string, environment: Environment): Check[] {
  const prefix = api === 'admin' ? 'DPQ_ADMIN' : 'DPQ';
  const key: Check = {
    name: `${api}-api key`,
    remedy: `Check ${prefix}_URL and ${prefix}_API_KEY.`,
    run: () => verifyEndpoint(api, findEndpoint(api, environment)).then(() => fine('accepted')),
  };
  return [serviceCheck(`${api}-api`, url, `Check ${prefix}_URL.`), key];
}

/** What the variables name, or else what the local system uses, or else whether `dpq up` would find it. */
function chooseChecks(environment: Environment): Check[] {
  const { DATABASE_URL, DPQ_CLAMD_HOST, DPQ_CLAMD_PORT, DPQ_URL, DPQ_ADMIN_URL } = environment;
  const remote = [
    ...(DPQ_URL ? remoteChecks('upload', DPQ_URL, environment) : []),
    ...(DPQ_ADMIN_URL && environment.DPQ_ADMIN_API_KEY
      ? remoteChecks('admin', DPQ_ADMIN_URL, environment)
      : []),
  ];
  if (remote.length > 0 && !DATABASE_URL) return remote;

  const home = new Home(environment);
  const local = home.readLocal();
  const databaseUrl = DATABASE_URL || local?.databaseUrl;
  const clamd =
    DPQ_CLAMD_HOST || DPQ_CLAMD_PORT
      ? { host: DPQ_CLAMD_HOST || LOOPBACK, port: Number(DPQ_CLAMD_PORT || CLAMD_DEFAULT_PORT) }
      : local?.clamd;
  const storageFolder = environment.DPQ_STORAGE_DIR || local?.storageFolder;
  const hasStore = environment.DPQ_S3_BUCKET || storageFolder;
  return [
    databaseUrl ? databaseCheck(databaseUrl) : programCheck('database', PROGRAMS.postgres),
    ...(clamd ? clamdChecks(clamd.host, clamd.port) : [programCheck('clamd', PROGRAMS.clamd)]),
    ...(hasStore ? [storageCheck({ ...environment, DPQ_STORAGE_DIR: storageFolder })] : []),
    programCheck('tesseract', PROGRAMS.tesseract),
    modelsCheck({ ...environment, DPQ_MODEL_DIR: environment.DPQ_MODEL_DIR || local?.modelFolder }),
    tikaCheck(environment.DPQ_TIKA_URL),
    ...Object.entries(local?.opsUrls ?? {}).map(([name, url]) =>
      serviceCheck(name, url, `See ${home.logFile(name)}.`),
    ),
  ];
}

async function runCheck({ name, remedy, run }: Check): Promise<Finding> {
  const verdict = await Promise.try(run).catch((error: Error) => failed(reasonOf(error.cause ?? error)));
  return { name, ...verdict, ...(verdict.status !== 'ok' && { remedy: verdict.remedy ?? remedy }) };
}

export function examine(environment: Environment): Promise<Finding[]> {
  return Promise.all(chooseChecks(environment).map(runCheck));
}

export function describeFindings(findings: Finding[]): string {
  return columns(
    findings.flatMap(({ status, name, detail, remedy }) => [
      [status, name, detail],
      ...(remedy ? [['', '', remedy]] : []),
    ]),
  );
}
