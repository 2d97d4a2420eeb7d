import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { noCycles } from './no-cycles.js';

/** Lints the first of some files, each of which imports one other. */
function lintFirst(imports) {
  const cwd = mkdtempSync(join(tmpdir(), 'cycles-'));
  const files = Object.entries(imports).map(([name, target]) => [join(cwd, name), `import '${target}';`]);
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const config = {
    files: ['**/*.ts'],
    plugins: { dpq: { rules: { noCycles } } },
    rules: { 'dpq/noCycles': 2 },
  };
  const messages = new Linter({ cwd }).verify(files[0][1], config, files[0][0]);
  rmSync(cwd, { recursive: true });
  return messages.map(({ message }) => message);
}

test.each([
  [{ 'a.ts': './b.ts', 'b.ts': './c.ts', 'c.ts': './a.ts' }, ['Import cycle: a.ts → b.ts → c.ts → a.ts.']],
  [{ 'x/a.ts': '../y/b.ts', 'y/deep/c.ts': '../../x/d.ts' }, ['Import cycle: x → y → x.']],
  [{ 'x/a.ts': '../y/b.ts', 'y/b.ts': '../z.ts', 'y/b.test.ts': '../x/a.ts' }, []],
])('%j gives %j', (imports, messages) => {
  expect(lintFirst(imports)).toEqual(messages);
});
