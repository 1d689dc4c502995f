import type { Command } from 'commander';
import { chooseProject } from '../../host/choose-project';
import { userDataFolder } from '../../host/records';
import { launchBrowser, type BrowserOptions } from '../../launch/launch-browser';
import { exampleHelp, wholeNumber } from '../options';

export function register(program: Command): void {
  program
    .command('edit', { isDefault: true })
    .description('open the editor (the default command)')
    .argument('[path]', 'a project folder or one file in it; by default the last project, or a copy of the sample')
    .option('--browser', 'serve the editor to a browser on this machine, and print its address')
    .option('--port <n>', 'the port for browser mode; 0 picks a free one', wholeNumber(0, 65_535), 0)
    .option('--no-open', 'in browser mode, do not start the browser')
    .addHelpText('after', exampleHelp('edit game/levels.yaml', 'edit game --browser --no-open'))
    .action(async (path: string | undefined, options: BrowserOptions) => {
      const dataFolder = userDataFolder();
      await launchBrowser(await chooseProject(path, dataFolder), dataFolder, options);
    });
}
