import type { SourceFile } from '../../documents/types';
import { analyseProject } from '../../project/analyse-project';

export const entry = (id: string, rest: object = {}) => ({
  id,
  name: `The ${id}`,
  description: '',
  type: 'Logic',
  ...rest,
});

export const fileOf = (text: string): SourceFile => ({ path: 'puzzles.json', text, encoding: 'utf-8' });

export const textOf = (...puzzles: unknown[]): string => JSON.stringify({ puzzles }, null, 2);

export function analyse(text: string, ...beside: SourceFile[]) {
  const project = analyseProject([fileOf(text), ...beside]);
  return {
    project,
    definitions: project.puzzleFiles[0]?.puzzles.map(({ definition }) => definition) ?? [],
    problems: project.diagnostics.filter(({ severity }) => severity !== 'info'),
  };
}
