import { once } from 'node:events';
import { createServer } from 'node:http';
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

/** Stands in for the Gemini API on loopback. It gives `replies` in turn, and stays silent without one. */
export async function startGemini() {
  const replies: Reply[] = [];
  const requests: { path: string; body: GeminiRequest }[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url!, body: (await json(request)) as GeminiRequest });
    const reply = request.headers['x-goog-api-key'] === API_KEY ? replies.shift() : failure(403);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { replies, requests, env: { DPQ_GEMINI_URL: url, DPQ_GEMINI_API_KEY: API_KEY } };
}
