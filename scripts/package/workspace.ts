import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';

export interface Manifest {
  name: string;
  version?: string;
  exports?: string | Record<string, string>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

export interface WorkspacePackage {
  /** Relative to the project's root. */
  folder: string;
  manifest: Manifest;
}

/** The web app ships as what Vite built from it, so neither its sources nor its dependencies are needed. */
export const WEB_FOLDER = 'packages/web';
const NOT_SHIPPED = ['packages/testing', WEB_FOLDER];

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(PROJECT_ROOT, folder, 'package.json'), 'utf8')) as Manifest;
}

export function workspacePackages(): WorkspacePackage[] {
  return globSync('{db,packages/*,services/*}/package.json', { cwd: PROJECT_ROOT })
    .map((file) => dirname(file))
    .sort()
    .map((folder) => ({ folder, manifest: readManifest(folder) }));
}

/** The packages whose code runs in an installed DPQ. */
export function shippedPackages(): WorkspacePackage[] {
  return workspacePackages().filter(({ folder }) => !NOT_SHIPPED.includes(folder));
}
