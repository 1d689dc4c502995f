import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './command-helpers';
import { ROOT } from './editor-shells';

const COMMANDS = readdirSync(join(ROOT, 'electron/cli/commands')).flatMap(
  (file) => /^(\w+)\.ts$/.exec(file)?.[1] ?? [],
);

/** What stands beside each command, argument and option, with its wrapped lines joined. */
const descriptionsIn = (help: string) =>
  [...help.replaceAll(/\n {3,}/g, ' ').matchAll(/^ {2}\S.*? {2,}(.*)$/gm)].map(([, text]) => text);

test('every help is written in sentences, and every command has an example', ({ scratch }) => {
  for (const command of [[], ...COMMANDS.map((name) => [name])]) {
    const { status, stdout } = scratch.portcullis([...command, '--help']);
    const descriptions = descriptionsIn(stdout);
    expect([status, descriptions.length > 1]).toEqual([0, true]);
    for (const text of descriptions) expect(text).toMatch(/^[A-Z\d].*[^.]\.$/);
    for (const name of command) expect(stdout).toMatch(new RegExp(`Examples?:\\n  portcullis ${name} `));
  }
});
