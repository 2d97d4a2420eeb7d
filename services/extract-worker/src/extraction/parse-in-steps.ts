import { withTenant } from '@dpq/db';
import { lockLiveRun } from '@dpq/documents';
import {
  type Draft,
  DraftJoiner,
  ENGINE_VERSION,
  MEDIA_TYPES,
  type PageRange,
  parseWithTika,
  type SourceFile,
} from '@dpq/extraction';
import type { Dependencies } from '../dependencies.ts';
import type { RunJob, Work } from './work.ts';

/** After this long the job starts a new attempt, with a new deadline, behind whatever else is waiting. */
const TURN_MS = 60_000;

/**
 * Parses a file. A long PDF is parsed some pages at a time, and each step after the first is stored, so that another
 * attempt goes on from there. Gives nothing if it has snoozed the job; return from the handler then.
 */
export async function parseInSteps(
  deps: Dependencies,
  context: RunJob,
  { document, tenant, hasTika }: Work,
  file: SourceFile,
): Promise<Draft | undefined> {
  const { sandbox } = deps;
  const size = deps.config.DPQ_PDF_PAGES_PER_STEP;
  const turnEnds = performance.now() + TURN_MS;
  const parse = (pages: PageRange): Promise<Draft> =>
    parseWithTika(deps.config, sandbox, { ...file, pages }, context.signal);
  const first = await parse([1, size]);
  const pageCount = first.pageCount ?? 0;
  if (first.mediaType !== MEDIA_TYPES.pdf || pageCount <= size) return first;

  const cipher = await deps.keyring.keyOf(tenant.id);
  const joiner = new DraftJoiner(sandbox.limits);
  joiner.add(first);
  for (let from = size + 1; from <= pageCount; from += size) {
    const pages: PageRange = [from, from + size - 1];
    const stepKey = [ENGINE_VERSION, hasTika, ...pages].join(':');
    const sealedFor = `step:${document.id}:${stepKey}`;
    const stored = await withTenant(deps.db, tenant.id, (tx) =>
      tx
        .selectFrom('extractionSteps')
        .select('content')
        .where('documentId', '=', document.id)
        .where('stepKey', '=', stepKey)
        .executeTakeFirst(),
    );
    if (stored) {
      joiner.add(JSON.parse(cipher.open(stored.content, sealedFor).toString()) as Draft);
      continue;
    }

    const draft = joiner.add(await parse(pages));
    const content = cipher.seal(JSON.stringify(draft), sealedFor);
    await context.checkpoint(async (tx) => {
      if (!(await lockLiveRun(tx, context.payload))) return;
      const step = { documentId: document.id, stepKey, tenantId: tenant.id, content };
      await tx.insertInto('extractionSteps').values(step).execute();
    });
    context.advance();
    if (performance.now() > turnEnds) {
      await context.snooze(0);
      return undefined;
    }
  }
  return joiner.finish();
}
