import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';
import { madeModule } from './made-module.ts';
import { fromRoot } from './run.js';

const bundle = (entry: string, minify: boolean) => bundleScript(entry, 'portcullis', { minify });

async function buildPage(): Promise<string> {
  const { script, style } = await bundle('renderer/daily/main.ts', true);
  const hash = createHash('sha256').update(script).digest('base64');
  return readFileSync(fromRoot('renderer/daily/index.html'), 'utf8')
    .replace('%HASH%', hash)
    .replace('<style></style>', () => `<style>${style}</style>`)
    .replace('<script></script>', () => `<script>${script}</script>`);
}

/** Gives the exporter the daily site's page and Worker as text, built from the same core as everything else. */
export const dailySite = (): Plugin =>
  madeModule('daily-site', async () => {
    const [page, { script: worker }] = await Promise.all([
      buildPage(),
      bundle('electron/export/daily-worker.ts', false),
    ]);
    return { page, worker };
  });
