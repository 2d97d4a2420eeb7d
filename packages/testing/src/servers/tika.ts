import { spawn, spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, findExecutable, LOOPBACK } from '@dpq/local-system/servers';
import { type Place, startServer } from './start.ts';

export const TIKA_VERSION = '3.3.2';

const NAME = 'tika-server-standard';
const FOLDER = join(import.meta.dirname, '../../../../.cache/tika');
const JAR = join(FOLDER, `${NAME}-${TIKA_VERSION}.jar`);

/** Fetches Tika's server from Maven Central, if Java and Maven are there. */
export function installTika(): void {
  if (existsSync(JAR) || !findExecutable('java') || !findExecutable('mvn')) return;
  console.error(`Fetching Apache Tika ${TIKA_VERSION} into ${FOLDER}`);
  const artifact = `-Dartifact=org.apache.tika:${NAME}:${TIKA_VERSION}`;
  spawnSync('mvn', ['--quiet', '--batch-mode', 'dependency:copy', artifact, `-DoutputDirectory=${FOLDER}`], {
    stdio: 'ignore',
    timeout: 180_000,
  });
}

/** Tests of Tika are skipped without it, also in CI, which may have no Java or reach no Maven repository. */
export function hasTika(): boolean {
  if (existsSync(JAR) && findExecutable('java')) return true;
  process.stderr.write(
    'The tests of Apache Tika are skipped: `npm test` needs Java and Maven to fetch it.\n',
  );
  return false;
}

/** A Tika server of the caller's own. It takes seconds to start, so a test file should need only one. */
export async function startTika(): Promise<Daemon & Place & { url: string }> {
  const urlOf = (port: number) => `http://${LOOPBACK}:${port}`;
  const server = await startServer('tika', ({ logFile, port }) => {
    // These options trade the speed of a long run for that of the start.
    const java = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-jar', JAR];
    const options = ['--noFork', '--host', LOOPBACK, '--port', String(port)];
    const log = openSync(logFile, 'a');
    return new Daemon({
      name: 'tika',
      logFile,
      spawn: () => spawn('java', [...java, ...options], { stdio: ['ignore', log, log] }),
      isReady: async () => (await fetch(`${urlOf(port)}/version`)).ok,
      stopSignal: 'SIGKILL',
    });
  });
  return Object.assign(server, { url: urlOf(server.port) });
}
