import type { LiveWorker } from '@dpq/queue';
import { z } from 'zod';

const reportSchema = z.object({
  engine: z.string(),
  officialSignatures: z.boolean(),
  signaturesVersion: z.number().nullable(),
  signaturesBuiltAt: z.string().nullable(),
  warning: z.string().nullable(),
});

export type ScannerReport = z.output<typeof reportSchema> & { signatureAgeHours: number | null };

/** What the scan workers say of clamd. Where they differ, the weakest protection is what counts. */
export function scannerReport(workers: readonly Pick<LiveWorker, 'info'>[], at: Date): ScannerReport | null {
  const builtAt = (report: z.output<typeof reportSchema>): number =>
    report.signaturesBuiltAt ? Date.parse(report.signaturesBuiltAt) : 0;
  const [weakest] = workers
    .flatMap(({ info }) => reportSchema.safeParse(info.scanner).data ?? [])
    .toSorted((a, b) => builtAt(a) - builtAt(b));
  if (!weakest) return null;
  const age = Math.floor((at.getTime() - builtAt(weakest)) / 3_600_000);
  return { ...weakest, signatureAgeHours: weakest.signaturesBuiltAt ? age : null };
}
