import { expect, test } from 'vitest';
import { analyseProject } from './analyse-project';

function idleIn(...maps: string[]): string[] {
  const text = `level_overrides:\n${maps.map((map, k) => `  ${k + 1}:\n    map: { ${map} }\n`).join('')}`;
  const { diagnostics } = analyseProject([{ path: 'levels.yaml', text, encoding: 'utf-8' }]);
  return diagnostics.flatMap(({ message }) => /^Nothing on the map is called "(.)"\.$/.exec(message)?.[1] ?? []);
}

const FIRST = 'rows: ["@1>"], legend: &all { "1": floor, "%": floor, "~": floor }';

test.each([
  ['one text map', [FIRST], ['%', '~']],
  ['an alias', [FIRST, 'rows: ["@%>"], legend: *all'], ['~']],
  ['a merge', [FIRST, 'rows: ["@~>"], legend: { <<: *all, "=": wall }'], ['%', '=']],
  ['a map that cannot be read', [FIRST, 'file: gone.tmx, legend: *all'], []],
])('an entry that no map uses is reported once, with %s', (_title, maps, idle) => {
  expect(idleIn(...maps).sort()).toEqual(idle);
});
