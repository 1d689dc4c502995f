// Usage: npm run docs:tables, after changing a schema, a mechanic or a diagnostic code.
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';
import { fromRoot } from './run.js';
import { schemaValidators } from './schema-validator-plugin.ts';

const { module: derived } = await runnerImport<typeof import('./derived-schemas')>(
  fromRoot('scripts/derived-schemas.ts'),
);
for (const [file, parts] of Object.entries(derived.DERIVED_SCHEMAS)) {
  const filepath = fromRoot(file);
  let text = readFileSync(filepath, 'utf8');
  for (const [path, value] of parts) {
    const isCurrent = isDeepStrictEqual(derived.writtenAt(text, path), JSON.parse(JSON.stringify(value)));
    if (!isCurrent) text = applyEdits(text, modify(text, path, value, {}));
  }
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

// The tables are made by the core itself, which needs Vite to compile its schemas.
const { module: tables } = await runnerImport<typeof import('./doc-tables')>(fromRoot('scripts/doc-tables.ts'), {
  plugins: [schemaValidators()],
});
for (const page of tables.GENERATED_PAGES) {
  writeFileSync(fromRoot(page), tables.withGeneratedPart(page, readFileSync(fromRoot(page), 'utf8')));
}
