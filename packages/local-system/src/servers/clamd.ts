import { globSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { Daemon } from './daemon.ts';
import { LOOPBACK } from './ports.ts';
import { PROGRAMS, requireProgram } from './programs.ts';
import { ServerFolder } from './server-folder.ts';

export interface ClamdOptions {
  folder: string;
  logFile: string;
  port: number;
  /** The folder of the official signatures. Without one, clamd knows only the EICAR test file. */
  signatures?: string;
  settings?: Record<string, string | number>;
}

/** The harmless anti-virus test file, joined at run time so that scanners leave this source alone. */
export const EICAR = ['X5O!P%@AP[4\\PZX54(P^)7CC)7}$', 'EICAR-STANDARD-ANTIVIRUS', '-TEST-FILE!$H+H*'].join(
  '',
);

/** A line of an `.ndb` signature file: any file type, at any offset. */
export const TEST_SIGNATURE = `Eicar-Test-Signature:0:*:${Buffer.from(EICAR).toString('hex')}`;

/**
 * By default clamd answers OK for what it could not look into. The alerts make it say so, and a file limit
 * as large as the scan limit keeps it from silently cutting an archive's member short.
 */
export const CLAMD_LIMITS = {
  StreamMaxLength: '1024M',
  MaxFileSize: '1024M',
  MaxScanSize: '1024M',
  MaxRecursion: 17,
  MaxFiles: 10_000,
  // Below DPQ_CLAMD_TIMEOUT_SECONDS, so that clamd names the limit before the worker hangs up and retries.
  MaxScanTime: 180_000,
  AlertExceedsMax: 'yes',
  AlertEncrypted: 'yes',
};

export function findOfficialSignatures(): string | undefined {
  const [daily] = globSync('{,/opt/homebrew,/usr/local}/var/lib/clamav/daily.{cvd,cld}');
  return daily && dirname(daily);
}

export const CLAMD_DEFAULT_PORT = 3310;

/** Sends a command such as PING or VERSION, or INSTREAM with a small file. */
export async function askClamd(host: string, port: number, command: string, file?: Buffer): Promise<string> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(5000) });
  socket.write(`n${command}\n`);
  if (file) {
    // One chunk after its length, then the length zero.
    const frame = Buffer.alloc(file.length + 8);
    file.copy(frame, frame.writeUInt32BE(file.length));
    socket.write(frame);
  }
  return (await text(socket)).trim();
}

/** Writes clamd's configuration into `folder`. The server is not started yet. */
export function prepareClamd({ logFile, port, ...options }: ClamdOptions): Daemon {
  const executable = requireProgram(PROGRAMS.clamd);
  const folder = new ServerFolder(options.folder, 'clamav');
  const testSignatures = folder.makeFolder('signatures');
  folder.writeFile('signatures/test.ndb', [TEST_SIGNATURE]);
  const settings = {
    Foreground: 'yes',
    TCPAddr: LOOPBACK,
    TCPSocket: port,
    DatabaseDirectory: options.signatures ?? testSignatures,
    TemporaryDirectory: folder.makeFolder('tmp'),
    ...CLAMD_LIMITS,
    ...options.settings,
  };
  const config = folder.writeFile(
    'clamd.conf',
    Object.entries(settings).map((entry) => entry.join(' ')),
  );
  return new Daemon({
    name: 'clamd',
    logFile,
    spawn: () => folder.spawn(executable, [`--config-file=${config}`], logFile),
    isReady: async () => (await askClamd(LOOPBACK, port, 'PING')) === 'PONG',
    // It keeps no state, and an orderly end takes it a second.
    stopSignal: 'SIGKILL',
  });
}

/** clamd's answer to VERSION has a database number only when the official signatures are loaded. */
export const hasOfficialSignatures = (version: string): boolean => /^ClamAV [^/]+\/\d+\//.test(version);
