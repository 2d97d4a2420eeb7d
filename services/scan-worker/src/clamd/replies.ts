import { ProcessingError } from '@dpq/runtime';

/** `incomplete` means that part of the file went unscanned. That is never clean, and never malware. */
export type ScanResult =
  | { verdict: 'clean' }
  | { verdict: 'infected'; signature: string }
  | { verdict: 'incomplete'; cause: 'encrypted' | 'limit'; what: string };

/** Reads clamd's answer to INSTREAM. Only the exact, terminated `stream: OK` is clean. */
export function parseScanReply(reply: string): ScanResult {
  if (reply === 'stream: OK\0') return { verdict: 'clean' };
  if (reply.startsWith('INSTREAM size limit exceeded')) {
    return { verdict: 'incomplete', cause: 'limit', what: 'StreamMaxLength' };
  }

  const signature = /^stream: ([ -~]{1,255}?) FOUND\0/.exec(reply)?.[1];
  if (!signature) throw new ProcessingError('UPSTREAM_FAILED', 'The malware scanner gave no usable answer.');
  const [, alert, what = ''] = /^Heuristics\.(Encrypted|Limits\.Exceeded)\.?([\w.]*)/.exec(signature) ?? [];
  if (!alert) return { verdict: 'infected', signature };
  return { verdict: 'incomplete', cause: alert === 'Encrypted' ? 'encrypted' : 'limit', what };
}

export interface ScannerVersion {
  engine: string;
  /** False when clamd has none of ClamAV's own signatures, and so gives no real protection. */
  officialSignatures: boolean;
  signaturesVersion: number | null;
  /** clamd gives the time without a zone; it is read as UTC. */
  signaturesBuiltAt: string | null;
}

/** Reads clamd's answer to VERSION: `ClamAV 1.4.6`, then `/<number>/<date>` if it has official signatures. */
export function parseVersionReply(reply: string): ScannerVersion {
  const [, engine, number, date] = /^(ClamAV [^/\0\n]+)(?:\/(\d+)\/([^\0\n]+))?/.exec(reply) ?? [];
  if (!engine) throw new ProcessingError('DEPENDENCY_DOWN', 'The malware scanner did not state its version.');
  const builtAt = Date.parse(`${date} UTC`);
  return {
    engine,
    officialSignatures: number !== undefined,
    signaturesVersion: number ? Number(number) : null,
    signaturesBuiltAt: Number.isNaN(builtAt) ? null : new Date(builtAt).toISOString(),
  };
}
