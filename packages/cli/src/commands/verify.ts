import { setTimeout as sleep } from 'node:timers/promises';
import { type AdminClient, ok } from '@dpq/client';
import type { Command } from 'commander';
import { CommandError, EXIT } from '../exit.ts';
import type { Session } from '../session.ts';
import { table } from '../terminal/layout.ts';
import { DOCUMENT_COLUMNS, firstDocuments, tenantOption } from './admin/documents.ts';

const POLL_MS = 300;
const POLLS_BEFORE_NOTE = 30;

/** Waits for the scheduler to verify the store, and gives the number of documents that it read. */
async function verify(admin: AdminClient, body: { tenantId?: string }): Promise<number> {
  const { jobId } = await ok(admin.POST('/api/v1/store/verifications', { body }));
  for (let polls = 1; ; polls += 1) {
    await sleep(POLL_MS);
    const job = await ok(admin.GET('/api/v1/jobs/{jobId}', { params: { path: { jobId } } }));
    if (job.status === 'done') return (job.result as { documents: number }).documents;
    if (job.status !== 'queued' && job.status !== 'running') {
      const sequel = job.status === 'failed' ? ` It will be tried again as job ${jobId}.` : '';
      throw new CommandError(
        `The verification did not finish. ${job.errorMessage ?? 'It was cancelled.'}${sequel}`,
      );
    }
    if (polls === POLLS_BEFORE_NOTE) {
      const state = job.startedAt ? 'is under way' : 'waits for the deliver lane of a scheduler';
      console.error(`Job ${jobId} ${state}. It goes on if you stop waiting.`);
    }
  }
}

export function addVerifyCommand(program: Command, session: Session): void {
  program
    .command('verify')
    .description('compare every stored file with its hash, and list the damaged documents, as staff')
    .addOption(tenantOption())
    .action(async (filter: { tenantId?: string }) => {
      const verified = await verify(session.admin, filter);
      const damaged = await firstDocuments(Infinity, (paging) =>
        ok(session.admin.GET('/api/v1/processing/damaged', { params: { query: { ...filter, ...paging } } })),
      );
      const columns = { ...DOCUMENT_COLUMNS, DAMAGE: ({ damage }: (typeof damaged)[number]) => damage };
      session.print(
        { verified, damaged },
        () => `Documents verified: ${verified}\n${table(damaged, columns, 'None is damaged.')}`,
      );
      if (damaged.length > 0) session.exitCode = EXIT.partial;
    });
}
