import { Home } from '@dpq/local-system';
import { temporaryFolder } from '@dpq/testing';
import { expect, test } from '@jest/globals';
import { findEndpoint } from './endpoint.ts';

const DPQ_HOME = temporaryFolder();
new Home({ DPQ_HOME }).writeJson('local.json', {
  uploadUrl: 'http://local-upload',
  adminUrl: 'http://local-admin',
  demo: { apiKey: 'demo' },
  staff: { apiKey: 'staff' },
});

test.each([
  ['upload', {}, 'http://local-upload', 'demo'],
  ['admin', {}, 'http://local-admin', 'staff'],
  ['upload', { DPQ_API_KEY: 'mine' }, 'http://local-upload', 'mine'],
  ['upload', { DPQ_URL: 'https://a.test/', DPQ_API_KEY: 'mine' }, 'https://a.test', 'mine'],
  ['admin', { DPQ_URL: 'https://a.test', DPQ_API_KEY: 'mine' }, 'https://a.test', 'mine'],
  [
    'admin',
    { DPQ_URL: 'https://a.test', DPQ_ADMIN_URL: 'https://b.test', DPQ_ADMIN_API_KEY: 'ours' },
    'https://b.test',
    'ours',
  ],
])('the %s API with %j is at %s with the key %s', (api, variables, baseUrl, token) => {
  expect(findEndpoint(api, { DPQ_HOME, ...variables })).toEqual({ baseUrl, token });
});

test.each([
  [{ DPQ_URL: 'https://a.test' }, 'DPQ_API_KEY must be too'],
  [{ DPQ_URL: 'a.test:8080', DPQ_API_KEY: 'mine' }, 'must start with http'],
  [{ DPQ_URL: 'https://me:secret@a.test', DPQ_API_KEY: 'mine' }, 'must not hold a login'],
  [{ DPQ_API_KEY: 'dpq_…' }, 'characters that no key has'],
  [{ DPQ_HOME: `${DPQ_HOME}/elsewhere` }, 'dpq up'],
])('%j is refused with "%s"', (variables, words) => {
  expect(() => findEndpoint('upload', { DPQ_HOME, ...variables })).toThrow(words);
});
