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
/** The longer side to which RapidOCR shrinks a page: one that is quick, and its default. */
const RAPID_OCR_SIDES = [1280, 2000];
/** Options whose F1 is this near the best read the pages as well. */
const SAME_F1 = 0.005;

/** Tries each way to run a peer once, and gives the fastest of those that read the pages as well as any. */
async function fastestOfTheBest(pages: Page[], ways: Contender[]): Promise<Contender> {
  const trials = await Array.fromAsync(ways, async (way) => {
    const { seconds, texts } = await way.run();
    const f1 = wordF1(pages, texts);
    progress(`trial: ${way.name} takes ${rounded(seconds)} s for an F1 of ${rounded(f1)}`);
    return { way, seconds, f1 };
  });
  const bestF1 = Math.max(...trials.map(({ f1 }) => f1));
  return trials.filter(({ f1 }) => f1 >= bestF1 - SAME_F1).sort((a, b) => a.seconds - b.seconds)[0]!.way;
}

/** OCRmyPDF on all cores. */
export function ocrmypdf(pages: Page[], scan: Buffer): Promise<Contender> {
  const program = requirePeer('ocrmypdf', { apt: 'ocrmypdf', brew: 'ocrmypdf' });
  const cwd = temporaryFolder('ocrmypdf');
  writeFileSync(join(cwd, 'scan.pdf'), scan);
  async function runWith(options: string[]): Promise<Outcome> {
    const args = [...OCRMYPDF, ...options, '--jobs', String(availableParallelism()), '--sidecar', 'scan.txt'];
    const seconds = await secondsOf(() => run(program, [...args, 'scan.pdf', 'searchable.pdf'], { cwd }));
    return { seconds, texts: readFileSync(join(cwd, 'scan.txt'), 'utf8').split('\f') };
  }

  const named = (options: string[]) => ({
    name: ['OCRmyPDF', ...options].join(' '),
    run: () => runWith(options),
  });
  return fastestOfTheBest(pages, ORIENTATION_OPTIONS.map(named));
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
  throw new MissingProgramError(
    `Missing: ${RAPID_OCR}. With Python 3 and PyPI, run: python3 -m venv ${folder} && ${python} -m pip install ${RAPID_OCR} onnxruntime`,
  );
}

/** RapidOCR with the same model, in one process for each core. Its time leaves out loading the models. */
export function rapidOcr(pages: Page[]): Promise<Contender> {
  const python = pythonWithRapidOcr();
  const folder = temporaryFolder('rapidocr');
  const files = pages.map(({ jpeg }, index) => {
    writeFileSync(join(folder, `${index}.jpg`), jpeg);
    return join(folder, `${index}.jpg`);
  });
  async function runWith(side: number): Promise<Outcome> {
    const args = [join(import.meta.dirname, 'run-rapidocr.py'), availableParallelism(), side, ...files];
    return JSON.parse((await run(python, args.map(String))).stdout) as Outcome;
  }
  const named = (side: number) => ({ name: `RapidOCR at ${side} pixels`, run: () => runWith(side) });
  return fastestOfTheBest(pages, RAPID_OCR_SIDES.map(named));
}
