import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const SAMPLE_MS = 20;

export function residentMb(pid: number): number {
  const kibibytes =
    process.platform === 'linux'
      ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

/** The most resident memory that a process had while `work` ran, and how far that is above what it began with. */
export async function watchMemory(
  pid: number,
  work: () => Promise<unknown>,
): Promise<{ peakMb: number; growthMb: number }> {
  const before = residentMb(pid);
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, residentMb(pid))), SAMPLE_MS);
  await work().finally(() => clearInterval(sampler));
  return { peakMb: peak, growthMb: peak - before };
}
