// Usage: npm run docs:tables, after changing a schema or a diagnostic code.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { schemaValidators } from './schema-validator-plugin.js';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// The tables are made by the core itself, whose TypeScript plain Node cannot load.
const { module: tables } = await runnerImport(fromRoot('scripts/doc-tables.js'), { plugins: [schemaValidators()] });
for (const page of tables.GENERATED_PAGES) {
  writeFileSync(fromRoot(page), tables.withGeneratedPart(page, readFileSync(fromRoot(page), 'utf8')));
}
