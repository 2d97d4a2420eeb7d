import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { ServiceName } from '@dpq/db';
import type { ReadyMessage } from '@dpq/runtime';
import { Daemon } from '../servers/daemon.ts';
import { serviceEntry } from '../service-entry.ts';

/** A service as a child process with exactly the variables of `env`. It is not started yet. */
export function prepareService(service: ServiceName, env: Record<string, string>, logFile: string): Daemon {
  let ready = false;
  return new Daemon({
    name: service,
    logFile,
    spawn() {
      ready = false;
      const log = openSync(logFile, 'a', 0o600);
      // In a process group of its own: Ctrl-C reaches only the supervisor, which stops things in order.
      const child = spawn(process.execPath, [serviceEntry(service)], {
        env,
        detached: true,
        stdio: ['ignore', log, log, 'ipc'],
      });
      closeSync(log);
      return child.on('message', (message: Partial<ReadyMessage>) => (ready ||= message.type === 'ready'));
    },
    isReady: () => ready,
    stopLimitSeconds: Number(env.DPQ_SHUTDOWN_SECONDS ?? 30) + 5,
  });
}
