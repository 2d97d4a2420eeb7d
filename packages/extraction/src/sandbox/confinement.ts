import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, extname, join, sep } from 'node:path';
import { promisify } from 'node:util';

export interface Confinement {
  memoryBytes: number;
  /** A process that holds more after a task is replaced. By default, half of `memoryBytes`. */
  retireAtBytes?: number;
  timeoutMs: number;
  /** Files that the process may read besides its code. */
  readable?: string[];
}

/** A process is replaced when it has computed for this long, well before the kernel's limit. */
export const RETIRE_AFTER_CPU_SECONDS = 600;

export const CHILD_SCRIPT = join(import.meta.dirname, `child${extname(import.meta.filename)}`);

/** The code that parsers load. Not the whole checkout: by default, data and secrets lie there too. */
function readableFolders(): string[] {
  const { resolve } = createRequire(import.meta.url);
  const [root = ''] = resolve('sharp').split(`${sep}node_modules${sep}`);
  const packageOf = (sourceFolder: string) => dirname(sourceFolder);
  return [
    join(root, 'node_modules'),
    packageOf(dirname(import.meta.dirname)),
    packageOf(dirname(resolve('@dpq/runtime'))),
  ];
}

/**
 * The arguments for `sh` that start a parser. It may read its own code and nothing else, and may not write
 * files or start programs. It leaves no core dump, and the kernel ends it if it spins on as an orphan.
 */
export function confinedCommand(
  script: string,
  { memoryBytes, timeoutMs, readable = [] }: Confinement,
): string[] {
  const cpuSeconds = RETIRE_AFTER_CPU_SECONDS + Math.ceil((2 * timeoutMs) / 1000);
  return [
    '-c',
    `ulimit -c 0; ulimit -t ${cpuSeconds}; exec "$0" "$@"`,
    process.execPath,
    '--permission',
    '--allow-addons',
    ...[...readableFolders(), ...readable, script].map((path) => `--allow-fs-read=${path}`),
    `--max-old-space-size=${Math.floor((0.8 * memoryBytes) / 1024 / 1024)}`,
    script,
  ];
}

/** All the memory of a process, native and WebAssembly included; 0 once it has ended. */
export async function residentBytes(pid: number): Promise<number> {
  try {
    const kilobytes =
      process.platform === 'linux'
        ? /VmRSS:\s*(\d+)/.exec(await readFile(`/proc/${pid}/status`, 'utf8'))?.[1]
        : (await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)])).stdout;
    return Number(kilobytes ?? 0) * 1024;
  } catch {
    return 0;
  }
}
