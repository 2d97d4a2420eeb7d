import { STATUS_CODES } from 'node:http';
import { ERROR_CATALOGUE } from '@dpq/runtime';
import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiOperationObject as Entry,
  type ZodOpenApiOverride,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';
import {
  API_PREFIX,
  type Api,
  type OperationSpec,
  pathParameters,
  takesIdempotencyKey,
  takesJsonBody,
  usualStatus,
} from '../operations/operation.ts';
import { PROBLEM_TYPE, problemSchema } from '../operations/problems.ts';

const BINARY = z.string().meta({ format: 'binary' });

function fileBody(fields: z.ZodRawShape): Entry['requestBody'] {
  const content = {
    'multipart/form-data': { schema: z.object({ file: BINARY, ...fields }) },
    'application/octet-stream': { schema: BINARY },
  };
  return { required: true, content };
}

const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

/** A body with these fields, which treats other fields as the operation's input does. */
function jsonBody({ input }: OperationSpec, shape: z.ZodRawShape): Entry['requestBody'] {
  const others = input?.def.catchall;
  const fields = Object.values(shape);
  if (fields.length === 0 && (!others || others instanceof z.ZodNever)) return undefined;
  const schema = others ? z.object(shape).catchall(others) : z.object(shape);
  return { required: fields.some((field) => !field._zod.optin), content: json(schema) };
}

function headersOf(operation: OperationSpec): z.ZodObject {
  const headers = Object.entries({
    ...(operation.body === 'file' && { 'X-Upload-Filename': 'Names a raw body, in percent-encoded UTF-8.' }),
    ...(takesIdempotencyKey(operation) && { 'Idempotency-Key': 'Makes it safe to repeat for 24 hours.' }),
    ...operation.headers,
  });
  return z.object(
    Object.fromEntries(headers.map(([name, text]) => [name, z.string().optional().describe(text)])),
  );
}

/** The library finds a parameter's description only on its outermost schema. */
function asParameters(shape: Record<string, z.ZodType>): z.ZodRawShape {
  function described(field: z.ZodType): z.ZodType {
    if (!(field instanceof z.ZodOptional)) return field;
    const inner = field.unwrap() as z.ZodType;
    const style = inner instanceof z.ZodRecord && ({ style: 'deepObject', explode: true } as const);
    return field.meta({ param: { description: inner.description, ...style } });
  }
  return Object.fromEntries(
    Object.entries(shape).map(([name, field]) => [name, field.description ? field : described(field)]),
  );
}

function problemResponses(operation: OperationSpec): Entry['responses'] {
  const content = { [PROBLEM_TYPE]: { schema: problemSchema } };
  const byStatus = Object.groupBy(operation.errors ?? [], (code) => ERROR_CATALOGUE[code]);
  const particular = Object.entries(byStatus).map(([status, codes]) => [
    status,
    { description: codes.map((code) => `\`${code}\``).join(', '), content },
  ]);
  return { ...Object.fromEntries(particular), default: { description: 'A problem', content } };
}

function successResponses(operation: OperationSpec): Entry['responses'] {
  const content = {
    ...(operation.output && json(operation.output)),
    ...Object.fromEntries((operation.produces ?? []).map((type) => [type, { schema: BINARY }])),
  };
  const usual = usualStatus(operation);
  const statuses = Object.entries({ [usual]: STATUS_CODES[usual], ...operation.otherStatuses });
  return Object.fromEntries(
    statuses.map(([status, description]) => {
      const hasBody = Number(status) < 300 && status !== '204' && Object.keys(content).length > 0;
      return [status, { description, content: hasBody ? content : undefined }];
    }),
  );
}

function restEntry(operation: OperationSpec): Entry {
  const fields = Object.entries(operation.input?.shape ?? {});
  const inPath = pathParameters(operation);
  const path = Object.fromEntries(fields.filter(([name]) => inPath.includes(name)));
  const rest = Object.fromEntries(fields.filter(([name]) => !inPath.includes(name)));
  const query = takesJsonBody(operation) ? {} : asParameters(rest);
  return {
    operationId: operation.id,
    tags: [operation.tag],
    requestParams: { path: z.object(path), query: z.object(query), header: headersOf(operation) },
    requestBody: takesJsonBody(operation) ? jsonBody(operation, rest) : operation.body && fileBody(rest),
    responses: { ...successResponses(operation), ...problemResponses(operation) },
  };
}

function rpcEntry(operation: OperationSpec): Entry {
  const key = takesIdempotencyKey(operation) && { idempotencyKey: z.string().optional() };
  const output = z.object({ data: operation.output ?? z.null() });
  return {
    operationId: `${operation.id}Rpc`,
    tags: ['RPC'],
    requestBody: jsonBody(operation, { ...operation.input?.shape, ...key }),
    responses: { 200: { description: 'OK', content: json(output) }, ...problemResponses(operation) },
  };
}

const override: ZodOpenApiOverride = ({ zodSchema, jsonSchema, io }) => {
  if (zodSchema._zod.def.type === 'date') jsonSchema.format = 'date-time';
  // Patterns and bounds that nobody chose are noise, and a closed reply would make every new field a breaking change.
  if (jsonSchema.format) delete jsonSchema.pattern;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (io === 'output' && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
};

/** The OpenAPI 3.1 description of an API. It needs no running service. */
export function openApiDocument<Caller, Dependencies>(
  api: Api<Caller, Dependencies>,
): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {};
  const ids = new Set<string>();
  for (const operation of api.operations) {
    if (ids.has(operation.id)) throw new Error(`Two operations have the id ${operation.id}.`);
    ids.add(operation.id);
    const holders = api.permissions[operation.permission]?.holders;
    const scope = holders && api.scopes?.of(operation);
    const access = `Open to ${holders ?? 'everyone'}.${scope ? ` Scope of a key: \`${scope}\`.` : ''}`;
    const common = {
      summary: operation.summary,
      description: [operation.description, access].filter(Boolean).join('\n\n'),
      security: holders ? [{ bearer: [] }] : [],
      'x-permission': operation.permission,
      ...(scope && { 'x-scope': scope }),
    };
    const path = API_PREFIX + operation.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = {
      ...paths[path],
      [operation.method.toLowerCase()]: { ...common, ...restEntry(operation) },
    };
    if (operation.rpc)
      paths[`${API_PREFIX}/rpc/${operation.rpc}`] = { post: { ...common, ...rpcEntry(operation) } };
  }
  const bearer = { type: 'http', scheme: 'bearer', description: 'A session token or an API key.' } as const;
  const info = { title: api.title, description: api.description, version: '1' };
  return createDocument(
    { openapi: '3.1.0', info, paths, components: { securitySchemes: { bearer } } },
    { override },
  );
}
