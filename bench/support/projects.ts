import { readFileSync } from 'node:fs';
import { analyseProject } from '../../shared/project/analyse-project';
import { fromRoot } from './built-app';

export type Texts = Record<string, string>;

export const sampleTexts = (): Texts =>
  Object.fromEntries(
    ['levels.yaml', 'entities.yaml', 'puzzles.json'].map((name) => [
      name,
      readFileSync(fromRoot(`config/${name}`), 'utf8'),
    ]),
  );

export const projectOf = (texts: Texts) =>
  analyseProject(Object.entries(texts).map(([path, text]) => ({ path, text, encoding: 'utf-8' })));
