// An ESLint rule against import cycles within a package. It treats a folder as one module among its siblings,
// so it also refuses two folders that import each other through different files.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const isTest = (file) => /\.test\.tsx?$|(^|\/)test\//.test(file);

/** The entry of `folder` that is or holds `path`. */
const entryOf = (folder, path) => relative(folder, path).split(sep)[0];

const graphs = new Map();

/** For each file or folder in `folder`, the others there that it imports. */
function graphOf(folder) {
  if (graphs.has(folder)) return graphs.get(folder);
  const graph = new Map();
  for (const name of globSync('**/*.{ts,tsx}', { cwd: folder, exclude: ['**/node_modules'] })) {
    if (isTest(name)) continue;
    const file = join(folder, name);
    const imported = ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => entryOf(folder, join(dirname(file), fileName)));
    const entry = entryOf(folder, file);
    graph.set(entry, new Set([...(graph.get(entry) ?? []), ...imported]));
  }
  graphs.set(folder, graph);
  return graph;
}

/** The shortest chain of imports from one entry to another, if there is one. */
function findChain(graph, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [entry, chain] of chains) {
    for (const next of graph.get(entry) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(to);
}

export const noCycles = {
  create(context) {
    function check({ source }) {
      if (!source?.value?.startsWith?.('.')) return;
      const target = join(dirname(context.filename), source.value);
      let folder = dirname(context.filename);
      while (entryOf(folder, target) === '..') folder = dirname(folder);
      const own = entryOf(folder, context.filename);
      const chain = findChain(graphOf(folder), entryOf(folder, target), own);
      if (chain) context.report({ node: source, message: `Import cycle: ${[own, ...chain].join(' → ')}.` });
    }
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check };
  },
};
