import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from '@dpq/local-system';
import { MissingProgramError, RAPID_OCR, temporaryFolder } from '@dpq/testing';
import { progress, rounded } from '../harness/index.ts';
import { requirePeer, secondsOf } from '../harness/reading.ts';
import { type Page, wordF1 } from './pages.ts';

const run = promisify(execFile);

export interface Outcome {
  seconds: number;
  /** The text of each page. */
  texts: string[];
}

export interface Contender {
  name: string;
  run(): Promise<Outcome>;
}

/** No PDF/A, no optimising and no linearising, since DPQ does none of these. */
const OCRMYPDF = ['-l', 'deu+eng', '--output-type', 'pdf', '--optimize', '0', '--fast-web-view', '999999'];
/** Its ways to deal with turned pages: not at all, within Tesseract's one pass, and in a pass of their own. */
const ORIENTATION_OPTIONS = [[], ['--tesseract-pagesegmode', '1'], ['--rotate-pages']];
/** Options whose F1 is this near the best read the pages as well. */
const SAME_F1 = 0.005;

/** OCRmyPDF on all cores, with the fastest of its options that read these pages as well as any. */
export async function ocrmypdf(pages: Page[], scan: Buffer): Promise<Contender> {
  const program = requirePeer('ocrmypdf', { apt: 'ocrmypdf', brew: 'ocrmypdf' });
  const cwd = temporaryFolder('ocrmypdf');
  writeFileSync(join(cwd, 'scan.pdf'), scan);
  async function runWith(options: string[]): Promise<Outcome> {
    const args = [...OCRMYPDF, ...options, '--jobs', String(availableParallelism()), '--sidecar', 'scan.txt'];
    const seconds = await secondsOf(() => run(program, [...args, 'scan.pdf', 'searchable.pdf'], { cwd }));
    return { seconds, texts: readFileSync(join(cwd, 'scan.txt'), 'utf8').split('\f') };
  }

  const trials = await Array.fromAsync(ORIENTATION_OPTIONS, async (options) => {
    const { seconds, texts } = await runWith(options);
    const trial = { name: ['OCRmyPDF', ...options].join(' '), options, seconds, f1: wordF1(pages, texts) };
    progress(`trial: ${trial.name} takes ${rounded(seconds)} s for an F1 of ${rounded(trial.f1)}`);
    return trial;
  });
  const bestF1 = Math.max(...trials.map(({ f1 }) => f1));
  const [chosen] = trials.filter(({ f1 }) => f1 >= bestF1 - SAME_F1).sort((a, b) => a.seconds - b.seconds);
  return { name: chosen!.name, run: () => runWith(chosen!.options) };
}

function pythonWithRapidOcr(): string {
  const folder = join(PROJECT_ROOT, '.cache/rapidocr');
  const python = join(folder, 'bin/python');
  if (existsSync(join(folder, 'bin/rapidocr'))) return python;
  progress(`Installing ${RAPID_OCR} into ${folder}`);
  spawnSync('python3', ['-m', 'venv', folder], { stdio: ['ignore', 2, 2] });
  const { status } = spawnSync(python, ['-m', 'pip', 'install', '--quiet', RAPID_OCR, 'onnxruntime'], {
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return python;
  throw new MissingProgramError(`Missing: ${RAPID_OCR}. It needs Python 3 with venv, and PyPI.`);
}

/** RapidOCR with the same model, in one process for each core. Its time leaves out loading the models. */
export function rapidOcr(pages: Page[]): Contender {
  const python = pythonWithRapidOcr();
  const folder = temporaryFolder('rapidocr');
  const files = pages.map(({ jpeg }, index) => {
    writeFileSync(join(folder, `${index}.jpg`), jpeg);
    return join(folder, `${index}.jpg`);
  });
  const args = [join(import.meta.dirname, 'run-rapidocr.py'), String(availableParallelism()), ...files];
  return { name: 'RapidOCR', run: async () => JSON.parse((await run(python, args)).stdout) as Outcome };
}
