import { parseConfig } from '@dpq/runtime';
import { PROGRAMS, requireProgram } from '@dpq/testing';
import { afterAll, beforeAll } from '@jest/globals';
import { assemble } from '../src/assemble.ts';
import { Ocr, ocrEnv, type OcrRequest } from '../src/ocr/ocr.ts';
import { Sandbox, sandboxEnv } from '../src/sandbox/sandbox.ts';

/** A sandbox and the OCR engines for the tests of one file. */
export function useOcr(variables: Record<string, string> = {}) {
  const sandbox = new Sandbox(parseConfig(sandboxEnv, { DPQ_PARSER_PROCESSES: '1' }));
  let ocr: Ocr | undefined;
  beforeAll(() => {
    const environment = { DPQ_TESSERACT: requireProgram(PROGRAMS.tesseract), ...variables };
    ocr = new Ocr(sandbox, parseConfig(ocrEnv, environment));
  });
  afterAll(() => [sandbox, ocr].forEach((one) => one?.close()));

  async function extract(bytes: Uint8Array, options: Partial<OcrRequest> = {}) {
    const file = { bytes: Buffer.from(bytes), fileName: null };
    const draft = await sandbox.parse(file);
    const usual: OcrRequest = {
      languages: ['deu', 'eng'],
      engine: 'auto',
      signal: new AbortController().signal,
    };
    const extraction = assemble(draft, await ocr!.recognize(file, draft.ocrPages, { ...usual, ...options }));
    return { ...extraction, text: extraction.elements.map((element) => element.text).join('\n') };
  }
  return { sandbox, extract };
}
