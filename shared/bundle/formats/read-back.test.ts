import { describe, expect, test } from 'vitest';
import { proveFloor } from '../../floor/prove-floor';
import { readFloor } from '../../floor/read-floor';
import { tangledFloor } from '../../floor/testing/random-floors';
import { builtInTileClass } from '../../maps/legend/vocabulary';
import { readingOf } from '../../maps/testing/maps';
import { Atlas } from '../../picture/floor/atlas';
import { looksFrom } from '../../picture/floor/looks';
import { TERRAIN_TILES } from '../../picture/floor/terrain';
import { FORMATS } from './formats';
import { MapSheet } from './map-sheet';

const atlas = new Atlas(looksFrom());
const verdictOf = (plan) => proveFloor(plan, []).proof.verdict;

/** Entities are grouped by layer in a map, so their order and their numbers may change. */
const gist = ({ tiles, doors, entities, links = [], start, stairsDown, carriedIn, diagonal, ...rest }) => ({
  tiles,
  start,
  stairsDown,
  carriedIn,
  diagonal,
  level: rest.level,
  seed: rest.seed,
  doors: doors.map(({ connection: _connection, origin: _origin, ...door }) => door),
  entities: entities.map(({ kind, type, x, y, grants }) => String([kind, type, x, y, grants])).sort(),
  links: links.filter(({ from, to }) => from.x !== to.x || from.y !== to.y),
});

describe.each([...FORMATS].filter(([, format]) => format.readProperties))('a .%s export', (name, format) => {
  function readBack(plan) {
    const sheet = new MapSheet({ ...plan, proof: { verdict: 'at-risk' } }, atlas, 'tiles.png');
    return readingOf({ [`a.${name}`]: new TextDecoder().decode(format.write(sheet)) });
  }

  test('of any floor reads back to the same tiles, rules and verdict', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const plan = readFloor(tangledFloor(seed));
      const { map, problems } = readBack(plan);
      expect([problems, gist(map.plan), verdictOf(map.plan)], `seed ${seed}`).toEqual([
        [],
        gist(plan),
        verdictOf(plan),
      ]);
      verdicts.add(verdictOf(plan));
    }
    expect(verdicts.size).toBe(3);
  });

  test('reads back whole, with terrain, rooms and any text', () => {
    const plan = readFloor({
      level: 3,
      seed: 'a <"moat"> & \\ é\n',
      tiles: ['#########', '#......##', '#.......#', '#########'],
      terrain: ['#########', '#~~....,#', '#.......#', '#########'],
      terrainTypes: { '~': 'shallows', ',': 'chasm' },
      diagonal: true,
      rooms: [{ x: 1, y: 1, width: 2, height: 2, special: 'porch' }],
      doors: [
        { x: 3, y: 1, height: 2, style: 'iron_door', keyTag: 'small', consumesKey: true, searchDc: 0, oneWay: 'e' },
        { x: 5, y: 2, puzzleId: 'dial', leverId: 'wheel', shortcut: 'w' },
      ],
      entities: [
        { kind: 'key', type: 'small', x: 2, y: 1 },
        { kind: 'puzzle', type: 'dial', grants: 'small', x: 4, y: 1 },
        { kind: 'lever', type: 'wheel', x: 4, y: 2 },
      ],
      links: [{ from: { x: 6, y: 1 }, to: { x: 1, y: 2 } }],
      start: { x: 1, y: 1 },
      stairsDown: { x: 7, y: 2 },
      carriedIn: { small: 2 },
    });
    const { map, problems } = readBack(plan);
    expect({ map, problems }).toEqual({ map: { plan, doorways: [] }, problems: [] });
  });
});

test('the reader knows which built-in tiles are floor', () => {
  const classes = [...TERRAIN_TILES.map(({ kind }) => (kind === 'ground' ? 'floor' : 'wall')), undefined];
  expect(classes.map((_, id) => builtInTileClass('portcullis', id))).toEqual(classes);
});
