import { connectDrive, startDropbox, startSystem, until } from '@dpq/testing';
import { type BenchOptions, type Figures, inRounds, median, printTable } from './harness/index.ts';

const MB = 1e6;

async function gauge(metricsUrl: string, name: string): Promise<number> {
  const metrics = await (await fetch(metricsUrl)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, 'm').exec(metrics)![1]);
}

/** scan-worker's resident memory while it imports and scans one folder of small files from a stand-in drive. */
export default async function importBenchmark({ quick, rounds }: BenchOptions): Promise<Figures> {
  const fileCount = quick ? 500 : 5000;
  const server = await startDropbox();
  const system = await startSystem({ env: { ...server.env, DPQ_MAX_QUEUED_PER_ORG: '10000' } });
  const metricsUrl = `${system.opsUrls['scan-worker']}/metrics`;

  /** The last fifth of the import against the second, when the process has warmed up. */
  async function growth(): Promise<number> {
    const { admin } = await system.createTenant();
    await admin.ok('PATCH', '/tenant', { json: { settings: { autoExtract: false } } });
    const drive = server.addAccount();
    for (let n = 0; n < fileCount; n += 1) drive.put(`/notes/${n}.txt`, `Note number ${n}.`);
    const connectorId = await connectDrive(admin, drive, { provider: 'dropbox' });
    const { id } = await admin.post('/imports', { connectorId, path: '/notes' });

    const fifths: number[][] = [[], [], [], [], []];
    const sample = async (): Promise<boolean> => {
      const fifth = Math.min(4, Math.floor((5 * drive.downloads) / fileCount));
      fifths[fifth]!.push((await gauge(metricsUrl, 'process_resident_memory_bytes')) / MB);
      return (await admin.get(`/imports/${id}`)).status !== 'running';
    };
    await until('the import to end', sample, 1800);
    const { counts } = await admin.get(`/imports/${id}`);
    if (counts.imported !== fileCount) throw new Error(`Only ${counts.imported} files were imported.`);

    const medians = fifths.map(median);
    printTable(
      ['files imported', 'resident MB'],
      medians.map((mb, fifth) => [`up to ${((fifth + 1) * fileCount) / 5}`, mb]),
    );
    return medians[4]! / medians[1]!;
  }

  return inRounds(rounds, { lateVsEarlyMemory: growth });
}
