// Specs drive the built editor on real files in a temporary folder: in Chromium, or with PORTCULLIS_E2E=electron in
// the desktop app. Any uncaught error in the page, or breach of its security policy, fails the test.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { runInBrowser, runInElectron, STEADY_PROJECT, type Launch, type RunningEditor } from './editor-shells';

export { expect };

export const IN_ELECTRON = process.env.PORTCULLIS_E2E === 'electron';

export interface EditorOptions {
  /** The whole project, by path. By default, the campaign in `STEADY_PROJECT`. */
  files?: Record<string, string | Buffer>;
  /** The file to name at launch. */
  file?: string;
  /** Uncaught errors that the test provokes on purpose. */
  expectedErrors?: RegExp;
}

export interface Editor {
  /** The current page: `restart` gives a new one. */
  readonly page: Page;
  folder: string;
  read: (path: string) => string;
  /** Changes a file behind the editor's back. */
  write: (path: string, content: string | Buffer) => void;
  /** Runs an action that hands the user a file, by download or save dialog, and gives that file's path. */
  download: (action: () => Promise<unknown>) => Promise<string>;
  /** All that the editor has stored in the user's data folder, as one text without spaces, to wait on. */
  personalData: () => string;
  /** Ends the process with no chance to tidy up. */
  kill: () => Promise<void>;
  /** Kills the editor if it runs, and starts it on the same project and user data, in a new page. */
  restart: () => Promise<Page>;
}

/** The files of a project, without its subfolders. */
export function projectIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => /\.(yaml|json)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function readAll(folder: string): string {
  const stored = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  return stored
    .map((name) => {
      try {
        return readFileSync(join(folder, name), 'utf8');
      } catch {
        // It was removed after the listing.
        return '';
      }
    })
    .join('');
}

interface Fixtures {
  runEditor: (launch: Launch) => Promise<RunningEditor>;
  openEditor: (options?: EditorOptions) => Promise<Editor>;
}

export const test = base.extend<Fixtures>({
  // Asking for `context` would start a browser, which the desktop run has no use for.
  runEditor: IN_ELECTRON
    ? ({ viewport }, provide) => provide((launch) => runInElectron(launch, viewport))
    : ({ context }, provide) => provide((launch) => runInBrowser(launch, context)),

  openEditor: async ({ runEditor }, provide) => {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'portcullis é ')));
    const started: RunningEditor[] = [];
    const faults: string[] = [];

    await provide(async ({ files = projectIn(STEADY_PROJECT), file = '', expectedErrors } = {}) => {
      const home = mkdtempSync(join(scratch, 'editor-'));
      const [folder, dataFolder] = [join(home, 'game'), join(home, 'data')];
      const write = (path: string, content: string | Buffer) => {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), content);
      };
      [folder, dataFolder].forEach((path) => mkdirSync(path));
      for (const [path, content] of Object.entries(files)) write(path, content);

      const watch = (page: Page) => {
        page.on(
          'pageerror',
          (error) => expectedErrors?.test(error.message) || faults.push(error.stack || error.message),
        );
        page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
      };
      const start = async () => {
        started.push(await runEditor({ path: join(folder, file), dataFolder, watch }));
        return started.at(-1)!;
      };
      let running = await start();
      return {
        get page() {
          return running.page;
        },
        folder,
        read: (path) => readFileSync(join(folder, path), 'utf8'),
        write,
        download: (action) => running.download(action, mkdtempSync(join(home, 'download-'))),
        personalData: () => readAll(dataFolder).replaceAll(/\s/g, ''),
        kill: () => running.kill(),
        async restart() {
          await running.kill();
          if (!IN_ELECTRON) await running.page.close();
          running = await start();
          return running.page;
        },
      };
    });

    await Promise.all(started.map((running) => running.kill()));
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    expect(faults, 'errors in the page').toEqual([]);
  },
});
