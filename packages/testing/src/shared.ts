import { MissingProgramError } from '@dpq/local-system/servers';
import { onCleanUp } from './clean-up.ts';
import { type ClamdAddress, clamdAddress, startClamd } from './servers/clamd.ts';
import { type PostgresAddress, startPostgres } from './servers/postgres.ts';
import { type Bucket, createBucketOn, type S3Address, startS3 } from './servers/s3.ts';

interface Shared {
  postgres: PostgresAddress;
  clamd: ClamdAddress;
  s3: S3Address;
}

export type SharedName = keyof Shared;

/** The shared servers are local processes, unless `DPQ_TEST_SERVERS=containers` asks for Docker. */
async function containers(): Promise<typeof import('./servers/containers.ts') | undefined> {
  const choice = process.env.DPQ_TEST_SERVERS || 'local';
  if (choice === 'containers') return import('./servers/containers.ts');
  if (choice !== 'local') throw new Error(`DPQ_TEST_SERVERS must be local or containers, not ${choice}.`);
}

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
};

const started = new Map<string, Promise<unknown>>();

async function askBroker(url: string, name: string): Promise<unknown> {
  const response = await fetch(`${url}/${name}`);
  const body = await response.text();
  if (response.ok) return JSON.parse(body);
  throw response.status === 503 ? new MissingProgramError(body) : new Error(body);
}

/** Starts a server on first use. Under Jest the broker holds it for all test files; a script holds its own. */
export function startOnce<Address>(name: string, start: () => Promise<Address>): Promise<Address> {
  if (!started.has(name)) {
    const broker = process.env.DPQ_TEST_BROKER;
    started.set(name, broker ? askBroker(broker, name) : start());
    onCleanUp(() => started.delete(name));
  }
  return started.get(name) as Promise<Address>;
}

export function shared<Name extends SharedName>(name: Name): Promise<Shared[Name]> {
  return startOnce(name, STARTERS[name]);
}

export const sharedClamd = (): Promise<ClamdAddress> => shared('clamd');

/** An empty bucket, on the shared S3 server unless another is given. */
export async function createBucket(server?: S3Address): Promise<Bucket> {
  return createBucketOn(server ?? (await shared('s3')));
}
