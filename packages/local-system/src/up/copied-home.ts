import { existsSync, realpathSync, rmSync } from 'node:fs';
import { sep } from 'node:path';
import type { Home } from '../home.ts';

/** PostgreSQL's own lock names the original's server. It stays if the copy only links to the original's data. */
export function unlockCopiedDatabase(home: Home): void {
  const lock = home.path('postgres', 'data', 'postmaster.pid');
  if (existsSync(lock) && realpathSync(lock).startsWith(realpathSync(home.root) + sep)) rmSync(lock);
}
