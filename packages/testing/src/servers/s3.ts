import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, freePort, LOOPBACK } from '@dpq/local-system/servers';
import { onCleanUp } from '../clean-up.ts';
import { fetchProgram } from '../programs.ts';
import { randomSecret, randomWord } from '../random.ts';
import { identitiesFile, type S3Credentials, WEED_SERVER } from './seaweedfs.ts';
import { type Place, startServer } from './start.ts';

export interface S3Address extends S3Credentials {
  endpoint: string;
  region: string;
}

export interface Bucket extends S3Address {
  bucket: string;
  /** The `DPQ_S3_*` variables that point a service at this bucket. */
  env: Record<string, string>;
}

const GRPC_PARTS = ['master', 'volume', 'filer', 's3'];

export function newS3Login(): Omit<S3Address, 'endpoint'> {
  return { region: 'us-east-1', accessKeyId: randomWord(), secretAccessKey: randomSecret() };
}

/** Makes a bucket and proves that it takes an object: the server answers before its volumes are up. */
export async function prepareBucket(server: S3Address, bucket: string): Promise<void> {
  // Loaded here because most test files need no S3, and the SDK is large.
  const { S3 } = await import('@aws-sdk/client-s3');
  const { endpoint, region, accessKeyId, secretAccessKey } = server;
  const credentials = { accessKeyId, secretAccessKey };
  const client = new S3({ endpoint, region, credentials, forcePathStyle: true, maxAttempts: 1 });
  try {
    await client.headBucket({ Bucket: bucket }).catch(() => client.createBucket({ Bucket: bucket }));
    await client.putObject({ Bucket: bucket, Key: 'probe', Body: 'probe' });
    await client.deleteObject({ Bucket: bucket, Key: 'probe' });
  } finally {
    client.destroy();
  }
}

export async function createBucketOn(server: S3Address): Promise<Bucket> {
  const { endpoint, region, accessKeyId, secretAccessKey } = server;
  const bucket = randomWord();
  await prepareBucket(server, bucket);
  const env = {
    DPQ_S3_BUCKET: bucket,
    DPQ_S3_ENDPOINT: endpoint,
    DPQ_S3_REGION: region,
    DPQ_S3_ACCESS_KEY_ID: accessKeyId,
    DPQ_S3_SECRET_ACCESS_KEY: secretAccessKey,
  };
  return { endpoint, region, accessKeyId, secretAccessKey, bucket, env };
}

/** An S3 server (SeaweedFS) of the caller's own. It holds back writes until it is 15 seconds old. */
export function startS3(): Promise<Daemon & Place & S3Address> {
  const weed = fetchProgram('weed');
  return startServer('s3', async ({ folder, logFile, port }) => {
    const address = { endpoint: `http://${LOOPBACK}:${port}`, ...newS3Login() };
    mkdirSync(folder);
    writeFileSync(join(folder, 's3.json'), identitiesFile(address));

    const args = [
      ...WEED_SERVER,
      `-dir=${folder}`,
      `-ip=${LOOPBACK}`,
      `-ip.bind=${LOOPBACK}`,
      '-s3.config=s3.json',
      `-s3.port=${port}`,
      `-filer.port=${await freePort()}`,
      `-master.port=${await freePort()}`,
      `-volume.port=${await freePort()}`,
      '-s3.port.iceberg=0',
      `-s3.localSocket=${join(folder, 's3.sock')}`,
      `-filer.localSocket=${join(folder, 'filer.sock')}`,
    ];
    for (const part of GRPC_PARTS) {
      const grpcPort = await freePort();
      args.push(`-${part}.port.grpc=${grpcPort}`);
      // It makes these whatever TMPDIR says, and cannot remove them when it is killed.
      onCleanUp(() => rmSync(`/tmp/seaweedfs-${part}-grpc-${grpcPort}.sock`, { force: true }));
    }

    const daemon = new Daemon({
      name: 's3',
      logFile,
      spawn() {
        const log = openSync(logFile, 'a');
        const child = spawn(weed, args, {
          cwd: folder,
          env: { TMPDIR: folder },
          stdio: ['ignore', log, log],
        });
        closeSync(log);
        return child;
      },
      isReady: () => prepareBucket(address, 'readiness').then(() => true),
      // Its orderly end waits many seconds for other servers of a cluster.
      stopSignal: 'SIGKILL',
      orphanSignal: 'SIGKILL',
    });
    return Object.assign(daemon, address);
  });
}
