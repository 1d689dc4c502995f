import { describe, expect, test } from 'vitest';
import { tileName } from '../../floor/areas';
import { proveFloor } from '../../floor/prove-floor';
import { readFloor } from '../../floor/read-floor';
import { tangledFloor } from '../../floor/testing/random-floors';
import { readingOf } from '../../maps/testing/maps';
import { Atlas } from '../../picture/floor/atlas';
import { looksFrom } from '../../picture/floor/looks';
import { areaIdentifiers } from './area-sheets';
import { filesInFormat } from './format-files';
import { FORMATS } from './formats';
import { MapSheet } from './map-sheet';

const atlas = new Atlas(looksFrom());

/** Cut in four, through whatever is there. */
function tangledWorld(seed) {
  const floor = readFloor(tangledFloor(seed));
  const [x, y] = [1 + (seed % (floor.width - 1)), 1 + (seed % (floor.height - 1))];
  const areas = [
    { name: 'nw', x: 0, y: 0, width: x, height: y },
    { name: 'ne', x, y: 0, width: floor.width - x, height: y },
    { name: 'sw', x: 0, y, width: x, height: floor.height - y },
    { name: 'se', x, y, width: floor.width - x, height: floor.height - y },
  ];
  return readFloor({ ...floor, areas });
}

const gist = (floor) => ({
  areas: floor.areas.map(({ name, width, height }) => [name, width, height]),
  tiles: floor.tiles,
  doors: floor.doors.map((door) => String([tileName(floor, door), door.width, door.height, door.keyTag])).sort(),
  links: (floor.links ?? [])
    .map(({ from, to }) => [tileName(floor, from), tileName(floor, to)])
    .filter(([from, to]) => from !== to)
    .sort(),
  verdict: proveFloor(floor, []).proof.verdict,
});

describe.each([...FORMATS].filter(([, format]) => format.readProperties))('a world as .%s', (name, format) => {
  test('has a map for each area, and reads back to the same floor and verdict', () => {
    const verdicts = new Set();
    for (let seed = 1; seed <= 20; seed++) {
      const plan = tangledWorld(seed);
      const sheet = new MapSheet({ ...plan, proof: { verdict: 'at-risk' } }, atlas, 'tiles.png');
      const files = filesInFormat(sheet, 'seed-1', name, format);
      expect(files).toHaveLength(format.isOneMap ? 5 : 1);
      const { map, problems } = readingOf(
        Object.fromEntries(files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)])),
      );
      expect([problems, map && gist(map.plan)], `seed ${seed}`).toEqual([[], gist(plan)]);
      verdicts.add(gist(plan).verdict);
    }
    expect(verdicts.size).toBeGreaterThan(1);
  });
});

test("an area's name is made safe for a file, and kept apart from the others", () => {
  const names = ['Hall', 'hall', '../x', 'café 2', '3', 'con', 'below', '塔', '洞'];
  expect(areaIdentifiers(names.map((name) => ({ name }))).join(' ')).toBe(
    'Hall hall_2 _x cafe_2 _3 con_2 below_2 _ __2',
  );
});
