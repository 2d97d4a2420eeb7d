import { evidenceOf, findCorrespondents, findLessons, findOwnParty, recallSender } from '@dpq/correspondents';
import { policyOf } from '@dpq/db';
import { type ReadingContext, readOrigin } from '@dpq/invoices';
import type { Enrichment, Recognition } from './step.ts';

export const hasMemory = ({ tenant }: Enrichment): boolean => policyOf(tenant).hasMemory;

async function recognize(enrichment: Enrichment): Promise<Recognition> {
  const { tx, tenant, document, extraction } = enrichment;
  const own = await findOwnParty(tx, tenant);
  const origin = readOrigin(extraction, { own });
  const evidence = evidenceOf(extraction, origin.sender, own);
  if (!hasMemory(enrichment)) return { own, origin, evidence, lessons: [] };

  const isSettled = document.correspondentSource !== null && document.correspondentSource !== 'read';
  const id = isSettled
    ? document.correspondentId
    : (await findCorrespondents(tx, evidence))[0]?.correspondent.id;
  const lessons = id ? await findLessons(tx, id) : [];
  const others = lessons.filter(({ documentId }) => documentId !== document.id);
  return { own, origin, evidence, lessons: others.map(({ taught }) => taught) };
}

export async function recognitionOf(enrichment: Enrichment): Promise<Recognition> {
  return (enrichment.recognition ??= await recognize(enrichment));
}

/** Finds out who the document is from, so that the next steps can use what was learned. It stores nothing. */
export async function recognizeSender(enrichment: Enrichment): Promise<void> {
  await recognitionOf(enrichment);
}

export async function readingContextOf(enrichment: Enrichment): Promise<ReadingContext> {
  const { own, origin, lessons } = await recognitionOf(enrichment);
  return { own, sender: lessons.length > 0 ? recallSender(lessons, origin.sender.name) : undefined };
}
