import { expect, test } from 'vitest';
import { adoptLoginPath } from './login-path';

const shell = async () => '/opt/homebrew/bin:/usr/bin';

test.skipIf(process.platform === 'win32').each([
  ['the Finder', {}, '/opt/homebrew/bin:/usr/bin:/bin'],
  ['a terminal', { TERM: 'xterm' }, '/usr/bin:/bin'],
])('the PATH of an app that %s starts', async (_starter, given, expected) => {
  const env = { PATH: '/usr/bin:/bin', ...given };
  await adoptLoginPath(env, shell);
  expect(env.PATH).toBe(expected);
});
