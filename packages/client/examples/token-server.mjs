// The extension's own back end. It holds the API key, and hands out tokens that can only upload.
//   DPQ_URL=http://127.0.0.1:8080 DPQ_API_KEY=… PORT=3001 node token-server.mjs
import { createServer } from 'node:http';
import { Dpq, ok } from 'dpq-client';

const { DPQ_URL: baseUrl, DPQ_API_KEY, PORT = 3001 } = process.env;
const dpq = new Dpq({ baseUrl, token: DPQ_API_KEY });

createServer(async (request, response) => {
  // This only keeps web pages out. A real server checks its own sign-in here, and puts the user's id in `metadata`.
  if (!request.headers.origin?.startsWith('chrome-extension://')) return response.writeHead(403).end();
  try {
    const body = { expiresInSeconds: 900, folder: 'From the browser', metadata: { user: 'example' } };
    const { token } = await ok(dpq.api.POST('/api/v1/upload-tokens', { body }));
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ baseUrl, token }));
  } catch (error) {
    console.error(error.message);
    response.writeHead(502).end();
  }
}).listen(PORT, '127.0.0.1');
