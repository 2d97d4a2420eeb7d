import { gzipSync } from 'node:zlib';
import { askClamd, hasOfficialSignatures } from '@dpq/local-system/servers';
import { type Check, failed, fine, warning } from './finding.ts';

const STALE_AFTER_DAYS = 3;
const DAY_MS = 86_400_000;
const FRESHCLAM = 'Run `freshclam` where clamd runs, and keep it running as a service.';

/** A harmless text wrapped more deeply than clamd unpacks. */
function deeplyNested(): Buffer {
  let bytes = Buffer.from('nothing to see');
  for (let depth = 0; depth < 120; depth += 1) bytes = gzipSync(bytes);
  return bytes;
}

export function clamdChecks(host: string, port: number): Check[] {
  const remedy = 'Check DPQ_CLAMD_HOST and DPQ_CLAMD_PORT, and that clamd.conf has a TCPSocket.';
  return [
    {
      name: 'clamd signatures',
      remedy,
      async run() {
        const version = await askClamd(host, port, 'VERSION');
        if (!hasOfficialSignatures(version))
          return warning('no official signatures, so no real protection', FRESHCLAM);
        const days = Math.floor((Date.now() - Date.parse(`${version.split('/')[2]} UTC`)) / DAY_MS);
        return days >= STALE_AFTER_DAYS
          ? warning(`the signatures are ${days} days old`, FRESHCLAM)
          : fine(version);
      },
    },
    {
      name: 'clamd limits',
      remedy,
      async run() {
        const reply = await askClamd(host, port, 'INSTREAM', deeplyNested());
        return reply.includes('Heuristics.Limits.Exceeded')
          ? fine('it reports what it cannot scan to the end')
          : failed(
              `it answers "${reply}" for a file that it cannot scan to the end`,
              'Set `AlertExceedsMax yes` and `AlertEncrypted yes` in clamd.conf.',
            );
      },
    },
  ];
}
