import { existsSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import type { WorkspacePackage } from './workspace.ts';

/** A string that names a workspace package or a TypeScript file. */
const REFERENCE = /'(@dpq\/[\w./-]+|[\w./-]+\.ts)'/g;

export const builtName = (path: string): string => path.replace(/\.ts$/, '.js');

function resolvePackage(specifier: string, packages: WorkspacePackage[]): string | undefined {
  const [scope, name, ...rest] = specifier.split('/');
  const target = packages.find(({ manifest }) => manifest.name === `${scope}/${name}`);
  if (!target) return undefined;
  const { exports } = target.manifest;
  const entries: Record<string, string> = typeof exports === 'string' ? { '.': exports } : (exports ?? {});
  const subpath = ['.', ...rest].join('/');
  return join(target.folder, entries[subpath] ?? subpath);
}

/**
 * Makes a source file run from inside node_modules, where Node strips no types and no workspace exists.
 * Types become blanks, so line numbers in a stack are those of the source.
 */
export function compile(file: string, source: string, packages: WorkspacePackage[]): string {
  const code = file.endsWith('.ts') ? stripTypeScriptTypes(source) : source;
  return code.replace(REFERENCE, (literal, reference: string) => {
    if (!reference.startsWith('@dpq/')) {
      return existsSync(join(PROJECT_ROOT, dirname(file), reference)) ? `'${builtName(reference)}'` : literal;
    }
    const target = resolvePackage(reference, packages);
    if (!target) throw new Error(`${file} refers to ${reference}, which is not in the workspace.`);
    return `'./${builtName(relative(dirname(file), target))}'`;
  });
}
