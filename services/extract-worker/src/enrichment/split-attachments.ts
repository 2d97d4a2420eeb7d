import { Readable } from 'node:stream';
import { wordsFor } from '@dpq/accounts';
import { type Tx, withTenant } from '@dpq/db';
import {
  type Document,
  findViewer,
  placeSourcesOf,
  readSource,
  receiveUpload,
  type UploadOptions,
} from '@dpq/documents';
import { splitAttachmentsJob } from '@dpq/fields';
import { defineHandler, type Handler } from '@dpq/queue';
import { ApiError, type Sentence } from '@dpq/runtime';
import type { Dependencies } from '../dependencies.ts';
import { ENRICHMENT_RETRY } from '../retry-policies.ts';
import { endEnrichment, failEnrichment } from './end.ts';
import { findSubject } from './subject.ts';

const MAX_ATTACHMENTS = 100;
const QUEUE_FULL_WAIT_SECONDS = 10;

type Outcome = { documentId: string; deduplicated: boolean } | { refusal: string; refusalCode: string };

function inheritedOptions(mail: Document): UploadOptions {
  const { folder, tags, visibility, priority, originManagerId } = mail;
  return {
    folder,
    tags,
    visibility,
    sources: placeSourcesOf(mail),
    priority,
    originManagerId: originManagerId ?? undefined,
  };
}

async function findMail(tx: Tx, documentId: string) {
  const subject = await findSubject(tx, documentId);
  if (!subject) return undefined;
  const viewer = await findViewer(tx, subject.tenant, subject.document.uploaderId);
  if (!viewer) return undefined;
  const links = await tx
    .selectFrom('mailAttachments')
    .select('position')
    .where('mailId', '=', documentId)
    .execute();
  const done = new Set(links.map((link) => link.position));
  return { mail: subject.document, viewer, done, words: await wordsFor(tx, viewer) };
}

/** Uploads each attachment in the name of the mail's uploader, so that it is admitted and scanned like any file. */
export function splitAttachments(deps: Dependencies): Handler {
  return defineHandler(splitAttachmentsJob, {
    retry: ENRICHMENT_RETRY,
    onDead: failEnrichment,
    async run({ job, signal, checkpoint, complete, snooze }) {
      const {
        tenantId,
        payload: { documentId: mailId },
      } = job;
      const end = () => complete((tx) => endEnrichment(tx, job));
      const found = await withTenant(deps.db, tenantId, (tx) => findMail(tx, mailId));
      if (!found) return end();
      const { mail, viewer, done, words } = found;
      const attachments = await deps.sandbox.listParts(
        { bytes: await readSource(deps, mail, signal), fileName: mail.fileName },
        signal,
      );

      for (const [position, { bytes, fileName }] of attachments.slice(0, MAX_ATTACHMENTS + 1).entries()) {
        if (done.has(position)) continue;
        signal.throwIfAborted();
        // The link commits with the upload, so a later attempt knows where to go on.
        const link = async (tx: Tx, outcome: Outcome): Promise<void> => {
          await tx
            .insertInto('mailAttachments')
            .values({ tenantId, mailId, position, ...outcome })
            .execute();
        };
        if (position === MAX_ATTACHMENTS) {
          const refusal: Sentence = `Only the first ${MAX_ATTACHMENTS} of ${attachments.length} attachments become documents. The others stay in the mail.`;
          await checkpoint((tx) => link(tx, { refusal, refusalCode: 'LIMIT_EXCEEDED' }));
          break;
        }
        try {
          await receiveUpload(deps.intake, viewer, {
            options: {
              ...inheritedOptions(mail),
              metadata: mail.metadata,
              source: 'attachment',
              sourceName: mail.sourceName ?? undefined,
            },
            size: bytes.length,
            open: async () => ({
              fileName: fileName ?? words('attachmentName', { number: String(position + 1) }),
              bytes: Readable.from([bytes]),
            }),
            commit: (record) =>
              checkpoint(async (tx) => {
                const { document, deduplicated } = await record(tx);
                await link(tx, { documentId: document.id, deduplicated });
              }),
          });
        } catch (error) {
          if (!(error instanceof ApiError) || error.status >= 500) throw error;
          if (error.code === 'QUEUE_FULL')
            return snooze(1000 * (error.retryAfterSeconds ?? QUEUE_FULL_WAIT_SECONDS));
          await checkpoint((tx) => link(tx, { refusal: error.message, refusalCode: error.code }));
        }
      }
      await end();
    },
  });
}
