import type { ApiClient, TestTenant } from '@dpq/testing';

export interface Route {
  /** The same turn asks the same of both tenants. */
  path(turn: number): string;
  /** The admin, unless this names another. */
  caller?(tenant: TestTenant): ApiClient;
}

const year = (turn: number): number => 2025 + (turn % 10);
const rent = (turn: number): number => 300 + ((turn * 37) % 1900);

export const ROUTES: Record<string, Route> = {
  'field: one value': { path: (turn) => `/documents?field.unit=U${2 + 2 * turn}` },
  'field: one month': {
    path: (turn) => `/documents?field.end.from=${year(turn)}-03-01&field.end.to=${year(turn)}-03-31`,
  },
  'field: from an amount': { path: (turn) => `/documents?field.rent.from=${rent(turn)}` },
  'field: two conditions': { path: (turn) => `/documents?field.pets=true&field.end.to=${year(turn)}-12-31` },
};
