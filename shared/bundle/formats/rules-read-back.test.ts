import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOOR_FIELDS } from '../../floor/mechanics/doors';
import { THING_FIELDS, THING_KINDS } from '../../floor/mechanics/things';
import { LINK_FIELDS, TERRAIN_FIELDS } from '../../floor/mechanics/ways';
import { readFloor } from '../../floor/read-floor';
import { terrainAt } from '../../floor/terrain';
import { readMap } from '../../maps/read-map';
import { readText } from '../../maps/readers/read-text';
import { readingOf } from '../../maps/testing/maps';
import { sheetOfFloor } from '../../paint/floor-to-sheet';
import { Atlas } from '../../picture/floor/atlas';
import { looksFrom } from '../../picture/floor/looks';
import { formatVersionFor } from '../format-version';
import { FORMATS } from './formats';
import { MapSheet } from './map-sheet';

const SWITCH = 'the <tide>';
const STATES = ['low', '2', 'high & "dry"'];
const record = (model, requiredKeys?) => fc.record(model, { noNullPrototype: true, requiredKeys });
const some = (item, maxLength = 3) => fc.array(item, { maxLength });
const name = fc.constantFrom('gem', 'big key', 'all', "it's", 'é<&>');
const state = fc.constantFrom(...STATES);
const heading = fc.constantFrom('n', 'e', 's', 'w');
const { condition } = fc.letrec((tie) => {
  const parts = fc.array(tie('condition'), { minLength: 2, maxLength: 3 });
  const atoms = [record({ has: name, count: fc.nat(4) }, ['has']), record({ switch: fc.constant(SWITCH), is: state })];
  const joins = [{ not: tie('condition') }, { all: parts }, { any: parts }].map((model) => record(model));
  return { condition: fc.oneof({ maxDepth: 2 }, ...atoms, ...joins) };
});

/** From the field tables, so that a new mechanic is covered as soon as it is defined. */
function rulesOf(fields, names = Object.keys(fields)) {
  const byType = { name, flag: fc.boolean(), count: fc.nat(20), heading, condition };
  const valueOf = ({ type, names: kind }) => (kind === 'state' ? state : byType[type]);
  return record(Object.fromEntries(names.map((key) => [key, valueOf(fields[key])])), []);
}

const thing = fc.oneof(
  ...Object.entries(THING_KINDS).map(([kind, { fields }]) =>
    rulesOf(THING_FIELDS, [...fields]).map((rule) => ({ kind, ...rule })),
  ),
);
const tile = record({ x: fc.integer({ min: 1, max: 7 }), y: fc.integer({ min: 1, max: 4 }) });

/** Doors stand on the first row and things on the third. Links, ledges and water may be anywhere. */
const floors = record({
  doors: some(rulesOf(DOOR_FIELDS)),
  things: some(thing, 6),
  links: some(fc.tuple(tile, tile, rulesOf(LINK_FIELDS))),
  water: fc.array(tile, { minLength: 1, maxLength: 9 }),
  rule: rulesOf(TERRAIN_FIELDS),
  steps: fc.uniqueArray(fc.tuple(tile, heading), { maxLength: 5, selector: (step) => JSON.stringify(step) }),
  otherStairs: fc.subarray([2, 4]),
  goal: fc.option(condition),
}).map(({ doors, things, links, water, rule, steps, otherStairs, goal }) => {
  const tiles = ['#########', ...Array.from({ length: 4 }, () => '#.......#'), '#########'];
  const isWet = (x, y) => water.some((wet) => wet.x === x && wet.y === y);
  const starts = new Map(links.map((link) => [JSON.stringify(link[0]), link]));
  return readFloor(
    {
      tiles,
      diagonal: true,
      terrain: tiles.map((row, y) => Array.from(row, (glyph, x) => (isWet(x, y) ? '~' : glyph)).join('')),
      terrainTypes: { '~': 'water' },
      terrainRules: { water: rule },
      blockedSteps: steps.map(([from, way]) => ({ ...from, heading: way })),
      doors: doors.map((door, k) => ({ ...door, keyTag: door.keyTag && `${door.keyTag} ${k}`, x: 2 + 2 * k, y: 1 })),
      entities: things.map((one, k) => ({
        ...one,
        type: one.kind === 'switch' ? SWITCH : `thing ${k}`,
        x: 1 + k,
        y: 3,
      })),
      links: [...starts.values()].flatMap(([from, to, own]) =>
        from.x === to.x && from.y === to.y ? [] : { from, to, ...own },
      ),
      start: { x: 1, y: 2 },
      stairsDown: { x: 7, y: 2 },
      otherStairs: otherStairs.map((x) => ({ x, y: 4 })),
      goal,
    },
    { [SWITCH]: STATES },
  );
});

/** A map groups what stands on it, so lists may come back in another order. */
function gist(floor) {
  const sorted = (list = []) =>
    list.map(({ id: _id, ...item }) => item).sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  const placeOf = (item) => String([(item.from ?? item).x, (item.from ?? item).y, item.heading]);
  const { entities, links, blockedSteps } = floor;
  const terrain = floor.tiles.map((row, y) => Array.from(row, (_, x) => terrainAt(floor, { x, y })));
  return {
    ...floor,
    terrain,
    terrainTypes: undefined,
    entities: sorted(entities),
    links: sorted(links),
    blockedSteps: sorted(blockedSteps),
  };
}

function throughFormat(extension, floor) {
  const atlas = new Atlas(looksFrom());
  const bytes = FORMATS.get(extension).write(
    new MapSheet({ ...floor, proof: { verdict: 'at-risk' } }, atlas, 'tiles.png'),
  );
  return readingOf({ [`a.${extension}`]: new TextDecoder().decode(bytes) });
}

function throughSheet(floor) {
  const sheet = sheetOfFloor(floor);
  return readMap(() => readText('a.txt', sheet.rows), sheet);
}

const MAP_FORMATS = [...FORMATS].filter(([, format]) => format.readProperties).map(([extension]) => extension);

test.each([...MAP_FORMATS, 'json', 'rows'])('every rule is read back from %s', (form) => {
  for (const floor of fc.sample(floors, { seed: 7, numRuns: 40 })) {
    const { map, problems } =
      form === 'json'
        ? { map: { plan: readFloor(JSON.parse(JSON.stringify(floor))) }, problems: [] }
        : form === 'rows'
          ? throughSheet(floor)
          : throughFormat(form, floor);
    expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(gist(map.plan)).toEqual(gist(floor));
  }
});

test('a floor needs format 3 for a new rule, and only then', () => {
  const [gem, at] = [{ has: 'gem' }, { x: 1, y: 0 }];
  const formatWith = (more) =>
    formatVersionFor(readFloor({ tiles: ['...'], start: { x: 0, y: 0 }, stairsDown: { x: 2, y: 0 }, ...more }));
  const link = { from: at, to: { x: 0, y: 0 } };
  const old = {
    doors: [
      { ...at, keyTag: 'a', consumesKey: true, searchDc: 1, oneWay: 'e', shortcut: 'e', leverId: 'b', puzzleId: 'c' },
    ],
    entities: [{ ...at, kind: 'puzzle', type: 'c', grants: 'a' }],
    links: [link],
  };
  const added = [
    { doors: [{ ...at, while: gem }] },
    { entities: [{ ...at, kind: 'item', type: 'c', grants: 'a' }] },
    { entities: [{ ...at, kind: 'key', type: 'c', needs: gem }] },
    { entities: [{ ...at, kind: 'switch', type: 'c' }] },
    { links: [{ ...link, forced: true }] },
    { terrain: ['.~.'], terrainTypes: { '~': 'water' }, terrainRules: { water: { while: gem } } },
    { blockedSteps: [{ ...at, heading: 'w' }] },
    { otherStairs: [at] },
    { goal: gem },
  ];
  expect([old, ...added].map(formatWith)).toEqual([2, ...added.map(() => 3)]);
});
