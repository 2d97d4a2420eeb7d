// Writes every file that is derived from the code. With --check it only names those that are out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import { format, resolveConfig } from 'prettier';
import { configurationPage } from './configuration.ts';
import { rootManifest } from './dependencies.ts';
import { eventNames } from './event-names.ts';
import { apiFiles } from './openapi.ts';
import { prometheusRule } from './prometheus-rule.ts';

const check = process.argv.includes('--check');
const files = {
  ...(await apiFiles()),
  ...(await configurationPage()),
  ...eventNames(),
  ...rootManifest(),
  ...prometheusRule(),
};

for (const [name, draft] of Object.entries(files)) {
  const filepath = join(PROJECT_ROOT, name);
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (existsSync(filepath) && readFileSync(filepath, 'utf8') === text) continue;
  if (check) {
    console.error(`${name} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(filepath), { recursive: true });
    writeFileSync(filepath, text);
    console.log(`Wrote ${name}`);
  }
}
