import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';
import { madeModule } from './made-module.ts';

/** Gives the exporter the code of a bundle's `runtime.js` as text, built from the same core as everything else. */
export const runtimeCode = (): Plugin =>
  madeModule('runtime-code', async () => {
    const { script } = await bundleScript('shared/runtime/runtime.ts', 'code', {
      target: 'es2022',
      minify: true,
      // A module that gives it nothing is left out whole, as are the parsers and schemas behind that module.
      rolldownOptions: { treeshake: { moduleSideEffects: false }, checks: { bundlerTimings: false } },
    });
    return script;
  });
