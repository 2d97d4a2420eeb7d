import type { ApiClient, TestTenant } from '@dpq/testing';
import { type Colleagues, colleaguesOf } from './members.ts';

export interface Route {
  /** The same turn asks the same of both tenants. */
  path(turn: number): string;
  /** The admin, unless this names another. */
  caller?(tenant: TestTenant): ApiClient;
  /** It answers without a list, or is meant to find nothing. */
  findsNothing?: boolean;
}

const year = (turn: number): number => 2025 + (turn % 10);
const rent = (turn: number): number => 300 + ((turn * 37) % 1900);

const firstPageOf = (name: keyof Colleagues): Route => ({
  path: () => '/documents?series=true',
  caller: (tenant) => colleaguesOf(tenant)[name],
});

/** As the app asks for its list. */
const list = (query: string): string => `/documents?series=true&${query}`;

const SORTS = ['title', '-size', '-documentDate', 'correspondent', '-total', 'field.end'];

export const ROUTES: Record<string, Route> = {
  'member: a tenth, by group and folder': firstPageOf('inDepartment'),
  'member: one small folder': firstPageOf('inProject'),
  'member: a few single grants': firstPageOf('grantee'),
  ...Object.fromEntries(SORTS.map((sort) => [`sort: ${sort}`, { path: () => list(`sort=${sort}`) }])),
  'sort: a folder by date': { path: (turn) => list(`folder=Department ${turn % 10}&sort=-documentDate`) },
  'sort: a rare tag by title': { path: () => list('tag=antique&sort=title') },
  'tags: a common one': { path: (turn) => list(`tag=t${turn % 20}`) },
  'tags: a rare one': { path: () => list('tag=antique') },
  'tags: an unused one': { path: () => list('tag=unused'), findsNothing: true },
  'tags: all of two': { path: (turn) => list(`tags=t${turn % 20},u1`) },
  'tags: any of two': { path: (turn) => list(`anyTags=t${turn % 20},antique`) },
  'folder: a small one': { path: () => list('folder=Project') },
  'folder: none': { path: () => list('unfiled=true'), findsNothing: true },
  'count: all': { path: () => '/documents/count?series=true', findsNothing: true },
  '/folders': { path: () => '/folders?parent=/' },
  '/tags': { path: () => '/tags' },
  '/stats': { path: () => '/stats', findsNothing: true },
  'field: one value': { path: (turn) => `/documents?field.unit=U${2 + 2 * turn}` },
  'field: one month': {
    path: (turn) => `/documents?field.end.from=${year(turn)}-03-01&field.end.to=${year(turn)}-03-31`,
  },
  'field: from an amount': { path: (turn) => `/documents?field.rent.from=${rent(turn)}` },
  'field: two conditions': { path: (turn) => `/documents?field.pets=true&field.end.to=${year(turn)}-12-31` },
};
