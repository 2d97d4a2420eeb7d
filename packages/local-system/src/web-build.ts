import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from './service-entry.ts';

/** In a checkout, brings the web app's build up to date. The package has no sources and comes with one. */
export function ensureWebBuild(): void {
  const script = join(PROJECT_ROOT, 'packages/web/build.ts');
  if (existsSync(script)) execFileSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });
}
