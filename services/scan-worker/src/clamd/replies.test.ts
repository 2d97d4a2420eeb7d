import { expect, test } from '@jest/globals';
import { parseScanReply, parseVersionReply } from './replies.ts';

test.each([
  ['stream: OK\0', { verdict: 'clean' }],
  ['stream: Win.Trojan.LOKI FOUND\0', { verdict: 'infected', signature: 'Win.Trojan.LOKI' }],
  [
    'stream: Heuristics.Phishing.Email FOUND\0',
    { verdict: 'infected', signature: 'Heuristics.Phishing.Email' },
  ],
  ['stream: Heuristics.Encrypted.Zip FOUND\0', { verdict: 'incomplete', cause: 'encrypted', what: 'Zip' }],
  [
    'stream: Heuristics.Limits.Exceeded.MaxRecursion FOUND\0',
    { verdict: 'incomplete', cause: 'limit', what: 'MaxRecursion' },
  ],
  [
    'INSTREAM size limit exceeded. ERROR\0',
    { verdict: 'incomplete', cause: 'limit', what: 'StreamMaxLength' },
  ],
])('the reply %j means %j', (reply, result) => {
  expect(parseScanReply(reply)).toEqual(result);
});

test.each([
  '',
  'stream: OK',
  'stream: X.LOKI FO',
  'stream: OK\0more',
  'UNKNOWN COMMAND\0',
  "stream: Can't allocate memory ERROR\0",
])('the reply %j is no verdict, and the scan is retried', (reply) => {
  expect(() => parseScanReply(reply)).toThrow(expect.objectContaining({ type: 'TRANSIENT' }));
});

test('only a version with a database number has official signatures', () => {
  expect(parseVersionReply('ClamAV 1.4.6\0')).toMatchObject({
    engine: 'ClamAV 1.4.6',
    officialSignatures: false,
  });
  expect(parseVersionReply('ClamAV 1.4.6/27500/Tue Dec 22 09:15:00 2026\0')).toEqual({
    engine: 'ClamAV 1.4.6',
    officialSignatures: true,
    signaturesVersion: 27500,
    signaturesBuiltAt: '2026-12-22T09:15:00.000Z',
  });
});
