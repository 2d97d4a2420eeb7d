import { MissingProgramError } from '@dpq/local-system/servers';
import { onCleanUp } from './clean-up.ts';
import { type ClamdAddress, clamdAddress, startClamd } from './servers/clamd.ts';
import { dockerAnswers } from './servers/docker.ts';
import { type PostgresAddress, startPostgres } from './servers/postgres.ts';
import { type Bucket, createBucketOn, type S3Address, startS3 } from './servers/s3.ts';
import type { SystemAddress } from './system/launch.ts';

interface Shared {
  postgres: PostgresAddress;
  clamd: ClamdAddress;
  s3: S3Address;
  system: SystemAddress;
}

export type SharedName = keyof Shared;

const containers = async (): Promise<typeof import('./servers/containers.ts') | undefined> =>
  (await dockerAnswers()) ? import('./servers/containers.ts') : undefined;

/** Each gives plain data, which can be sent to another process. */
const STARTERS: { [Name in SharedName]: () => Promise<Shared[Name]> } = {
  async postgres() {
    const { superuserUrl, templateUrl } = await ((await containers())?.postgres ?? startPostgres)();
    return { superuserUrl, templateUrl };
  },
  async clamd() {
    const { host, port } = await ((await containers())?.clamd ?? startClamd)();
    return clamdAddress(host, port);
  },
  async s3() {
    const { endpoint, region, accessKeyId, secretAccessKey } = await ((await containers())?.s3 ?? startS3)();
    return { endpoint, region, accessKeyId, secretAccessKey };
  },
  async system() {
    const { launchSystem } = await import('./system/launch.ts');
    return (await launchSystem({ env: { DPQ_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32' } })).address;
  },
};

const started = new Map<SharedName, Promise<unknown>>();

async function askBroker(url: string, name: SharedName): Promise<unknown> {
  const response = await fetch(`${url}/${name}`);
  const body = await response.text();
  if (response.ok) return JSON.parse(body);
  throw response.status === 503 ? new MissingProgramError(body) : new Error(body);
}

/** Starts a server on first use. Under Jest the broker holds it for all test files; a script holds its own. */
export function shared<Name extends SharedName>(name: Name): Promise<Shared[Name]> {
  if (!started.has(name)) {
    const broker = process.env.DPQ_TEST_BROKER;
    started.set(name, broker ? askBroker(broker, name) : STARTERS[name]());
    onCleanUp(() => started.delete(name));
  }
  return started.get(name) as Promise<Shared[Name]>;
}

export const sharedClamd = (): Promise<ClamdAddress> => shared('clamd');

/** An empty bucket, on the shared S3 server unless another is given. */
export async function createBucket(server?: S3Address): Promise<Bucket> {
  return createBucketOn(server ?? (await shared('s3')));
}
