import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../documents/edit/edits';
import { sourceFiles } from '../../documents/testing/source-file';
import { tmx, TMX_WALLS } from '../../maps/testing/maps';
import { sourceOf } from '../../sources/source';
import { floorSpecFor } from '../floor-spec';
import { judgeLevel, withVerdicts } from '../level-verdicts';
import { levelOne, projectOf, puzzlesJson } from '../testing/projects';
import { bestRepairs, levelRepairs, quickRepair } from './level-repairs';
import { safePlacesOn } from './safe-places';

const requestFor = (text, others = {}, seed = '1') => ({
  files: sourceFiles({ 'levels.yaml': text, ...others }),
  templatePath: 'levels.yaml',
  level: 1,
  seed,
});
const repairsFor = (...given: Parameters<typeof requestFor>) => bestRepairs([...levelRepairs(requestFor(...given))]);
const specOf = (text, others = {}) => floorSpecFor(projectOf({ 'levels.yaml': text, ...others }), 'levels.yaml', 1);
const painted = (row, legend = '') =>
  levelOne(
    `map:\n  rows: |\n    #########\n    #...#...#\n    ${row}\n    #########${legend && `\n  legend: { ${legend} }`}`,
  );
const mendedTexts = (text) => repairsFor(text).map(({ edits }) => applyEdits(text, edits!));

describe('on a painted map', () => {
  test('each repair changes the rows and nothing else', () => {
    const text = painted('#@..A.a>#');
    const keyed = (one) => one.replace('#...#...#', '#..a#...#');
    expect(mendedTexts(text)).toEqual([keyed(painted('#@..A..>#')), keyed(text), painted('#@..+.a>#')]);
  });

  test.each([
    ['a one-way door', 'D: { door: { one_way: e } }', 'Make the door at 4,2 two-way.'],
    ['a ledge', 'D: { enter: [e], leave: [e] }', 'Make the ledge at 4,2 two-way.'],
    ['a missing lever', 'D: { door: { lever: wheel } }', 'Add a wheel at 3,1'],
  ])('%s is mended in the legend', (name, legend, words) => {
    const text = painted(name === 'a missing lever' ? '#@..D..>#' : '#@>.D...#', legend);
    expect(repairsFor(text)[0]!.summary).toContain(words);
    const texts = mendedTexts(text);
    expect(texts.length).toBeGreaterThan(1);
    for (const one of texts) expect(judgeLevel(specOf(one), '1')!.verdict).toBe('completable');
  });

  test('a key is moved from one area of a world to another', () => {
    const text = levelOne(
      `map:\n  areas:\n    cellar: { rows: ["Oa>"] }\n    hall: { rows: ["@.AO"] }\n  legend:\n    O: { link: stair }`,
    );
    const [first] = repairsFor(text);
    expect(first!.summary).toBe('Move the "a" key at 1,0 in cellar to 1,0 in hall, before the door at 2,0 in hall.');
    expect(applyEdits(text, first!.edits!)).toBe(text.replace('Oa>', 'O.>').replace('@.AO', '@aAO'));
  });

  test('the warning has a quick fix, for just the text that it was planned on', () => {
    const text = painted('#@..A.a>#');
    const verdict = { ...judgeLevel(specOf(text), '1')!, repair: quickRepair(requestFor(text)) };
    const fixIn = (now) =>
      withVerdicts(projectOf({ 'levels.yaml': now }), () => verdict).diagnostics.find(
        ({ code }) => code === 'not-completable',
      )!.fix;
    expect(applyEdits(text, fixIn(text)!.edits)).toBe(mendedTexts(text)[0]);
    expect(fixIn(text)!.guess).toBe(true);
    expect(fixIn(`# A note\n${text}`)).toBeUndefined();
  });

  test('a key is safe anywhere before its lock, and the start has no safe places to show', () => {
    const spec = specOf(painted('#@..A.a>#'));
    const runs = [1, 2].map((y) => ({ x: 1, y, width: 3, height: 1 }));
    expect(safePlacesOn(spec, '1', { x: 6, y: 2 })).toEqual({ name: 'the "a" key', runs });
    expect(safePlacesOn(spec, '1', { x: 1, y: 2 })).toBeUndefined();
  });

  test('a completable floor gets none', () => expect(repairsFor(painted('#@a.A..>#'))).toEqual([]));
});

describe('on a generated level', () => {
  const SMALL = 'parameters: { map_width: 40, map_height: 24, max_rooms: 6 }';
  function lostSeedOf(text, others = {}) {
    const source = sourceOf(specOf(text, others));
    return Array.from({ length: 50 }, (_, k) => String(k + 1)).find((seed) => source(seed).verdict !== 'completable');
  }

  test('the setting at fault is changed, and a sweep confirms it', () => {
    const text = levelOne(`${SMALL}\ndoor_rules: { spawn_ratio: 1, locked: { chance: 0.5, key_placement: anywhere } }`);
    const [first, second] = repairsFor(text, {}, lostSeedOf(text));
    expect(first!.summary).toBe('Put each key before its lock.');
    expect(first!.note).toMatch(
      /^Sets door_rules.locked.key_placement to reachable. 200 of the first 200 seeds .* up from 1?\d\d.$/,
    );
    expect(first!.marks.map(({ kind }) => kind)).toContain('move-thing');
    expect(applyEdits(text, first!.edits!)).toBe(text.replace('anywhere', 'reachable'));
    expect(second!.summary).toBe('Lock no doors by chance.');
  });

  test('a setting that levels share through an anchor says so', () => {
    const text = `${levelOne(`${SMALL}\ndoor_rules: &doors { spawn_ratio: 1, locked: { chance: 1, key_placement: none } }`)}  2: { door_rules: *doors }\n`;
    expect(repairsFor(text)[0]!.note).toContain('The other users of &doors change too.');
  });

  test('a puzzle that can fail for good stops sealing doors', () => {
    const others = {
      'puzzles.json': puzzlesJson({ id: 'sundial' }, { id: 'sphinx', maxAttempts: 1, canReset: false }),
    };
    const text = levelOne(`${SMALL}\ndoor_rules: { spawn_ratio: 1, puzzle: { chance: 0.5, ids: [sundial, sphinx] } }`);
    expect(repairsFor(text, others, lostSeedOf(text, others))[0]!.note).toContain(
      'Sets door_rules.puzzle.ids to [sundial].',
    );
  });
});

test('a Tiled map is left alone, and the repair says which object goes where', () => {
  const object = (id, name, x, y) =>
    `<object id="${id}" name="${name}" x="${16 * x}" y="${16 * y}" width="16" height="16"/>`;
  const map = tmx(
    `${TMX_WALLS}<objectgroup name="Things">${object(6, 'Gate', 3, 2)}${object(7, 'Key', 5, 1)}</objectgroup>`,
  );
  const legend = '{ Walls: wall, Gate: { door: { key_tag: gold } }, Key: { key: gold } }';
  const text = levelOne(`map: { file: keep.tmx, start: [1, 1], stairs: [5, 3], legend: ${legend} }`);
  const [first] = repairsFor(text, { 'keep.tmx': map });
  expect(first).toMatchObject({
    summary: 'Move the gold key at 5,1 to 2,1, before the door at 3,2.',
    note: 'Make this change in keep.tmx. The object "Key" (ID 7) goes on the tile that begins at pixel 32,16.',
  });
  expect(first!.edits).toBeUndefined();
});
