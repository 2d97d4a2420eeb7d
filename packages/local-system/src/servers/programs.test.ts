import { expect, test } from '@jest/globals';
import { daemonProgram, installCommands, PROGRAMS, requireProgram } from './programs.ts';

test.each([
  ['linux', true, 'apt-get update; apt-get install -y --no-install-recommends postgresql clamav-daemon'],
  [
    'linux',
    false,
    'sudo apt-get update; sudo apt-get install -y --no-install-recommends postgresql clamav-daemon',
  ],
  ['darwin', false, 'brew install postgresql@17 clamav'],
])('on %s with root=%s the programs are installed by: %s', (platform, root, expected) => {
  const commands = installCommands([PROGRAMS.postgres, PROGRAMS.clamd], { platform, root });
  expect(commands.map((command) => command.join(' ')).join('; ')).toBe(expected);
});

test('a missing program is reported with the command that installs it', () => {
  expect(() => requireProgram(daemonProgram('dpq-absent'))).toThrow(
    /Missing: dpq-absent.* install .*dpq-absent$/,
  );
});
