import { randomWord, type System } from '@dpq/testing';
import { openWebhook } from './webhooks.ts';

export const REQUEST_KINDS = ['search', 'upload', 'webhook'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

/** Milliseconds for each request. */
type Samples = Record<RequestKind, number[]>;

/** Gives a function that works as a small tenant for some seconds, one request at a time. */
export async function openQuietTenant(
  system: System,
  onError: (error: unknown) => void,
): Promise<(seconds: number) => Promise<Samples>> {
  const tenant = await system.createTenant();
  const { admin } = tenant;
  const deliver = await openWebhook(system, tenant);
  // The search finds the same documents all the way through, however many are uploaded meanwhile.
  for (let n = 0; n < 10; n += 1)
    await admin.ingest(`rent-${n}.txt`, `The walrus pays the rent for month ${n}.`);

  return async (seconds) => {
    const samples: Samples = { search: [], upload: [], webhook: [] };
    async function timed<T>(kind: RequestKind, request: () => Promise<T>): Promise<T> {
      const start = performance.now();
      return request().finally(() => samples[kind].push(performance.now() - start));
    }
    async function work(): Promise<void> {
      for (let n = 0; n < 4; n += 1) {
        const found = await timed('search', () => admin.search('walrus'));
        if (found.length !== 10) throw new Error(`The search found ${found.length} of 10 documents.`);
      }
      for (let n = 0; n < 2; n += 1) await timed('webhook', deliver);
      const { status, body } = await timed('upload', () =>
        admin.upload('note.txt', `A note on ${randomWord()}.`),
      );
      if (status !== 202) throw new Error(`The upload answered ${status}.`);
      const document = await admin.get(`/documents/${body.id}`, { wait: 30, until: 'enriched' });
      if (document.status !== 'ACTIVE') throw new Error(`The upload is ${document.status} after 30 s.`);
    }
    for (const end = performance.now() + seconds * 1000; performance.now() < end;)
      await work().catch(onError);
    return samples;
  };
}
