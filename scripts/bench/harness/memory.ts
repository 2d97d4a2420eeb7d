import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const SAMPLE_MS = 20;

function residentMb(pid: number): number {
  const kibibytes =
    process.platform === 'linux'
      ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

/** How far a process's resident memory rose at most while `work` ran. */
export async function peakGrowthMb(pid: number, work: () => Promise<unknown>): Promise<number> {
  const before = residentMb(pid);
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMb(pid))), SAMPLE_MS);
  await work().finally(() => clearInterval(sampler));
  return peak - before;
}
