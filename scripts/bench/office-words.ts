import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseDocument } from '@dpq/extraction';
import { PROJECT_ROOT } from '@dpq/local-system';
import { hasTika, MissingProgramError, startTika } from '@dpq/testing';
import { type Benchmark, printTable, progress } from './harness/index.ts';

const FIXTURES = join(PROJECT_ROOT, 'packages/extraction/src/formats/fixtures');
const SHOWN_WORDS = 20;

const wordsOf = (text: string): Set<string> =>
  new Set(
    text
      .normalize('NFC')
      .toLowerCase()
      .replaceAll('\u00ad', '')
      .match(/[\p{L}\p{N}]+/gu),
  );

async function textOfTika(url: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
  const headers = { accept: 'text/plain', 'x-tika-ocrskipocr': 'true' };
  const response = await fetch(`${url}/tika`, { method: 'PUT', headers, body: bytes });
  return response.ok ? response.text() : '';
}

/** The distinct words of each DOC, XLS and PPT file in a folder, by DPQ's own parsers and by Apache Tika. */
const benchmark: Benchmark = async ({ folder = FIXTURES }) => {
  if (!hasTika())
    throw new MissingProgramError(
      'This benchmark needs Apache Tika. Install Java and Maven, then run: npm test',
    );
  const { url } = await startTika();
  const rows: [file: string, both: number, onlyTika: number, onlyDpq: number][] = [];
  for (const path of globSync(join(folder, '*.{doc,xls,ppt}')).sort()) {
    const bytes = readFileSync(path);
    const { elements } = await parseDocument(bytes).catch(() => ({ elements: [] }));
    const ours = wordsOf(elements.map(({ text }) => text).join('\n'));
    const theirs = wordsOf(await textOfTika(url, bytes));
    const missed = [...theirs].filter((word) => !ours.has(word));
    if (missed.length > 0) progress(`${basename(path)} lacks: ${missed.slice(0, SHOWN_WORDS).join(' ')}`);
    const both = theirs.size - missed.length;
    rows.push([basename(path), both, missed.length, ours.size - both]);
  }
  printTable(['file', 'both', 'only Tika', 'only DPQ'], rows);
  const sum = (column: 1 | 2 | 3) => rows.reduce((total, row) => total + row[column], 0);
  return { files: rows.length, wordsOfBoth: sum(1), wordsOfTikaOnly: sum(2), wordsOfDpqOnly: sum(3) };
};

export default benchmark;
