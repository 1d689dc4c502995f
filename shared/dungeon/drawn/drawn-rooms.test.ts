import { describe, expect, it } from 'vitest';
import { proveFloor } from '../../floor/prove-floor';
import { readFloor } from '../../floor/read-floor';
import { analyseProject } from '../../project/analyse-project';
import { floorSpecFor } from '../../project/floor-spec';
import { furnishFloor, generateFloor, generateLayout, layoutKey, toFloorData } from '../generate';
import { explainFloor } from '../insight';
import { forManyLevels, specOf } from '../testing/specs';
import { contains, faultsOf, stepsFromStart } from '../testing/tile-checker';

const LEGEND = {
  '~': { terrain: 'water', walkable: false },
  '/': { lever: 'wheel' },
  '=': { door: { lever: 'wheel' } },
  ')': { door: { one_way: 'e' } },
};
const SHRINE = ['####?####', '#~~...~.#', '?...a...#', '#~~...~~#', '####A####', '#.......#', '#########'];
/** It can be opened only from the west. */
const GATEHOUSE = ['#######', '?./.=.?', '#...#.#', '#######'];
const LEVEL = {
  parameters: { map_width: 60, map_height: 40, max_rooms: 40 },
  door_rules: { spawn_ratio: 0.8, locked: { chance: 0.3 } },
};

const projectOf = (level, rest = {}) =>
  analyseProject([
    {
      path: 'levels.yaml',
      text: JSON.stringify({ ...rest, level_overrides: 'LEVELS' }).replace('"LEVELS"', `{1: ${JSON.stringify(level)}}`),
      encoding: 'utf-8',
    },
  ]);
const room = (rows, rest = {}) => ({ type: 'set_piece', map: { rows, rotate: true, legend: LEGEND }, ...rest });
const specWith = (level, rest?) => floorSpecFor(projectOf({ ...LEVEL, ...level }, rest), 'levels.yaml', 1);
function floorsWith(level, count = 16, rest?) {
  const spec = specWith(level, rest);
  return Array.from({ length: count }, (_, seed) => toFloorData(generateFloor(spec, String(seed))));
}
const drawnRoomsOf = ({ rooms }) => rooms.filter(({ shape }) => shape === 'drawn');
const cut = (rows, { x, y, width, height }) => rows.slice(y, y + height).map((row) => row.slice(x, x + width));
const WHOLE = { verdict: 'completable', unreachableRooms: [] };

describe.each(['scattered', 'packed'])('on a %s floor, a drawn room', (layout) => {
  it('appears tile for tile, in each of its eight poses, and is entered only at its doorways', () => {
    const turn = (rows) =>
      [...rows[0]].map((_, x) =>
        rows
          .map((row) => row[x])
          .reverse()
          .join(''),
      );
    const turns = [SHRINE, turn(SHRINE), turn(turn(SHRINE)), turn(turn(turn(SHRINE)))];
    const poses = [...turns, ...turns.map((rows) => rows.toReversed())].map(
      (rows) => new RegExp(`^${rows.join().replaceAll(/[.aA]/g, '\\.').replaceAll('?', '[#.]')}$`),
    );
    const seen = floorsWith({ layout, special_rooms: [room(SHRINE)], terrain: { patches: [{ share: 1 }] } }, 60).map(
      (floor) => {
        const [{ x, y, width, height }] = drawnRoomsOf(floor);
        const picture = cut(floor.terrain, { x: x - 1, y: y - 1, width: width + 2, height: height + 2 }).join();
        expect(floor.entities.filter(({ type }) => type === 'a')).toHaveLength(1);
        return poses.findIndex((pose) => pose.test(picture));
      },
    );
    expect(new Set(seen)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7]));
  });

  it('is reached from the side that can open it', () => {
    const connectivity = { min_connectivity: 'mst_plus_loops', loop_count: 4 };
    for (const floor of floorsWith({ layout, connectivity, special_rooms: [room(GATEHOUSE, { count: 3 })] })) {
      expect(drawnRoomsOf(floor)).toHaveLength(3);
      expect(floor.proof).toMatchObject(WHOLE);
    }
  });

  it('finds a place though it is large, cannot turn and has one door', () => {
    const rows = ['#######+#######', ...Array(10).fill(`#${'.'.repeat(13)}#`), '#'.repeat(15)];
    const floors = floorsWith({ layout, special_rooms: [{ type: 'hall', map: { rows } }] });
    expect(floors.flatMap(drawnRoomsOf)).toMatchObject(floors.map(() => ({ width: 13, height: 10 })));
  });

  it('turns its one-way doors with it', () => {
    for (const floor of floorsWith({ layout, special_rooms: [room(['#####', '?.).#', '#...#', '#####'])] })) {
      const [{ x, y, oneWay }] = floor.doors.filter((door) => door.oneWay);
      const { path } = floor.connections.find(({ to }) => to === drawnRoomsOf(floor)[0].id);
      const [dx, dy] = [x - path.at(-1)[0], y - path.at(-1)[1]];
      expect(oneWay).toBe(dx > 0 ? 'e' : dx < 0 ? 'w' : dy > 0 ? 's' : 'n');
    }
  });

  it('may hold the stairs behind a lock on its edge, whose key the floor then places', () => {
    for (const floor of floorsWith({ layout, special_rooms: [room(['##B##', '#...#', '#.>.#', '#####'])] })) {
      expect(contains(drawnRoomsOf(floor)[0], floor.stairsDown)).toBe(true);
      expect(floor.proof).toMatchObject(WHOLE);
      expect(floor.proof.steps.at(-2)).toMatchObject({ action: 'unlock', subject: 'b' });
    }
  });

  it('rolls doors on the doorways inside it, and gets a key for each lock that spends one', () => {
    const door_rules = { spawn_ratio: 1, locked: { chance: 1, key_tag: 'small' } };
    const cells = room(['#######', '?.....#', '#?###?#', '#..#..#', '#######'], { door_rules });
    for (const floor of floorsWith({ layout, special_rooms: [cells] }, 8, { keys: { small: { consumed: true } } })) {
      expect(floor.doors.filter(({ consumesKey }) => consumesKey)).toHaveLength(3);
      expect(floor.entities.filter(({ type }) => type === 'small')).toHaveLength(3);
      expect(floor.proof).toMatchObject(WHOLE);
    }
  });

  it('keeps the layout rules on any level, or says that it found no place', () => {
    const drawn = specWith({ special_rooms: [room(SHRINE), room(GATEHOUSE, { count: 2 })] });
    forManyLevels(40, (level, seed) => {
      const { settings, puzzles } = specOf({ ...level, layout, room_shapes: { rect: 2, cave: 1 } });
      settings.parameters.min_room_size++;
      settings.parameters.max_room_size++;
      settings.parameters.map_width++;
      settings.parameters.map_height++;
      settings.special_rooms.unshift(...drawn.settings.special_rooms);
      const floor = generateFloor({ ...drawn, settings, puzzles }, seed);
      const data = toFloorData(floor);
      const { route, metrics, shortfalls } = explainFloor(floor);
      expect(faultsOf(data)).toEqual([]);
      const { verdict, unreachableRooms } = proveFloor(readFloor(JSON.parse(JSON.stringify(data))), puzzles).proof;
      expect(data.proof).toMatchObject({ verdict, unreachableRooms });
      const missing = shortfalls.filter(({ path }) => path.at(-1) === 'map' && path[1] < 2);
      expect(drawnRoomsOf(data).length).toBe(missing.reduce((left, { asked, got }) => left - asked + got, 3));
      expect(metrics.pathLength).toBe(stepsFromStart(data, false)[data.stairsDown.y * data.width + data.stairsDown.x]);
      expect(route.every(([x, y]) => data.tiles[y][x] === '.')).toBe(true);
    });
  });
});

it('softlocks where the drawing locks its own key away, and names the drawing', () => {
  const floor = generateFloor(specWith({ special_rooms: [room(['######', '?.Aa>#', '######'])] }), '1');
  const { sites, blockedBy } = explainFloor(floor);
  expect(floor.proof.verdict).toBe('softlocked');
  expect(sites.find(({ doorId }) => blockedBy.includes(doorId)).rulesPath).toEqual(['special_rooms', 0, 'map']);
});

it('keeps a layout through other edits, and not through an edit of the drawing', () => {
  const [plain, stocked] = [{}, { guaranteed_spawns: { monsters: [{ type: 'rat', count: 3 }] } }].map((rest) =>
    specWith({ special_rooms: [room(SHRINE, rest)] }),
  );
  expect(layoutKey(stocked)).toBe(layoutKey(plain));
  expect(layoutKey(specWith({ special_rooms: [room(GATEHOUSE)] }))).not.toBe(layoutKey(plain));
  const floor = toFloorData(furnishFloor(generateLayout(plain, '4'), stocked));
  expect(floor).toEqual(toFloorData(generateFloor(stocked, '4')));
  expect(floor.entities.filter((entity) => contains(drawnRoomsOf(floor)[0], entity))).toHaveLength(4);
});

it.each([
  [['###', '#.#', '###'], 'rows', /No corridor can reach/],
  [['#?##', '#...', '####'], '.', /must be wall, door or doorway, but 3,1 is floor/],
  [['?###', '#..#', '####'], '?', /0,0 has no floor just inside/],
  [['#####', '?.#.+', '#####'], '?', /No floor leads from/],
  [['#'.repeat(61), `?${'.'.repeat(59)}#`, '#'.repeat(61)], 'map', /61 × 3 tiles, and does not fit/],
])('refuses the drawing %j, at its place', (rows, place, reason) => {
  const level = { ...LEVEL, special_rooms: [room(rows)] };
  const [{ severity, message, span }, ...others] = projectOf(level).diagnostics;
  // The legend's other entries go unused.
  expect([severity, others.filter(({ code }) => code !== 'map-note')]).toEqual(['error', []]);
  expect(message).toMatch(reason);
  expect(`{"level_overrides":{1: ${JSON.stringify(level)}`.slice(span.start, span.end).replaceAll('"', '')).toBe(place);
});
