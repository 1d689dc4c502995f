// The Vite configuration of everything that is built. `electron.vite.config.ts` and `build.ts` both read it.
import { builtinModules } from 'node:module';
import react from '@vitejs/plugin-react';
import type { MainViteConfig } from 'electron-vite';
import type { Plugin, Rolldown, UserConfig } from 'vite';
import { dailySite } from './daily-site-plugin.ts';
import { declarations } from './declarations-plugin.ts';
import { bundledLicences } from './licences-plugin.ts';
import { portableYauzl } from './portable-yauzl-plugin.ts';
import { fromRoot } from './run.js';
import { runtimeCode } from './runtime-plugin.ts';
import { schemaValidators } from './schema-validator-plugin.ts';

const NODE_MODULES = ['electron', /^node:/, ...builtinModules];

// On a busy machine this check blames whichever plugin happened to be waiting.
const checks = { bundlerTimings: false };

/** Everything is bundled, so an installed copy needs no dependencies. */
function nodeTarget(folder: string, entries: Record<string, string>, output: Rolldown.OutputOptions) {
  const input = Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, fromRoot(path)]));
  return {
    plugins: [schemaValidators(), dailySite(), runtimeCode(), bundledLicences()],
    // jsonc-parser's `main` is a UMD file whose `require` calls a bundler cannot follow.
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      target: 'node20',
      outDir: fromRoot(`out/${folder}`),
      emptyOutDir: true,
      externalizeDeps: false,
      rolldownOptions: { input, external: NODE_MODULES, output, checks },
    },
  } satisfies MainViteConfig;
}

// Chunks stay beside their entries, so `import.meta.url` means one folder in all of them.
const ES_OUTPUT = { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } as const;

export const main = () =>
  nodeTarget(
    'main',
    {
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      'sweep-worker': 'electron/sweep/sweep-worker.ts',
      'export-worker': 'electron/export/export-worker.ts',
      'floor-worker': 'electron/export/floor-worker.ts',
      'verify-worker': 'electron/export/verify-worker.ts',
    },
    { ...ES_OUTPUT, postBanner: (chunk) => (chunk.isEntry && chunk.name === 'cli' ? '#!/usr/bin/env node' : '') },
  );

// A sandboxed preload must be CommonJS.
export const preload = () =>
  nodeTarget('preload', { preload: 'electron/preload.ts' }, { format: 'cjs', entryFileNames: '[name].cjs' });

export function bench() {
  const target = nodeTarget('bench', { main: 'bench/main.ts' }, ES_OUTPUT);
  // These read files beside their own code, so they cannot be bundled.
  target.build.rolldownOptions.external = [...NODE_MODULES, '@playwright/test', 'quickjs-emscripten'];
  return target;
}

// With the library in parts, this lets a game's bundler drop those that the game does not use.
const withoutSideEffects: Plugin = {
  name: 'without-side-effects',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "module", "sideEffects": false }\n' });
  },
};

/** It imports no package, so Node and every browser bundler take it as it is. */
export const library = (): UserConfig => ({
  plugins: [schemaValidators(), declarations(), portableYauzl, withoutSideEffects, bundledLicences()],
  build: {
    target: 'es2023',
    outDir: fromRoot('out/library'),
    emptyOutDir: true,
    minify: false,
    reportCompressedSize: false,
    lib: {
      entry: {
        index: fromRoot('shared/index.ts'),
        boards: fromRoot('shared/library/generate-board.ts'),
        bundles: fromRoot('shared/library/read-bundle.ts'),
        maps: fromRoot('shared/library/tiled-map-of.ts'),
        places: fromRoot('shared/library/place-of.ts'),
        play: fromRoot('shared/floor/rules/step.ts'),
        proofs: fromRoot('shared/library/prove-floor.ts'),
        projects: fromRoot('shared/library/load-project.ts'),
        puzzles: fromRoot('shared/library/start-puzzles.ts'),
      },
      formats: ['es'],
    },
    rolldownOptions: { checks },
  },
});

export const renderer = (): UserConfig => ({
  root: fromRoot('renderer'),
  base: './',
  plugins: [schemaValidators(), bundledLicences(), react()],
  // The dev server's own scan misses what only workers and compiled schemas import, and would reload on finding it.
  optimizeDeps: {
    entries: ['index.html', '**/*-worker.ts'],
    include: ['ajv/dist/runtime/equal.js', 'ajv/dist/runtime/ucs2length.js'],
  },
  worker: { format: 'es', plugins: () => [schemaValidators(), bundledLicences()], rolldownOptions: { checks } },
  build: {
    outDir: fromRoot('out/renderer'),
    emptyOutDir: true,
    minify: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
    assetsInlineLimit: 0,
    rolldownOptions: { input: fromRoot('renderer/index.html'), checks },
  },
});
