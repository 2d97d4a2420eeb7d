// A contract is a list of lines, each naming one thing that a program written against a release may rely on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '@dpq/testing';

/** Routes that the OpenAPI documents leave out. The fixture's unfinished upload covers tus. */
const PLAIN_PATHS = ['/', '/docs', '/openapi.json', '/healthz', '/readyz'];

/** The operations of an OpenAPI document, with their parameters and the fields that go in and out. */
export function apiLines(api: string, document): string[] {
  const resolved = (node) =>
    node?.$ref
      ? node.$ref
          .split('/')
          .slice(1)
          .reduce((parent, key) => parent[key], document)
      : node;

  // What a caller may leave out must stay optional, and what it is always sent must stay present.
  function fields(node, path: string, isInput: boolean, ancestors = []): string[] {
    const schema = resolved(node);
    if (typeof schema !== 'object' || ancestors.includes(schema)) return [];
    const within = (child, suffix = '') => fields(child, path + suffix, isInput, [...ancestors, schema]);
    const types = [schema.type ?? []].flat().filter((type) => isInput || type !== 'null');
    return [
      ...types.map((type) => `${path} is ${type}`),
      ...[schema.enum ?? schema.const ?? []].flat().map((value) => `${path} = ${value}`),
      ...[schema.anyOf, schema.oneOf, schema.allOf].flat().flatMap((part) => within(part)),
      ...within(schema.items, '[]'),
      ...within(schema.additionalProperties, '.*'),
      ...Object.entries(schema.properties ?? {}).flatMap(([name, child]) => {
        const isPromised = Boolean(schema.required?.includes(name)) !== isInput;
        const promise = isPromised ? [`${path}.${name} ${isInput ? 'optional' : 'always'}`] : [];
        return [`${path}.${name}`, ...promise, ...within(child, `.${name}`)];
      }),
    ];
  }

  const message = (node, label: string, isInput: boolean) => [
    ...Object.keys(resolved(node)?.headers ?? {}).map((name) => `${label} header ${name.toLowerCase()}`),
    ...Object.entries(resolved(node)?.content ?? {}).flatMap(([mediaType, { schema }]) => [
      `${label} as ${mediaType}`,
      // Every error has the same form, which is listed once.
      ...(mediaType.includes('problem') ? [] : fields(schema, `${label} body`, isInput)),
    ]),
  ];
  const parameter = ({ in: place, name, required, schema }) => [
    `${place} ${name}`,
    ...(required ? [] : [`${place} ${name} optional`]),
    ...fields(schema, `${place} ${name}`, true),
  ];
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      [
        `named ${operation.operationId}`,
        ...(operation.parameters ?? []).map(resolved).flatMap(parameter),
        ...message(operation.requestBody, 'request', true),
        ...Object.entries(operation.responses).flatMap(([status, reply]) => message(reply, status, false)),
      ].map((line) => `${method.toUpperCase()} ${path} ${line}`),
    ),
  );
  return [...operations, ...fields(document.components.schemas.Problem, 'problem', false)].map(
    (line) => `${api} ${line}`,
  );
}

async function routeLines(api: string, url: string): Promise<string[]> {
  const lines = apiLines(api, await (await fetch(`${url}/openapi.json`)).json());
  for (const path of PLAIN_PATHS) if ((await fetch(url + path)).ok) lines.push(`${api} GET ${path}`);
  return lines;
}

async function metricLines(service: string, url: string): Promise<string[]> {
  const text = await (await fetch(`${url}/metrics`)).text();
  const metrics = text.matchAll(/^# TYPE (dpq_\w+ \w+)$/gm).map(([, nameAndType]) => nameAndType);
  const labels = text
    .matchAll(/^(dpq_\w+)\{(.*)\}/gm)
    .flatMap(([, name, pairs]) => pairs.match(/\w+(?==")/g).map((label) => `${name} label ${label}`));
  return [...metrics, ...labels].map((line) => `metric ${service} ${line}`);
}

function pathsIn(value, path: string): string[] {
  if (typeof value !== 'object' || value === null) return [path];
  const below = Object.entries(value).flatMap(([key, child]) =>
    pathsIn(child, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
  return [path, ...below];
}

function webhookLines({ headers, body }): string[] {
  const event = JSON.parse(body);
  const own = Object.keys(headers).filter((name) => name.startsWith('webhook-'));
  return [...own.map((name) => `header ${name}`), ...pathsIn(event, `${event.type} body`)].map(
    (line) => `webhook ${line}`,
  );
}

/** The contract of a checkout. `system` runs it, and has been through `causeEveryEvent`. */
export async function contractOf(root: string, system): Promise<string[]> {
  const page = readFileSync(join(root, 'docs/configuration.md'), 'utf8');
  const variables = page
    .match(/^\|[^|]*/gm)
    .join()
    .match(/(?<=`)[A-Z][A-Z\d_]+(?=`)/g);
  const printed = await outputOf([process.execPath, join(import.meta.dirname, 'print-names.ts'), root]);
  const lines = await Promise.all([
    printed.trim().split('\n'),
    variables.map((name) => `variable ${name}`),
    system.webhooks.requests.flatMap(webhookLines),
    routeLines('upload-api', system.uploadUrl),
    routeLines('admin-api', system.adminUrl),
    ...Object.entries(system.opsUrls).map(([service, url]) => metricLines(service, url)),
  ]);
  return [...new Set(lines.flat())].sort();
}

export const missingFrom = (current: string[], released: string[]) => [
  ...new Set(released).difference(new Set(current)),
];
