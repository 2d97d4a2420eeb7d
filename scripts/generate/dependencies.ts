import { readManifest, shippedPackages } from '../package/workspace.ts';

/** The part of a caret range within which versions are compatible. */
const breakingPart = (range: string): string | undefined => /^[\^~]?(0\.\d+|\d+)/.exec(range)?.[1];

function newerRange(name: string, a: string, b: string): string {
  if (breakingPart(a) !== breakingPart(b)) {
    throw new Error(`The package can have only one ${name}, but the workspace asks for ${a} and ${b}.`);
  }
  return a.localeCompare(b, 'en', { numeric: true }) > 0 ? a : b;
}

/** The root package.json. It is also the installed package's, so it depends on all that the workspace does. */
export function rootManifest(): Record<string, string> {
  const root = readManifest('.');
  const ranges = new Map([['node', root.dependencies!.node!]]);
  for (const { manifest } of shippedPackages()) {
    for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
      if (!range.startsWith('workspace:'))
        ranges.set(name, newerRange(name, range, ranges.get(name) ?? range));
    }
  }
  const dependencies = Object.fromEntries([...ranges].sort(([a], [b]) => a.localeCompare(b, 'en')));
  const optionalDependencies = Object.fromEntries(
    shippedPackages().flatMap(({ manifest }) => Object.entries(manifest.optionalDependencies ?? {})),
  );
  return { 'package.json': JSON.stringify({ ...root, dependencies, optionalDependencies }, null, 2) };
}
