import { expect, test } from '@jest/globals';
import { addressGuard } from './address-guard.ts';

// These only classify text. Nothing connects to any of them.

test.each([
  ...['0.0.0.0', '127.0.0.1', '127.9.9.9', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1'],
  ...['169.254.0.1', '100.64.0.1', '224.0.0.1', '255.255.255.255', '192.0.0.8', '198.18.0.1', '203.0.113.7'],
  ...[
    '::',
    '::1',
    '::7f00:1',
    '2001::1',
    '4000::1',
    'fe80::1',
    'fd00::1',
    'ff02::1',
    '::ffff:127.0.0.1',
    '::ffff:a00:1',
    '64:ff9b::7f00:1',
    '2002:7f00:1::',
  ],
])('%s is refused', (address) => {
  expect(addressGuard([])(address)).toBe(false);
});

test.each(['11.0.0.1', '172.32.0.1', '2a00::1'])('%s is allowed', (address) => {
  expect(addressGuard([])(address)).toBe(true);
});

test("the operator's networks are allowed, and no others with them", () => {
  const mayReach = addressGuard(['10.1.0.0/16', 'fd00:1::/32']);
  expect(['10.1.2.3', 'fd00:1::5', '10.2.0.1', '127.0.0.1'].map(mayReach)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
