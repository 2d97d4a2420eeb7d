import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import {
  ApiClient,
  createEmptyDatabase,
  type DemoSystem,
  MissingProgramError,
  outputOf,
  prepareUp,
  sharedClamd,
} from '@dpq/testing';
import { progress } from '../harness/index.ts';
import type { Installation } from './library.ts';

export const RELEASE = '624c080';

const ROOT = join(PROJECT_ROOT, '.cache/releases', RELEASE);

/** Checks the release out of this repository's history, and has it install its packages and build its app. */
async function install(): Promise<void> {
  if (!existsSync(join(ROOT, 'package.json'))) {
    await outputOf(['git', 'cat-file', '-e', RELEASE], { cwd: PROJECT_ROOT }).catch(() => {
      throw new MissingProgramError(`Release ${RELEASE} is not in this clone. Run: git fetch --unshallow`);
    });
    progress(`installing release ${RELEASE} in ${ROOT}`);
    if (!existsSync(ROOT)) await outputOf(['git', 'clone', '--quiet', '--no-checkout', PROJECT_ROOT, ROOT]);
    await outputOf(['git', 'checkout', '--quiet', RELEASE], { cwd: ROOT });
  }
  await outputOf([process.execPath, 'scripts/setup/run.js', 'packages/web/build.ts'], { cwd: ROOT }).catch(
    () => {
      throw new MissingProgramError(
        `Release ${RELEASE} could not be built. In ${ROOT}, run: node scripts/setup/run.js packages/web/build.ts`,
      );
    },
  );
}

/** The release's own services and app, on the same database server as the present ones. */
export async function startRelease(): Promise<Installation> {
  await install();
  const ownerUrl = await createEmptyDatabase();
  const up = prepareUp({
    command: [process.execPath, join(ROOT, 'packages/cli/src/main.ts'), 'up'],
    env: { DATABASE_URL: ownerUrl, ...(await sharedClamd()).env },
  });
  await up.start();
  const { uploadUrl, adminUrl, staff } = up.home.readJson<DemoSystem>('local.json')!;
  return { uploadUrl, staff: new ApiClient(adminUrl, staff.apiKey), database: { ownerUrl } };
}
