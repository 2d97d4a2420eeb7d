import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

function startTime(pid: number): string | undefined {
  if (process.platform !== 'linux') {
    const { stdout } = spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], {
      encoding: 'utf8',
      env: { TZ: 'UTC' },
    });
    return stdout?.trim() || undefined;
  }
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
    return state === 'Z' ? undefined : `${boot}/${fields[18]}`;
  } catch {
    return undefined;
  }
}

/** Names a process for good. A pid alone could by now belong to a stranger. */
export function identify(pid: number): string {
  return `${pid} ${startTime(pid) ?? 'gone'}`;
}

/** The pid in an identity, if that very process still runs. */
export function livePid(identity: string | undefined): number | undefined {
  const pid = Number.parseInt(identity ?? '');
  return pid > 0 && `${pid} ${startTime(pid)}` === identity ? pid : undefined;
}
