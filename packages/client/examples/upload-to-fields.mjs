// Uploads files and prints the type and the fields of each, as one line of JSON.
//   DPQ_URL=http://127.0.0.1:8080 DPQ_API_KEY=… node upload-to-fields.mjs invoice.pdf
import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { Dpq, ok } from 'dpq-client';

const dpq = new Dpq({ baseUrl: process.env.DPQ_URL, token: process.env.DPQ_API_KEY });

async function valuesOf(documentId) {
  const asked = dpq.api.GET('/api/v1/documents/{documentId}/fields', { params: { path: { documentId } } });
  // A letter, for example, has no fields.
  if ((await asked).response.status === 404) return {};
  const { fields } = await ok(asked);
  return Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));
}

for (const path of process.argv.slice(2)) {
  const { documentId } = await dpq.upload(basename(path), await openAsBlob(path));
  const { status, enrichment, docType, error } = await dpq.waitUntilEnriched(documentId);
  if (enrichment === 'done') {
    console.log(JSON.stringify({ path, documentId, docType, fields: await valuesOf(documentId) }));
  } else {
    console.error(`${path} is ${status} and has no fields. ${error?.message ?? ''}`);
    process.exitCode = 1;
  }
}
