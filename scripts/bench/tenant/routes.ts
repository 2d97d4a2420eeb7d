import { hash } from 'node:crypto';
import type { Route } from './measure.ts';
import type { Members } from './members.ts';
import { WORDS } from './texts.ts';

const year = (turn: number): number => 2025 + (turn % 10);
const pastYear = (turn: number): number => 2016 + (turn % 10);
const rent = (turn: number): number => 300 + ((turn * 37) % 1900);

/** seed.ts names a seller after the hash of a number. */
const senderName = (turn: number): string => hash('md5', String(turn % 20)).slice(0, 8);

/** As the app asks for its list. */
const list = (query: (turn: number) => string, more: Partial<Route> = {}): Route => ({
  path: (turn) => `/documents?series=true&${query(turn)}`,
  ...more,
});

const search = (query: string, more: Partial<Route> = {}): Route => ({
  path: () => `/search?q=${query}`,
  ...more,
});

const NOTHING = { findsNothing: true };
const as = (caller: keyof Members, more: Partial<Route> = {}): Partial<Route> => ({ caller, ...more });

const SORTS = ['title', '-size', '-documentDate', 'correspondent', '-total', 'field.end'];

/** None of these may take much longer in a larger tenant. */
export const ROUTES: Record<string, Route> = {
  'member: a tenth, by group and folder': list(() => '', as('inDepartment')),
  'member: one small folder': list(() => '', as('inProject')),
  'member: a few single grants': list(() => '', as('grantee')),
  ...Object.fromEntries(SORTS.map((sort) => [`sort: ${sort}`, list(() => `sort=${sort}`)])),
  'sort: a folder by date': list((turn) => `folder=Department ${turn % 10}&sort=-documentDate`),
  'sort: a rare tag by title': list(() => 'tag=antique&sort=title'),
  'tags: a common one': list((turn) => `tag=t${turn % 20}`),
  'tags: a rare one': list(() => 'tag=antique'),
  'tags: an unused one': list(() => 'tag=unused', NOTHING),
  'tags: all of two': list((turn) => `tags=t${turn % 20},u1`),
  'tags: any of two': list((turn) => `anyTags=t${turn % 20},antique`),
  'folder: a small one': list(() => 'folder=Project'),
  'folder: none': list(() => 'unfiled=true', NOTHING),
  'filter: a month': list((turn) => `dateFrom=${pastYear(turn)}-03-01&dateTo=${pastYear(turn)}-03-31`),
  'filter: an empty group': list(() => 'group=month:2015-12', NOTHING),
  'filter: a bar of the totals': list(
    (turn) => `group=month:${pastYear(turn)}-03&inTotals=counted&currency=EUR`,
  ),
  'filter: a rare source': list(() => 'source=mailbox'),
  'filter: a rare mailbox': list(() => 'sourceName=Office'),
  'filter: a rare kind of file': list(() => 'mediaType=image/tiff'),
  'filter: suggested stacks': list(() => 'splitState=suggested'),
  'invoices: seller=nobody': list(() => 'seller=nobody', NOTHING),
  'invoices: seller=zz': list(() => 'seller=zz', NOTHING),
  'invoices: seller=g, which all have': list(() => 'seller=g'),
  'invoices: one seller': list((turn) => `seller=${senderName(turn)}`),
  'invoices: seller=gmbh, which all have': list(() => 'seller=gmbh'),
  'invoices: rejected': list(() => 'reviewState=rejected'),
  'invoices: approved': list(() => 'reviewState=approved'),
  'invoices: a total that none has': list(() => 'totalMin=9000', NOTHING),
  'invoices: a rare currency': list(() => 'currency=CHF'),
  'invoices: issued before all others': list(() => 'issuedTo=2015-12-31', NOTHING),
  'field: one value': list((turn) => `field.unit=U${2 + 2 * turn}`),
  'field: one month': list((turn) => `field.end.from=${year(turn)}-03-01&field.end.to=${year(turn)}-03-31`),
  'field: from an amount': list((turn) => `field.rent.from=${rent(turn)}`),
  'field: two conditions': list((turn) => `field.pets=true&field.end.to=${year(turn)}-12-31`),
  'field: as columns': list(() => 'fields=rent,end'),
  'count: all': { path: () => '/documents/count?series=true', ...NOTHING },
  'count: /folders': { path: () => '/folders?parent=/' },
  'count: /tags': { path: () => '/tags' },
  'count: /stats': { path: () => '/stats', ...NOTHING },
  'count: all, for a tenth': { path: () => '/documents/count?series=true', ...as('inDepartment', NOTHING) },
  'count: /folders, for a tenth': { path: () => '/folders?parent=/', ...as('inDepartment') },
  'count: /stats, for a tenth': { path: () => '/stats', ...as('inDepartment', NOTHING) },
  'count: /tags, for a small folder': { path: () => '/tags', ...as('inProject') },
  'count: /stats, for a few grants': { path: () => '/stats', ...as('grantee', NOTHING) },
  'search: license': search('license'),
  'search: license -the': search('license -the', NOTHING),
  'search: a phrase that misses': search('"you and the"', NOTHING),
  ...Object.fromEntries(
    Object.entries(WORDS).map(([word, among]) => [`search: a word in 1 of ${among}`, search(word)]),
  ),
  'search: license, for a member who reads nothing': search('license', as('newcomer', NOTHING)),
  'search: license, for a tenth': search('license', as('inDepartment')),
  'search: a word in 1 of 10, for a few grants': search('often', as('grantee')),
  'search: license with a rare tag': search('license&tag=antique'),
  'search: license tag:unused': search('license tag:unused', NOTHING),
  'search: license with seller=nobody': search('license&seller=nobody', NOTHING),
};

/** These filters have no index, so they read through the tenant when they match nothing. */
export const UNINDEXED: Record<string, Route> = Object.fromEntries(
  Object.entries({
    outdated: 'outdated=true',
    duplicates: 'inTotals=duplicate',
    untagged: 'group=tag:',
    'without the tags in use': `withoutTags=antique,${Array.from({ length: 20 }, (_, tag) => `t${tag}`).join()}`,
  }).map(([name, filter]) => [`unindexed: ${name}`, list(() => filter, { ...NOTHING, turns: 1 })]),
);

/** These add up rows, of which a larger tenant has more. */
export const TOTALS: Record<string, Route> = {
  'totals: all, by correspondent': { path: () => '/reports/totals', turns: 1 },
  'totals: a year, by month': {
    path: (turn) =>
      `/reports/totals?groupBy=month&dateFrom=${pastYear(turn)}-01-01&dateTo=${pastYear(turn)}-12-31`,
    turns: 3,
  },
  'totals: one seller': { path: (turn) => `/reports/totals?seller=${senderName(turn)}`, turns: 3 },
  'totals: /tags, for a tenth': { path: () => '/tags', ...as('inDepartment'), turns: 3 },
};
