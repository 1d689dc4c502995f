import { expect, test } from 'vitest';
import { generateFloor } from '../dungeon/generate';
import { toFloorData } from '../dungeon/to-floor-data';
import { objectLayer, properties, tiledMap, tileLayer } from '../maps/testing/maps';
import { idCompletionsAt, idHoverAt } from './completion';
import { floorSpecFor } from './floor-spec';
import { levelOne, projectOf } from './testing/projects';

const templateWith = (entry) => `switches: {crystal: [red, blue]}
level_overrides:
  1:
    guaranteed_spawns: {monsters: [{type: guard, count: 2}]}
    map:
      rows: ["@a*/gk...X.>"]
      legend:
        "*": {switch: crystal}
        "/": {switch: tap}
        g: {item: gem, grants: big key}
        X: ${entry}
`;

test.each([
  ['{door: {needs: gem >=}}', 'bad-condition', '=', 'Expected a number after >='],
  ['{door: {needs: gem and crystal == green}}', 'bad-state', 'green', 'Its states are "red" and "blue"'],
  ['{door: {while: crystl == blue}}', 'bad-state', 'crystl', 'Did you mean "crystal"?'],
  ['{switch: tap, sets: open}', 'bad-state', 'open', 'It has "off" and "on"'],
  ['{door: {needs: "a or  gemm"}}', 'never-given', 'gemm', 'Did you mean "gem"?'],
  ['{door: {needs: all rat}}', 'never-given', 'rat', 'never met'],
  ['{door: {needs: crystal}}', 'never-given', 'crystal', 'is a switch'],
  ['{door: {while: wheel == on}}', 'never-given', 'wheel', 'never changes'],
  ['{door: {}, needs: gem}', 'map-setting', 'gem', 'goes inside it'],
  ['{door: {needs: $gem}}', 'map-setting', '$gem', 'a map in rows has none'],
  ['[floor, {door: {key_tag: $a}}]', 'map-setting', '$a', 'a map in rows has none'],
  ['{trap: pit, grants: gem}', 'map-setting', 'gem', 'grants belongs beside key, puzzle'],
])('%s is reported where it is wrong', (entry, code, marked, words) => {
  const text = templateWith(entry);
  const found = projectOf({ 'levels.yaml': text }).diagnostics.filter((one) =>
    /condition|state|given|map/.test(one.code),
  );
  expect(found.map(({ code: its, span, message }) => [its, text.slice(span.start, span.end), message])).toEqual([
    [code, marked, expect.stringContaining(words)],
  ]);
});

test('names that are drawn, spawned or granted are given', () => {
  const text = templateWith(`{door: {needs: a and all guard and "big key" and tap == off}}`);
  expect(projectOf({ 'levels.yaml': text }).diagnostics).toEqual([]);
});

function askedAt(ask, entry) {
  const marked = templateWith(entry);
  return ask(projectOf({ 'levels.yaml': marked.replace('‸', '') }), 'levels.yaml', marked.indexOf('‸'));
}

test.each([
  ['{door: {needs: ‸}}', ['gem', '("big key")', 'a', 'k', 'guard', 'crystal', 'tap', 'all', 'not']],
  ['{door: {needs: gem and cr‸', ['crystal']],
  ['{door: {needs: all ‸}}', ['gem', '"big key"', 'a', 'k', 'guard']],
  ['{door: {while: crystal == ‸}}', ['red', 'blue']],
  ['{door: {while: tap ‸}}', ['==', '!=']],
  ['{switch: crystal, sets: ‸}', ['red', 'blue']],
  ['{door: {needs: gem ‸}}', undefined],
])('%s is completed', (entry, offered) => {
  expect(askedAt(idCompletionsAt, entry)?.items.map(({ insertText }) => insertText)).toEqual(offered);
});

test.each(['needs: ‸', 'needs: gem >= 2 and ‸', 'needs: "all ‸"'])('%s offers the names in a map’s fields', (needs) => {
  const chest = { type: 'Chest', x: 32, y: 32, properties: properties({ holds: 'hookshot' }) };
  const legend = `{Walls: wall, Chest: {item: $holds, ${needs}}}`;
  const marked = levelOne(`map: {file: hall.tmj, legend: ${legend}}`);
  const project = projectOf({
    'levels.yaml': marked.replace('‸', ''),
    'hall.tmj': JSON.stringify(tiledMap([tileLayer(), objectLayer([chest])])),
  });
  expect(idCompletionsAt(project, 'levels.yaml', marked.indexOf('‸')).items[0].id).toBe('hookshot');
});

test('hover says what a name or a state is', () => {
  const details = ['g‸em', 'cr‸ystal == red', 'crystal == r‸ed'].map(
    (text) => askedAt(idHoverAt, `{door: {needs: ${text}}}`).detail,
  );
  expect(details).toEqual(['item', 'switch: red, blue', 'initial state of crystal']);
});

const roomsWith = (second: string) =>
  levelOne(`goal: tide == low
progression: {gates: [{switch: tide}]}
special_rooms:
  - type: pump
    map:
      rows: ["##?##", "#.*.#", "#####"]
      switches: {tide: [low, high]}
      legend: {"*": {switch: tide}}
  - type: dock
    map:
      rows: ["##?##", "#.H.#", "#####"]
      legend: {H: {door: {while: tide == high}}}
      ${second}`);

test("a drawn room's switches hold for the other rooms, the gates and the goal of its level", () => {
  const project = projectOf({ 'levels.yaml': roomsWith('') });
  expect(project.diagnostics).toEqual([]);
  const floor = toFloorData(generateFloor(floorSpecFor(project, 'levels.yaml', 1), '1'));
  expect([floor.switches, floor.proof.verdict]).toEqual([{ tide: ['low', 'high'] }, 'completable']);
  expect(floor.doors.filter(({ gate }) => gate !== undefined).map((door) => door.while)).toEqual(
    expect.arrayContaining(['low', 'high'].map((is) => ({ switch: 'tide', is }))),
  );
});

test('two drawn rooms cannot give one switch different states', () => {
  const { diagnostics } = projectOf({ 'levels.yaml': roomsWith('switches: {tide: [high, low]}') });
  expect(diagnostics.map(({ message }) => message)).toEqual([expect.stringContaining('the states "low" and "high"')]);
});
