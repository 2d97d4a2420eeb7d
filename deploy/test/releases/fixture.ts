import { globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  ApiClient,
  prepareUp,
  queryOnce,
  sharedClamd,
  startDropbox,
  startGoogleDrive,
  startOneDrive,
  startReceiver,
  type UpOptions,
} from '@dpq/testing';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const TIMESTAMP = /\b(\d{4}-\d\d-\d\d)([ T])(\d\d:\d\d:\d\d)(?=(\.\d+)?(Z|\+00))/g;

/** Stands in the dump for the address of the receiver that the webhooks were sent to. */
export const WEBHOOK_URL = 'http://webhooks.invalid/';

export const RELEASES = readdirSync(FIXTURES);

export function readPart(release: string, name: string): string {
  return gunzipSync(readFileSync(join(FIXTURES, release, `${name}.gz`))).toString();
}

export function writePart(release: string, name: string, text: string): void {
  mkdirSync(join(FIXTURES, release), { recursive: true });
  writeFileSync(join(FIXTURES, release, `${name}.gz`), gzipSync(text, { level: 9 }));
}

/** The keys, first accounts and objects of a home, in base64 by path. */
export function packHome(root: string): Record<string, string> {
  const entries = globSync(['secrets.json', 'accounts.json', 'objects/**'], {
    cwd: root,
    withFileTypes: true,
  });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(root.length + 1), readFileSync(path, 'base64')]));
}

export function unpackHome(root: string, files: Record<string, string>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content, 'base64');
  }
}

/** Moves every moment that a text names. Calendar dates, such as an invoice's, stay. */
export function shiftTimes(text: string, seconds: number): string {
  return text.replace(TIMESTAMP, (_, date, separator, time) =>
    new Date(Date.parse(`${date}T${time}Z`) + 1000 * seconds)
      .toISOString()
      .slice(0, 19)
      .replace('T', separator),
  );
}

/** Loopback servers for everything outside that a job calls. */
export async function startOutsideWorld() {
  const drives = {
    dropbox: await startDropbox(),
    onedrive: await startOneDrive(),
    gdrive: await startGoogleDrive(),
  };
  const [webhooks, pager, unstructured] = await Promise.all([
    startReceiver(),
    startReceiver(),
    startReceiver(),
  ]);
  const env = Object.assign(
    {
      DPQ_WEBHOOK_ALLOWED_NETWORKS: '127.0.0.1/32',
      DPQ_PAGERDUTY_URL: pager.url,
      DPQ_PAGERDUTY_ROUTING_KEY: '0'.repeat(32),
      DPQ_UNSTRUCTURED_URL: unstructured.url,
      DPQ_ALERT_EMAIL_RECIPIENTS: 'operations@example.test',
      // So that a scan of two pages is split into page ranges.
      DPQ_OCR_PAGES_IN_ONE_JOB: '1',
      DPQ_OCR_PAGES_PER_RANGE: '1',
    },
    ...Object.values(drives).map((drive) => drive.env),
  );
  return { drives, webhooks, pager, env };
}

/** `dpq up` on a database that it has to migrate itself. */
export async function startOn(ownerUrl: string, outside, options: UpOptions) {
  const up = prepareUp({
    ...options,
    env: { DATABASE_URL: ownerUrl, ...(await sharedClamd()).env, ...outside.env },
  });
  await up.start();
  const local = up.home.readJson('local.json');
  const sql = (text: string, ...values: unknown[]) => queryOnce(ownerUrl, text, values);
  return {
    ...local,
    ...outside,
    up,
    sql,
    staff: new ApiClient(local.adminUrl, local.staff.apiKey),
    staffLogin: local.staff,
  };
}

export const dueJobs = (system) =>
  system.sql(`select id, type, error_message from jobs
              where status = 'running' or (status = 'queued' and run_at < now() + interval '10 minutes')`);
