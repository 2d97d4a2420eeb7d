import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dpq, startSystem, type System, temporaryFolder, type TestTenant } from '@dpq/testing';
import { type Benchmark, median, printTable, progress } from './harness/index.ts';

/** Loaded into the command, which then tells its peak resident memory as it ends. */
const SAMPLER = `
  let peak = 0;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(sample, 20).unref();
  process.on('exit', () => console.error('peak ' + sample()));`;

/** An export of paperless-ngx in which each document has a type, a correspondent, a custom field and a note. */
function paperlessExport(size: number): string {
  const folder = temporaryFolder();
  const row = (model: string, pk: number, fields: object) => ({ model: `documents.${model}`, pk, fields });
  const added = '2024-05-01T09:00:00Z';
  const documents = Array.from({ length: size }, (_, index) => {
    const pk = index + 1;
    const content = `Reading ${pk} of the meter in the cellar. `.repeat(50);
    writeFileSync(join(folder, `${pk}.txt`), content);
    const fields = {
      title: `Reading ${pk}`,
      content,
      checksum: hash('md5', content),
      created: '2024-04-30',
      added,
    };
    return [
      {
        ...row('document', pk, { ...fields, document_type: 1, correspondent: 1 }),
        __exported_file_name__: `${pk}.txt`,
      },
      row('note', pk, { document: pk, note: 'Checked.', created: added }),
      row('customfieldinstance', pk, { document: pk, field: 1, value_int: pk }),
    ];
  });
  const shared = [
    row('documenttype', 1, { name: 'Meter reading' }),
    row('correspondent', 1, { name: 'Waterworks' }),
    row('customfield', 1, { name: 'Litres', data_type: 'integer' }),
  ];
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify([...shared, ...documents.flat()]));
  return folder;
}

async function peakMb(system: System, { admin }: TestTenant, args: string[], size: number): Promise<number> {
  const env = {
    DPQ_URL: system.uploadUrl,
    DPQ_API_KEY: admin.token,
    XDG_STATE_HOME: temporaryFolder(),
    NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(SAMPLER)}`,
  };
  const { status, stdout, stderr } = await dpq(['archive', ...args], { env });
  if (status !== 0 || !stdout.includes(`Documents: ${size} `))
    throw new Error(`archive ${args[0]} did not move ${size} documents:\n${stdout}\n${stderr}`);
  return Number(/peak (\d+)/.exec(stderr)![1]) / 1e6;
}

/** The command's peak memory while it moves ten times the documents in from paperless-ngx, out, and in again. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  const system = await startSystem({});
  const sizes = quick ? [20, 200] : [200, 2000];
  const peaks: number[][] = [];
  for (const size of sizes) {
    const runs: number[][] = [];
    for (let round = 0; round < rounds; round += 1) {
      progress(`moving ${size} documents`);
      const [first, second, folder] = [
        await system.createTenant(),
        await system.createTenant(),
        temporaryFolder(),
      ];
      runs.push([
        await peakMb(system, first, ['import', paperlessExport(size)], size),
        await peakMb(system, first, ['export', folder], size),
        await peakMb(system, second, ['import', folder], size),
      ]);
    }
    peaks.push(runs[0]!.map((_, step) => median(runs.map((run) => run[step]!))));
  }
  printTable(
    ['documents', 'paperless-ngx MB', 'export MB', 'import MB'],
    sizes.map((size, index) => [size, ...peaks[index]!]),
  );
  const growth = (step: number): number => peaks[1]![step]! / peaks[0]![step]!;
  return { paperlessMemoryGrowth: growth(0), exportMemoryGrowth: growth(1), importMemoryGrowth: growth(2) };
};

export default benchmark;
