import { spawn } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Member, onCleanUp, randomWord, type System } from '@dpq/testing';
import { createLargeTenant, SLOW_QUERY } from './large-tenant.ts';
import { openDeadWebhooks, openWebhook } from './webhooks.ts';

/** Starts a load, and gives the function that ends it. */
type Load = () => Promise<() => Promise<unknown>>;

const times = <T>(count: number, make: (n: number) => T): T[] =>
  Array.from({ length: count }, (_, n) => make(n));

/** Reads a reply to its end. Any status but the expected ones is an error. */
async function read(member: Member, path: string, signal: AbortSignal, expected = [200]): Promise<void> {
  const response = await fetch(`${member.url}/api/v1${path}`, {
    headers: { authorization: `Bearer ${member.token}` },
    signal,
  });
  await response.body?.pipeTo(new WritableStream());
  if (!expected.includes(response.status)) throw new Error(`GET ${path} answered ${response.status}.`);
}

const announceUpload = (member: Member): Promise<{ id: string }> =>
  member.post('/uploads', { fileName: 'never-sent.txt', size: 1000 });

export async function prepareLoads(
  system: System,
  documents: number,
  onError: (error: unknown) => void,
): Promise<Record<string, Load>> {
  const large = await createLargeTenant(system, documents);
  const [office, hooks] = [await system.createTenant(), await system.createTenant()];
  const members = await Promise.all(times(10, () => office.addMember()));
  const shared = await office.admin.ingest('shared.txt', 'A shared note.', {
    query: { visibility: 'tenant' },
  });
  const deliverInOffice = await openWebhook(system, office);
  const slowSearch = `/search?q=${encodeURIComponent(SLOW_QUERY)}`;

  /** Runs each task again and again until the load ends. The measurement starts once they are under way. */
  async function repeating(...tasks: ((signal: AbortSignal) => Promise<unknown>)[]): ReturnType<Load> {
    const stop = new AbortController();
    setMaxListeners(0, stop.signal);
    const running = tasks.map(async (task) => {
      while (!stop.signal.aborted)
        await task(stop.signal).catch((error: unknown) => stop.signal.aborted || onError(error));
    });
    await sleep(tasks.length > 100 ? 2000 : 300);
    return () => {
      stop.abort();
      return Promise.all(running);
    };
  }

  /** Changes a document five times a second, as its processing would. */
  const changing = (id: string) => async () => {
    await system.db
      .updateTable('documents')
      .set({ progress: Math.floor(Math.random() * 100) })
      .where('id', '=', id)
      .execute();
    await sleep(200);
  };

  return {
    alone: async () => async () => undefined,

    /** A program that has nothing to do with DPQ keeps one core busy, as a member's slow searches may. */
    async busyCore() {
      const child = spawn(process.execPath, ['-e', 'for (;;);']);
      const stop = async (): Promise<boolean> => child.kill();
      onCleanUp(stop);
      return stop;
    },

    /** Ten searches at once, on which their client hangs up after half a second. */
    abandonedSearches: () =>
      repeating(
        ...times(
          10,
          () => () =>
            read(large.admin, slowSearch, AbortSignal.timeout(500)).catch((error: Error) => {
              if (error.name !== 'TimeoutError') throw error;
            }),
        ),
      ),

    slowSearches: () =>
      repeating(
        ...times(10, () => (signal: AbortSignal) => read(large.admin, slowSearch, signal, [200, 422])),
      ),

    streams: () =>
      repeating(
        changing(shared.id),
        ...times(500, (n) => (signal: AbortSignal) => read(members[n % 10]!, '/events', signal)),
      ),

    async waits() {
      const { id } = await announceUpload(office.admin);
      const stop = await repeating(
        changing(id),
        ...times(500, () => (signal: AbortSignal) => read(office.admin, `/documents/${id}?wait=60`, signal)),
      );
      return () => stop().then(() => office.admin.ok('DELETE', `/uploads/${id}`));
    },

    /** One tenant has twenty dead endpoints. Another has one, and its healthy endpoint must go on getting events. */
    async deadWebhooks() {
      const removals = [
        await openDeadWebhooks(system, hooks, 20, 10),
        await openDeadWebhooks(system, office, 1, 200),
      ];
      const stop = await repeating(() => deliverInOffice().then(() => sleep(500)));
      return () => stop().then(() => Promise.all(removals.map((remove) => remove())));
    },

    /** One member takes all 50 admission slots and sends nothing. At the end a colleague must be able to upload. */
    async stalledUploads() {
      const [member, colleague] = members as [Member, Member];
      const uploads = await Promise.all(times(50, () => announceUpload(member)));
      const retryAfter = sleep(5000);
      return async () => {
        await retryAfter;
        await colleague.ingest('note.txt', `A note on ${randomWord()}.`).catch(onError);
        await Promise.all(uploads.map(({ id }) => member.ok('DELETE', `/uploads/${id}`)));
      };
    },
  };
}
