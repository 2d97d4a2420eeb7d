import { changeNote, recordAccountEvent, storeSetting } from '@dpq/accounts';
import type { Tx } from '@dpq/db';
import { assertConsistent, platformSettingsSchema } from '@dpq/operations';
import { DOCUMENT_LANES, readLaneLimits, setLaneLimits } from '@dpq/queue';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { defineOperation } from '../operation.ts';
import { capSchema, lockSettings } from '../queue/limits.ts';

const LANE_CAP = 'Writing sets the scan, import and extract lanes; reading shows the extract lane.';

const settingsSchema = platformSettingsSchema.extend({
  maxConcurrentPerOrg: capSchema.describe(`Jobs that one tenant may run at once. ${LANE_CAP}`),
  globalMaxConcurrent: capSchema.describe(`Jobs that may run at once. ${LANE_CAP}`),
});

type Settings = z.output<typeof settingsSchema>;

const outputSchema = settingsSchema.meta({ id: 'Settings' });

async function currentSettings(tx: Tx, { readSettings, config }: Dependencies): Promise<Settings> {
  const extract = (await readLaneLimits(tx, config)).find(({ lane }) => lane === 'extract')!;
  return {
    ...(await readSettings(tx)),
    maxConcurrentPerOrg: extract.maxRunningPerTenant,
    globalMaxConcurrent: extract.maxRunning,
  };
}

async function store(tx: Tx, changes: Partial<Record<keyof Settings, unknown>>): Promise<void> {
  for (const [key, value] of Object.entries(changes)) {
    const cap = value as number | null;
    if (key === 'maxConcurrentPerOrg') await setLaneLimits(tx, DOCUMENT_LANES, { maxRunningPerTenant: cap });
    else if (key === 'globalMaxConcurrent') await setLaneLimits(tx, DOCUMENT_LANES, { maxRunning: cap });
    else await storeSetting(tx, key, value);
  }
}

const common = { path: '/processing/settings', tag: 'Settings', output: outputSchema } as const;

export const settingsOperations = [
  defineOperation({
    ...common,
    id: 'getSettings',
    method: 'GET',
    rpc: 'documentProcessing/getSettings',
    summary: 'The settings in force',
    permission: 'support',
    handler: ({ deps, transaction }) => transaction((tx) => currentSettings(tx, deps)),
  }),

  defineOperation({
    ...common,
    id: 'updateSettings',
    method: 'PATCH',
    rpc: 'documentProcessing/updateSettings',
    summary: 'Change settings, on every replica at once',
    permission: 'admin',
    input: z.strictObject({
      ...settingsSchema.partial().shape,
      reset: z.array(settingsSchema.keyof()).optional().describe('These go back to their defaults.'),
    }),
    handler: ({ caller, input: { reset = [], ...changes }, deps, commit }) =>
      commit(async (tx) => {
        await lockSettings(tx);
        const before = await currentSettings(tx, deps);
        const lanesBefore = await readLaneLimits(tx, deps.config);
        await store(tx, { ...Object.fromEntries(reset.map((key) => [key, null])), ...changes });
        const after = await currentSettings(tx, deps);
        assertConsistent(after);
        // The settings show the extract lane's caps, so a write can change another lane's and leave them alike.
        const note =
          changeNote(before, after) ??
          changeNote({ lanes: lanesBefore }, { lanes: await readLaneLimits(tx, deps.config) });
        if (note) {
          const facts = { fields: Object.keys(note.newValues) };
          await recordAccountEvent(tx, 'SETTINGS_CHANGED', caller, { facts, note });
        }
        return after;
      }),
  }),
];
