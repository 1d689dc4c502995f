import type { Command } from 'commander';
import { describeBundle } from '../../../shared/bundle/summary';
import type { Verification } from '../../../shared/bundle/verify';
import { counted } from '../../../shared/documents/wording';
import { InputError } from '../../../shared/input-error';
import { verifyBundleAt } from '../../export/verify-bundle';
import { codeOf, reasonFor } from '../../files/file-errors';
import { UsageError } from '../../terminal/exit-status';
import { compileLess } from '../compile-less';
import { exampleHelp } from '../options';
import { print } from '../../terminal/output';

async function verifyPlace(place: string): Promise<Verification> {
  try {
    return await verifyBundleAt(place);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`);
    if (!codeOf(error)) throw error;
    throw new UsageError(
      `Cannot read ${place}: ${codeOf(error) === 'ENOENT' ? 'there is no such file or folder' : reasonFor(error)}.`,
    );
  }
}

async function verify(place: string): Promise<void> {
  compileLess();
  const { manifest, problems } = await verifyPlace(place);
  for (const problem of problems) await print(`${problem}\n`);
  if (problems.length > 0) throw new InputError(`${place} has ${counted(problems.length, 'problem')}.`);
  await print(`${place} is sound: ${describeBundle(manifest)}.\n`);
}

export function register(program: Command): void {
  program
    .command('verify')
    .description("Check a bundle's hashes, schemas, proofs and boards.")
    .argument('<bundle>', 'a .zip file or a folder that export wrote')
    .addHelpText('after', exampleHelp('verify game.zip'))
    .action(verify);
}
