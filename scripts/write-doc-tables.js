// Usage: npm run docs:tables, after changing a schema or a diagnostic code.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { fromRoot } from './run.js';
import { schemaValidators } from './schema-validator-plugin.js';

// The tables are made by the core itself, whose TypeScript plain Node cannot load.
const { module: tables } = await runnerImport(fromRoot('scripts/doc-tables.js'), { plugins: [schemaValidators()] });
for (const page of tables.GENERATED_PAGES) {
  writeFileSync(fromRoot(page), tables.withGeneratedPart(page, readFileSync(fromRoot(page), 'utf8')));
}
