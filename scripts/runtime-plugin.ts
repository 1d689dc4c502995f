import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';

const MODULE = 'virtual:runtime-code';

/** Gives the exporter the code of a bundle's `runtime.js` as text, built from the same core as everything else. */
export function runtimeCode(): Plugin {
  return {
    name: 'runtime-code',
    resolveId: (source) => (source === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { script } = await bundleScript('shared/runtime/runtime.ts', 'code', {
        target: 'es2022',
        minify: true,
        // A module that gives it nothing is left out whole, as are the parsers and schemas behind that module.
        rolldownOptions: { treeshake: { moduleSideEffects: false }, checks: { bundlerTimings: false } },
      });
      return `export default ${JSON.stringify(script)};`;
    },
  };
}
