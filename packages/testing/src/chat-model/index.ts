import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PROJECT_ROOT } from '@dpq/local-system';
import { Daemon, LOOPBACK } from '@dpq/local-system/servers';
import { fetchProgram, findFetchedProgram } from '../programs.ts';
import { startServer } from '../servers/start.ts';
import { toGguf } from './gguf.ts';

/** It is too small to read well, but makes a real server hold real answers to a schema. */
const MODEL = 'HuggingFaceTB/SmolLM2-135M-Instruct';
const FILE = join(PROJECT_ROOT, '.cache/chat-model/model.gguf');
const KEY = 'key-of-the-test-server';

async function download(name: string): Promise<Buffer> {
  const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${MODEL}/resolve/main/${name}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(120_000) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

async function install(): Promise<void> {
  const quantize = join(dirname(fetchProgram('llama-server')), 'llama-quantize');
  const json = async (name: string) => JSON.parse((await download(name)).toString());
  const parts = toGguf({
    config: await json('config.json'),
    tokenizer: await json('tokenizer.json'),
    chatTemplate: (await json('tokenizer_config.json')).chat_template,
    safetensors: await download('model.safetensors'),
  });
  const [full, small] = [`${FILE}.full`, `${FILE}.small`];
  mkdirSync(dirname(FILE), { recursive: true });
  await writeFile(full, parts);
  execFileSync(quantize, [full, small, 'Q8_0'], { stdio: 'ignore' });
  rmSync(full);
  renameSync(small, FILE);
}

/** Gets llama.cpp from conda-forge and a small model from its hub, where both can be reached. */
export async function installChatModel(): Promise<void> {
  if (existsSync(FILE)) return;
  await install().catch((error: Error) =>
    console.error(`The chat model could not be installed: ${error.message}`),
  );
}

/** Without them, the test against llama.cpp is skipped, also in CI, which may reach neither. */
export function hasChatModel(): boolean {
  if (existsSync(FILE) && findFetchedProgram('llama-server')) return true;
  process.stderr.write(
    'The test against llama.cpp is skipped, because it or its model is missing. `npm test` fetches both.\n',
  );
  return false;
}

/** Starts llama.cpp's server, and gives the variables that lead DPQ to it. */
export async function startLlamaServer(): Promise<Record<string, string>> {
  const { port } = await startServer('llama', ({ logFile, port }) => {
    const options = {
      model: FILE,
      host: LOOPBACK,
      port,
      'api-key': KEY,
      'ctx-size': 1024,
      parallel: 1,
      threads: 1,
    };
    const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const log = openSync(logFile, 'a');
    return new Daemon({
      name: 'llama-server',
      logFile,
      spawn: () => spawn(fetchProgram('llama-server'), args, { stdio: ['ignore', log, log] }),
      isReady: async () => (await fetch(`http://${LOOPBACK}:${port}/health`)).ok,
      stopSignal: 'SIGKILL',
    });
  });
  return {
    DPQ_OPENAI_URL: `http://${LOOPBACK}:${port}/v1`,
    DPQ_OPENAI_MODEL: MODEL,
    DPQ_OPENAI_API_KEY: KEY,
  };
}
