import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT, serviceEntry } from '@dpq/local-system';
import { SERVICE_NAMES, type ServiceName } from '@dpq/db';
import { runtimeEnv } from '@dpq/runtime';
import type { z } from 'zod';

const PAGE = 'docs/configuration.md';
const GENERATED = /(?<=<!-- generated: variables -->\n)[^]*(?=<!-- end -->)/;

interface Variable {
  schema: z.ZodType;
  services: ServiceName[];
}

async function readVariables(): Promise<Map<string, Variable>> {
  const variables = new Map<string, Variable>();
  for (const service of SERVICE_NAMES) {
    const { env } = (await import(join(dirname(serviceEntry(service)), 'env.ts'))) as {
      env: Record<string, z.ZodType>;
    };
    for (const [name, schema] of Object.entries<z.ZodType>({ ...runtimeEnv, ...env })) {
      variables.set(name, { schema, services: [...(variables.get(name)?.services ?? []), service] });
    }
  }
  return variables;
}

function describeDefault(schema: z.ZodType): string {
  const unset = schema.safeParse(undefined);
  if (!unset.success) return '**required**';
  const text = String(unset.data ?? '');
  return text && `\`${text}\``;
}

function row([name, { schema, services }]: [string, Variable]): string {
  if (!schema.description) throw new Error(`${name} needs a .describe() as the last call of its schema.`);
  const readers = services.length === SERVICE_NAMES.length ? 'all' : services.join(', ');
  const cells = [`\`${name}\``, describeDefault(schema), readers, schema.description];
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

/** The configuration page, with its table rebuilt from the schemas that the services parse. */
export async function configurationPage(): Promise<Record<string, string>> {
  const variables = [...(await readVariables())].sort(([a], [b]) => (a < b ? -1 : 1));
  const table = [
    '| Variable | Default | Read by | Meaning |',
    '| --- | --- | --- | --- |',
    ...variables.map(row),
  ];
  const page = readFileSync(join(PROJECT_ROOT, PAGE), 'utf8');
  if (!GENERATED.test(page)) throw new Error(`${PAGE} has lost the comments that mark its table.`);
  return { [PAGE]: page.replace(GENERATED, () => `\n<!-- prettier-ignore -->\n${table.join('\n')}\n\n`) };
}
