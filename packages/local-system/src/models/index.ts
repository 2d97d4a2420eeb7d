import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { hasOnnxRuntime, missingModelFiles } from '@dpq/extraction/models';
import { SingleBar } from 'cli-progress';
import type { Environment } from '../home.ts';
import { downloadModelFile } from './download.ts';

export { hasOnnxRuntime, missingModelFiles };

const HUB_URL = 'https://huggingface.co';
const MB = 1e6;

/** The folder that the operator has named, or else a cache that all of this user's homes share. */
export function modelFolder({ DPQ_MODEL_DIR, XDG_CACHE_HOME }: Environment): string {
  return resolve(DPQ_MODEL_DIR || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'dpq/models'));
}

/** Fetches the OCR models that a folder lacks, with a progress bar on a terminal. */
export async function fetchModels(folder: string, { HF_ENDPOINT }: Environment): Promise<void> {
  const missing = missingModelFiles(folder);
  if (missing.length === 0) return;
  const bar = new SingleBar({
    format: 'Fetching the OCR models [{bar}] {value} of {total} MB',
    formatValue: (value) => (value / MB).toFixed(1),
    clearOnComplete: true,
  });
  bar.start(
    missing.reduce((sum, { bytes }) => sum + bytes, 0),
    0,
  );
  try {
    for (const file of missing) {
      await downloadModelFile(HF_ENDPOINT || HUB_URL, file, folder, (count) => bar.increment(count));
    }
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`The OCR models could not be fetched: ${message}.`, { cause: error });
  } finally {
    bar.stop();
  }
}

/** The folder for the workers. A system starts without its models too, and then says so. */
export async function prepareModels(environment: Environment, say: (line: string) => void): Promise<string> {
  const folder = modelFolder(environment);
  const fallback = 'Scans are recognised by Tesseract alone, which does worse on receipts and photos.';
  if (!hasOnnxRuntime()) {
    say(`ONNX Runtime is not installed; see \`dpq doctor\`. ${fallback}`);
  } else if (!environment.DPQ_MODEL_DIR) {
    await fetchModels(folder, environment).catch((error: Error) => say(`${error.message} ${fallback}`));
  } else if (missingModelFiles(folder).length > 0) {
    say(`DPQ_MODEL_DIR lacks the OCR models; \`dpq models\` fetches them. ${fallback}`);
  }
  return folder;
}
