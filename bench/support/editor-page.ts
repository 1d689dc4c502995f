import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Browser, Page } from '@playwright/test';
import type * as Monaco from 'monaco-editor';
import { CLI, withProject } from './built-app';

declare const monaco: typeof Monaco;

/** Opens the built editor on the files, and waits for its first floor. */
export function withEditor<Result>(
  browser: Browser,
  files: Record<string, string>,
  work: (page: Page, folder: string) => Promise<Result>,
): Promise<Result> {
  return withProject(files, async (folder) => {
    const server = spawn(process.execPath, [CLI, 'edit', join(folder, 'levels.yaml'), '--browser', '--no-open'], {
      env: { ...process.env, PORTCULLIS_DATA_DIR: join(folder, '.data') },
    });
    const ended = once(server, 'exit');
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    try {
      const [url] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
      if (typeof url !== 'string') throw new Error('The editor did not start. Has it been built?');
      await page.goto(url);
      await page.locator('.floor-canvas canvas').first().waitFor();
      return await work(page, folder);
    } finally {
      await page.close();
      server.kill();
      await ended;
    }
  });
}

/** After the first place past `from` that holds `needle`. */
export function placeCursorAfter(page: Page, needle: string, from = ''): Promise<void> {
  return page.evaluate(
    ([wanted, first]) => {
      const editor = monaco.editor.getEditors()[0]!;
      const model = editor.getModel()!;
      const text = model.getValue();
      const position = model.getPositionAt(text.indexOf(wanted, text.indexOf(first)) + wanted.length);
      editor.setPosition(position);
      editor.revealPositionInCenter(position);
      editor.focus();
    },
    [needle, from] as const,
  );
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args?: { name?: string };
}

/** The longest task of the page's main thread during `work`, in milliseconds. A trace sees those under 50 ms too. */
export async function longestTask(browser: Browser, page: Page, work: () => Promise<void>) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === 'RunTask' && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
