import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { mapFields } from '@dpq/invoices';
import { onCleanUp } from '@dpq/testing';

export const API_KEY = 'key-of-the-stand-in';

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  body: unknown;
}

export interface GeminiRequest {
  contents: { parts: { text?: string; inlineData?: { mimeType: string; data: string } }[] }[];
  generationConfig: { responseMimeType: string; responseJsonSchema: { required: string[] } };
}

/** A candidate whose text is an invoice with these values and null for the rest. */
export function answer(values: Record<string, unknown>, finishReason = 'STOP'): Reply {
  const text = JSON.stringify({ ...mapFields(() => null), taxes: [], lines: [], ...values });
  const parts = [{ text: 'Let me see.', thought: true }, { text: text.slice(0, 9) }, { text: text.slice(9) }];
  return { body: { candidates: [{ finishReason, content: { parts } }] } };
}

export function failure(status: number, details: unknown[] = []): Reply {
  return { status, body: { error: { code: status, message: 'Quoted secret content', details } } };
}

/** A chat completion whose content is these values. */
export function completion(values: Record<string, unknown>, finish_reason = 'stop'): Reply {
  return {
    body: { choices: [{ finish_reason, message: { content: JSON.stringify(values), refusal: null } }] },
  };
}

/** A server on loopback that gives `replies` in turn unless it refuses a request, and stays silent without one. */
async function startStandIn<Body>(refusalOf: (request: IncomingMessage) => Reply | undefined) {
  const replies: Reply[] = [];
  const requests: { path: string; body: Body }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url!, body: (await json(request)) as Body });
    const reply = refusalOf(request) ?? replies.shift();
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  return { replies, requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Gemini answers 404 for the models that it has shut down. */
const RETIRED = /\/gemini-[12]\./;

export async function startGemini() {
  const server = await startStandIn<GeminiRequest>(({ headers, url }) => {
    if (headers['x-goog-api-key'] !== API_KEY) return failure(403);
    return RETIRED.test(url!) ? failure(404) : undefined;
  });
  return { ...server, env: { DPQ_GEMINI_URL: server.url, DPQ_GEMINI_API_KEY: API_KEY } };
}

/** For the answers and failures that a real server cannot be made to give. */
export async function startOpenAi() {
  const server = await startStandIn<{ messages: { role: string; content: string }[] }>(({ url }) =>
    url === '/v1/chat/completions' ? undefined : failure(404),
  );
  return { ...server, env: { DPQ_OPENAI_URL: `${server.url}/v1`, DPQ_OPENAI_MODEL: 'local/model:1b' } };
}
