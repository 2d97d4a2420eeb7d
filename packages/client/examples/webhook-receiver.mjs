// Receives DPQ's webhooks, and prints each event as one line of JSON.
//   WEBHOOK_SECRET=whsec_… PORT=3000 node webhook-receiver.mjs
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { verifyWebhook } from 'dpq-client';

const { WEBHOOK_SECRET, PORT = 3000 } = process.env;

// An event can arrive twice. A real receiver stores these ids in the transaction that deals with the event.
const seen = new Set();

createServer(async (request, response) => {
  let event;
  try {
    // The signature is over the bytes as they were sent, so nothing may parse them first.
    event = verifyWebhook(WEBHOOK_SECRET, await buffer(request), request.headers);
  } catch (error) {
    return response.writeHead(401).end(error.message);
  }
  if (!seen.has(event.id)) console.log(JSON.stringify(event));
  seen.add(event.id);
  response.writeHead(204).end();
}).listen(PORT, '127.0.0.1');
