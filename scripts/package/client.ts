import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import ts from 'typescript';
import { build } from 'vite';
import { readManifest } from './workspace.ts';

const FOLDER = 'packages/client';
const ENTRY = join(PROJECT_ROOT, FOLDER, 'src/index.ts');

function writeDeclarations(target: string): void {
  const program = ts.createProgram([ENTRY], {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.NodeNext,
    strict: true,
    types: [],
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run typecheck` checks the types.
    noCheck: true,
    rootDir: join(PROJECT_ROOT, FOLDER),
    outDir: target,
  });
  const { emitSkipped } = program.emit(undefined, (path, text) =>
    writeFileSync(path, text.replace(/(['"]\.[\w./-]+)\.ts(?=['"])/g, '$1.js')),
  );
  if (emitSkipped) throw new Error("The client's declarations could not be written.");
}

/** One file with all dependencies, for pages and extensions that have no bundler. */
async function writeBrowserBundle(target: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      outDir: target,
      emptyOutDir: false,
      lib: { entry: ENTRY, formats: ['es'], fileName: () => 'browser.js' },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
}

/** Makes the built client a package of its own, `dpq-client`, which is also what `dpq/client` leads to. */
export async function completeClient(dist: string): Promise<void> {
  const target = join(dist, FOLDER);
  writeDeclarations(target);
  await writeBrowserBundle(target);
  const types = './src/index.d.ts';
  const manifest = {
    name: 'dpq-client',
    version: readManifest('.').version,
    description: "The typed client of DPQ's APIs, for Node and browsers",
    type: 'module',
    engines: { node: '>=20' },
    sideEffects: false,
    exports: { '.': { types, default: './src/index.js' }, './browser': { types, default: './browser.js' } },
    dependencies: readManifest(FOLDER).dependencies,
  };
  writeFileSync(join(target, 'package.json'), JSON.stringify(manifest, null, 2));
}
