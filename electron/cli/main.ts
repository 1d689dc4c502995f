import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../../shared/input-error';
import { EXIT_BAD_INPUT, EXIT_WRONG_CALL, UsageError } from '../terminal/exit-status';
import { guardOutput, harmless } from '../terminal/output';

const commandFiles = import.meta.glob<{ register: (program: Command) => void }>([
  './commands/*.ts',
  '!./commands/*.test.ts',
]);

/** Loading code is most of a small command's time. Only help, and `edit`, which suggests commands, need them all. */
function commandsFor([first = '']: string[]) {
  if (first === '-V' || first === '--version') return [];
  const named = first === 'edit' ? undefined : commandFiles[`./commands/${first}.ts`];
  return named ? [named] : Object.values(commandFiles);
}

const sentence = (phrase: string) => phrase.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, '.');

guardOutput();
const program = new Command('portcullis')
  .description('Tune door rules, preview seeds, validate puzzles and export bundles.')
  .version(version, '-V, --version', 'print the version number')
  .helpOption('-h, --help', 'show this help')
  .helpCommand('help [command]', "show a command's options and an example")
  // Here, since Commander first adds an option's choices and default to its description.
  .configureHelp({ styleDescriptionText: sentence })
  .showHelpAfterError('Add --help to see the options and an example.')
  .configureOutput({ outputError: (message, write) => write(harmless(message)) })
  .hook('preAction', async (_program, command) => {
    if (command.opts().out !== undefined) await (await import('./guard-out')).refuseToReplaceSource(command);
  })
  .exitOverride();
for (const { register } of await Promise.all(commandsFor(process.argv.slice(2)).map((load) => load())))
  register(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  } else {
    const expected = error instanceof InputError || error instanceof UsageError;
    console.error(`portcullis: ${expected ? '' : 'unexpected failure: '}${messageOf(error)}`);
    if (process.env.PORTCULLIS_DEBUG) console.error(error);
    process.exitCode = error instanceof UsageError ? EXIT_WRONG_CALL : EXIT_BAD_INPUT;
  }
}
