/* global document */
// An extension may load only its own files, so copy the client's browser.js into this folder.
import { Dpq } from './browser.js';

const form = document.querySelector('form');
const output = document.querySelector('output');

async function send(server, file) {
  const answer = await fetch(server, { method: 'POST' });
  if (!answer.ok) throw new Error(`Your server answered ${answer.status}.`);
  const { baseUrl, token } = await answer.json();
  return new Dpq({ baseUrl, token }).upload(file.name, file, {
    onProgress: (sentBytes) => (output.value = `${Math.round((100 * sentBytes) / file.size)}%`),
  });
}

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  try {
    const { documentId } = await send(form.elements.server.value, form.elements.file.files[0]);
    output.value = `Sent as ${documentId}`;
  } catch (error) {
    output.value = `Not sent: ${error.message}`;
  }
});
