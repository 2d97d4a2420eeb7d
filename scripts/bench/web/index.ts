import type { Page } from 'playwright-core';
import { openPage } from '../../../packages/web/test/browser.ts';
import { type Benchmark, type Figures, median, printTable, progress } from '../harness/index.ts';
import { secondsOf } from '../harness/reading.ts';
import { type Library, startLibrary } from './library.ts';

type Time = (step: string, act: () => Promise<unknown>, outcome: string) => Promise<void>;

/** Coming from here, the list starts on its first page with nothing loaded but its scripts. */
const BLANK = 'about:blank';

const openList = (page: Page): Promise<unknown> => page.goto('/app/documents', { waitUntil: 'commit' });
const row = (title: string): string => `td [title="${title}"]`;
const option = (value: string): string => `[role=option][value="${value}"]`;
const filter = (label: string): string => `input[aria-label="${label}"]`;

/** Unlike a locator, which backs off, this looks at every frame. */
const untilShown = (page: Page, selector: string): Promise<unknown> =>
  page.evaluate(`new Promise(function look(resolve, reject) {
    if (document.querySelector(${JSON.stringify(selector)})) resolve();
    else if (performance.now() > 60_000) reject(new Error('The page did not show what was expected.'));
    else requestAnimationFrame(() => look(resolve, reject));
  })`);

/** One visit to a list of `count` documents. The rare filters match only the oldest, which is their worst case. */
async function browse(page: Page, count: number, time: Time): Promise<void> {
  const click = (selector: string) => () => page.dispatchEvent(selector, 'click');

  const [newest, oldest] = [row(`Letter ${count}`), row('Letter 100')];

  await page.goto(BLANK);
  await time('firstRows', () => openList(page), newest);
  await time('nextPage', click('button:has-text("Next")'), row(`Letter ${count - 50}`));
  for (const [label, value] of Object.entries({ Folder: 'Attic', Tag: 'antique', Type: 'contract' })) {
    if (label !== 'Folder') await time('clearFilter', click('button:has-text("Clear")'), newest);
    await time(`open${label}s`, click(filter(label)), option(value));
    await time(`rare${label}`, click(option(value)), oldest);
  }

  await click('thead input')();
  await click('button:has-text("Select all pages")')();
  await page.waitForSelector('text=100 selected');
  await click('[role=toolbar] button:has-text("Edit")')();
  await page.fill('[role=dialog] input', 'Attic');
  await time('move100', click('[role=dialog] [type=submit]'), '[role=alert] button[data-variant=default]');
  await time('openDocument', click(`${oldest} a`), '[role=tablist]');
  await time('bin', click('a[href="/app/bin"]'), row('Letter 200'));
}

/** Milliseconds from each action until its outcome is on the page. */
async function measure(pages: Record<keyof Library, Page>, count: number): Promise<Figures> {
  const figures: Figures = {};
  const timeOn =
    (page: Page): Time =>
    async (step, act, outcome) => {
      await page.bringToFront();
      const seconds = await secondsOf(async () => {
        await act();
        await untilShown(page, outcome);
      });
      figures[step] = seconds * 1000;
    };
  await browse(pages.admin, count, timeOn(pages.admin));
  await pages.admin.goto(BLANK);
  await pages.member.goto(BLANK);
  await timeOn(pages.member)('memberFirstRows', () => openList(pages.member), row('Letter 100'));
  progress(
    `${count}: ${Object.entries(figures)
      .map(([step, ms]) => `${step} ${Math.round(ms)}`)
      .join(', ')}`,
  );
  return figures;
}

/** How much slower the list of documents gets in a browser when a tenant grows a hundredfold. */
const benchmark: Benchmark = async ({ quick, rounds }) => {
  async function prepare(count: number): Promise<{ visit(): Promise<Figures>; visits: Figures[] }> {
    progress(`loading ${count} documents`);
    const { admin, member } = await startLibrary(count);
    const pages = {
      admin: await openPage(admin.url, admin.token),
      member: await openPage(member.url, member.token),
    };
    await measure(pages, count); // Warms the caches.
    return { visit: () => measure(pages, count), visits: [] };
  }
  const sizes = [await prepare(1000), await prepare(quick ? 10_000 : 100_000)];
  for (let round = 1; round <= rounds; round += 1) {
    for (const { visit, visits } of sizes) visits.push(await visit());
  }

  const rows = Object.keys(sizes[0]!.visits[0]!).map((step): [string, number, number, number] => {
    const [small, large] = sizes.map(({ visits }) => median(visits.map((figures) => figures[step]!)));
    return [step, small!, large!, large! / small!];
  });
  printTable(['step', 'small ms', 'large ms', 'growth'], rows);
  return {
    ...Object.fromEntries(rows.map(([step, , , growth]) => [`${step}Growth`, growth])),
    slowestLargeMs: Math.max(...rows.map(([, , large]) => large)),
  };
};

export default benchmark;
