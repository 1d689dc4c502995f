import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { projectOf } from '../shared/project/testing/projects';
import { DERIVED_SCHEMAS, writtenAt } from './derived-schemas.ts';
import { GENERATED_PAGES, withGeneratedPart } from './doc-tables.ts';

const read = (page) => readFileSync(new URL(`../${page}`, import.meta.url), 'utf8');

test.each(GENERATED_PAGES)('%s is current: if not, run `npm run docs:tables`', (page) => {
  expect(read(page)).toBe(withGeneratedPart(page, read(page)));
});

test.each(Object.entries(DERIVED_SCHEMAS))('%s is current: if not, run `npm run docs:tables`', (file, parts) => {
  expect(parts.map(([path]) => [path, writtenAt(read(file), path)])).toEqual(parts);
});

test('the template that opens the manual has nothing wrong with it', () => {
  const [, template] = /```yaml\n([^]*?)```/.exec(read('docs/level-templates.md'));
  expect(projectOf({ 'levels.yaml': template })).toMatchObject({
    templates: [{ levels: [{ level: 1 }, { level: 2 }] }],
    diagnostics: [],
  });
});
