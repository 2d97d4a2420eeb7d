// Builds dist/, which is what the package and the image hold: the workspace's layout, as plain JavaScript.
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureWebBuild, PROJECT_ROOT } from '@dpq/local-system';
import { completeClient } from './client.ts';
import { builtName, compile } from './compile.ts';
import { readManifest, shippedPackages, WEB_FOLDER, workspacePackages } from './workspace.ts';

const DIST = join(PROJECT_ROOT, 'dist');
const LEFT_OUT = ['**/node_modules', '**/test', '**/fixtures', '**/*.test.*', '**/*.d.ts', '**/package.json'];

function write(file: string, content: string | Buffer, mode?: number): void {
  mkdirSync(dirname(join(DIST, file)), { recursive: true });
  writeFileSync(join(DIST, file), content, { mode });
}

rmSync(DIST, { recursive: true, force: true });
const packages = workspacePackages();
write('package.json', JSON.stringify({ version: readManifest('.').version, type: 'module' }));

for (const { folder, manifest } of shippedPackages()) {
  write(join(folder, 'package.json'), JSON.stringify({ name: manifest.name, type: 'module' }));
  for (const file of globSync(`${folder}/**`, { cwd: PROJECT_ROOT, exclude: LEFT_OUT })) {
    const stat = statSync(join(PROJECT_ROOT, file));
    if (!stat.isFile()) continue;
    const content = readFileSync(join(PROJECT_ROOT, file));
    write(
      builtName(file),
      /\.[jt]s$/.test(file) ? compile(file, String(content), packages) : content,
      // Not the source's own mode: the image's user is not its owner, and a checkout may be private.
      stat.mode & 0o100 ? 0o755 : 0o644,
    );
  }
}

await completeClient(DIST);

ensureWebBuild();
const webBuild = join(WEB_FOLDER, 'dist');
if (existsSync(join(PROJECT_ROOT, webBuild)))
  cpSync(join(PROJECT_ROOT, webBuild), join(DIST, webBuild), { recursive: true });
