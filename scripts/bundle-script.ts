import { build, type BuildEnvironmentOptions, type Rolldown } from 'vite';
import { bundledLicences } from './licences-plugin.ts';
import { fromRoot } from './run.js';
import { schemaValidators } from './schema-validator-plugin.ts';

/** One script that imports nothing, sets the variable `name` to the entry's exports, and ends with its licences. */
export async function bundleScript(entry: string, name: string, options: BuildEnvironmentOptions) {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot(''),
    plugins: [schemaValidators(), bundledLicences()],
    build: { ...options, write: false, lib: { entry: fromRoot(entry), formats: ['iife'], name } },
  })) as [Rolldown.RolldownOutput];
  const assets = (ending: string) =>
    output.flatMap((file) =>
      file.type === 'asset' && file.fileName.endsWith(ending) ? [Buffer.from(file.source).toString()] : [],
    );
  const licences = assets('.txt').map((text) => `/* ${text.replaceAll('\r', '')}*/\n`);
  return { script: output[0].code + licences.join(''), style: assets('.css').join('') };
}
