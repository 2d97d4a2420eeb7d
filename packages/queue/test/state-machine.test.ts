import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { cancelJobs, giveUpJobs, LeaseLostError, requeueJobs, runJobsNow } from '../src/index.ts';
import { A, B, openQueue } from './fixtures.ts';

const CAPS = { maxRunning: 3, maxRunningPerTenant: 2 };
const HOUR_MS = 3_600_000;

/** For each transition: the statuses that it applies to, and the one that it gives. */
const TRANSITIONS = {
  cancel: [cancelJobs, ['queued', 'running', 'failed', 'dead'], 'cancelled'],
  runNow: [runJobsNow, ['failed'], 'queued'],
  giveUp: [giveUpJobs, ['failed'], 'dead'],
  requeue: [requeueJobs, ['dead', 'cancelled'], 'queued'],
};

const STEPS = {
  async add(queue, model, { tenant }) {
    model.jobs.push({ id: await queue.add(tenant), tenant, status: 'queued', attempts: 0, lease: null });
  },

  async claim(queue, model, { pick }) {
    const slots = 1 + (pick % 4);
    const count = (tenant, test) => model.jobs.filter((job) => job.tenant === tenant && test(job)).length;
    const leased = (tenant) => count(tenant, (job) => job.lease);
    const room = (tenant) =>
      Math.min(
        CAPS.maxRunningPerTenant - leased(tenant),
        count(tenant, (job) => job.status === 'queued'),
      );
    const expected = Math.min(slots, CAPS.maxRunning - leased(A) - leased(B), room(A) + room(B));

    const claimed = await queue.claim(slots, CAPS);
    expect(claimed).toHaveLength(expected);
    for (const item of claimed) {
      const job = model.jobs.find(({ id }) => id === item.job.id);
      expect(job.status).toBe('queued');
      Object.assign(job, { status: 'running', attempts: job.attempts + 1, lease: item });
      model.leases.push(item);
    }
    expect(Math.max(leased(A), leased(B))).toBeLessThanOrEqual(CAPS.maxRunningPerTenant);
  },

  /** With any lease that was ever issued, so most of them are stale. */
  async end(queue, model, { pick, ending }) {
    const lease = model.leases.at(-1 - (pick % Math.min(4, model.leases.length)));
    if (!lease) return;
    const job = model.jobs.find(({ id }) => id === lease.job.id);
    const ended = queue.end(lease, ending, ending === 'failed' ? HOUR_MS : 0);
    const holds = job.lease === lease && job.status === (ending === 'cancelled' ? 'cancelled' : 'running');
    if (!holds) return expect(ended).rejects.toThrow(LeaseLostError);
    await ended;
    const givenBack = ending === 'released' || ending === 'snoozed';
    Object.assign(job, {
      lease: null,
      status: givenBack ? 'queued' : ending,
      attempts: job.attempts - Number(givenBack),
    });
  },

  async expire(queue, model, { pick }) {
    const job = model.jobs[pick % model.jobs.length];
    if (!job?.lease) return;
    await queue.pool.query('update jobs set lease_expires_at = now() where id = $1', [job.id]);
    await queue.claim(0);
    Object.assign(job, { lease: null, status: job.status === 'cancelled' ? 'cancelled' : 'queued' });
  },

  async transition(queue, model, { pick, action }) {
    const job = model.jobs[pick % model.jobs.length];
    if (!job) return;
    const [call, from, to] = TRANSITIONS[action];
    const applies = from.includes(job.status) && !(action === 'requeue' && job.lease);
    expect(await call(queue.staff, { ids: [job.id] })).toEqual(applies ? [job.id] : []);
    if (applies) Object.assign(job, { status: to, attempts: action === 'requeue' ? 0 : job.attempts });
  },
};

const step = fc.record({
  kind: fc.constantFrom('add', 'claim', 'claim', 'end', 'end', 'end', 'expire', 'transition', 'transition'),
  tenant: fc.constantFrom(A, B),
  pick: fc.nat(50),
  ending: fc.constantFrom('done', 'failed', 'failed', 'dead', 'released', 'snoozed', 'cancelled'),
  action: fc.constantFrom(...Object.keys(TRANSITIONS)),
});

test('any sequence of claims, endings, expiries and transitions leaves the jobs as a simple model says', async () => {
  const queue = await openQueue();
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
    await queue.pool.query('delete from jobs');
    const model = { jobs: [], leases: [] };
    for (const next of steps) {
      await STEPS[next.kind](queue, model, next);
      const rows = await queue.db
        .selectFrom('jobs')
        .select(['status', 'attempts', 'leaseId'])
        .orderBy('id')
        .execute();
      expect(rows).toEqual(
        model.jobs.map(({ status, attempts, lease }) => ({
          status,
          attempts,
          leaseId: lease?.lease.leaseId ?? null,
        })),
      );
      for (const { status } of rows) seen.add(status);
    }
  });
  await fc.assert(property, { seed: 31, numRuns: 30 });
  expect([...seen].sort()).toEqual(['cancelled', 'dead', 'done', 'failed', 'queued', 'running']);
});
