import type { ApiClient, TestTenant } from '@dpq/testing';
import { type Colleagues, colleaguesOf } from './members.ts';

export interface Route {
  /** The same turn asks the same of both tenants. */
  path(turn: number): string;
  /** The admin, unless this names another. */
  caller?(tenant: TestTenant): ApiClient;
}

const year = (turn: number): number => 2025 + (turn % 10);
const rent = (turn: number): number => 300 + ((turn * 37) % 1900);

const firstPageOf = (name: keyof Colleagues): Route => ({
  path: () => '/documents?series=true',
  caller: (tenant) => colleaguesOf(tenant)[name],
});

export const ROUTES: Record<string, Route> = {
  'member: a tenth, by group and folder': firstPageOf('inDepartment'),
  'member: one small folder': firstPageOf('inProject'),
  'member: a few single grants': firstPageOf('grantee'),
  'field: one value': { path: (turn) => `/documents?field.unit=U${2 + 2 * turn}` },
  'field: one month': {
    path: (turn) => `/documents?field.end.from=${year(turn)}-03-01&field.end.to=${year(turn)}-03-31`,
  },
  'field: from an amount': { path: (turn) => `/documents?field.rent.from=${rent(turn)}` },
  'field: two conditions': { path: (turn) => `/documents?field.pets=true&field.end.to=${year(turn)}-12-31` },
};
