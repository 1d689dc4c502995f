import { Stream } from '../../random/streams';
import type { DoorData, EntityData, FloorPlan, Heading, Point } from '../floor-data';

/** A plan with all that is left out filled in. */
export function planOf({ tiles, doors = [], entities = [], ...rest }): FloorPlan {
  return {
    generatorVersion: 0,
    level: 1,
    seed: '',
    rooms: [],
    connections: [],
    phaseTrace: [],
    width: tiles[0].length,
    height: tiles.length,
    tiles,
    doors: doors.map((door: Partial<DoorData>, id) => ({
      id,
      connection: -1,
      origin: 'map',
      style: 'wooden_door',
      locked: door.keyTag !== undefined,
      secret: door.searchDc !== undefined,
      ...door,
    })),
    entities: entities.map((entity: Partial<EntityData>, id) => ({ id, ...entity })),
    ...rest,
  } as FloorPlan;
}

export const SMALL = { keyTag: 'small', consumesKey: true };
const BIG = { keyTag: 'big', consumesKey: true };

/**
 * Three by three small rooms with anything at all between them. `safe` is a prerequisite of `gate`, and `sphinx` can
 * fail for good. Each floor draws its own mix, so that some are all drops and spent keys, and others all puzzles.
 */
export function tangledFloor(seed: number, { inDoorways = false } = {}): FloorPlan {
  const stream = new Stream(seed);
  let draws = 0;
  const below = (count: number): number => stream.pick(draws++, 0, count);
  const pick = <Item>(list: readonly Item[]): Item => list[below(list.length)]!;

  const kinds = [
    () => SMALL,
    () => BIG,
    () => ({ keyTag: 'red', consumesKey: undefined }),
    () => ({ leverId: 'wheel' }),
    () => ({ puzzleId: pick(['gate', 'safe']) }),
    () => ({ puzzleId: 'sphinx' }),
    () => ({ searchDc: 12 }),
    (heading: Heading) => ({ oneWay: heading }),
    (heading: Heading) => ({ shortcut: heading }),
  ];
  const mix = [() => ({}), kinds[0]!, kinds[pick([0, 7, 7])]!, ...Array.from({ length: 3 }, () => pick(kinds))];
  const rows = Array.from({ length: 10 }, (_, y) => Array.from({ length: 10 }, (_, x) => (x % 3 && y % 3 ? '.' : '#')));
  const free: Point[] = rows.flatMap((row, y) => row.flatMap((glyph, x) => (glyph === '.' ? { x, y } : [])));
  const doors: Partial<DoorData>[] = [];
  for (let cell = 0; cell < 9; cell++) {
    const [left, top] = [1 + 3 * (cell % 3), 1 + 3 * Math.floor(cell / 3)];
    for (const across of [true, false]) {
      const [x, y] = across ? [left + 2, top] : [left, top + 2];
      if (x === 9 || y === 9 || below(7) === 0) continue;
      const isWide = below(6) === 0;
      rows[y]![x] = rows[y + Number(isWide && across)]![x + Number(isWide && !across)] = '.';
      const heading = pick<Heading>(across ? ['e', 'e', 'w'] : ['s', 's', 'n']);
      const rule = { ...pick(mix)(heading), ...(below(6) === 0 && pick(mix)(heading)) };
      doors.push({ x, y, ...(isWide && { [across ? 'height' : 'width']: 2 }), ...rule });
    }
  }

  const start = free.shift()!;
  const stairsDown = free.splice(below(3) === 0 ? below(free.length) : -1, 1)[0]!;
  // Things lie nearer the start than chance would have it, or few floors could be won.
  const spot = (): Point => free.splice(Math.min(below(free.length), below(free.length)), 1)[0]!;
  const uses = (field: keyof DoorData, ...values: string[]) =>
    doors.some((door) => values.includes(door[field] as string));
  const keys = (type: string, most: number) =>
    Array.from({ length: uses('keyTag', type) ? 1 + below(most) : 0 }, () => ({ kind: 'key', type }));
  const puzzle = (type: string) => ({
    kind: 'puzzle',
    type,
    ...(below(2) === 0 && { grants: pick(['small', 'small', 'red']) }),
  });
  const entities = [
    ...keys('small', 3),
    ...keys('big', 2),
    ...keys('red', 2),
    ...(uses('leverId', 'wheel') ? [{ kind: 'lever', type: 'wheel' }] : []),
    ...(uses('puzzleId', 'gate', 'safe') ? [puzzle('gate'), puzzle('safe')] : []),
    ...(uses('puzzleId', 'sphinx') ? [puzzle('sphinx')] : []),
  ].map((entity) => ({ ...entity, ...spot() }));
  const plan = planOf({
    tiles: rows.map((row) => row.join('')),
    doors,
    entities,
    start,
    stairsDown,
    links: Array.from({ length: Math.max(0, below(6) - 3) }, () => ({ from: spot(), to: spot() })),
    ...(below(8) === 0 && { diagonal: true }),
    ...(below(4) === 0 && { carriedIn: { [pick(['small', 'small', 'red'])]: 1 + below(2) } }),
  });
  if (inDoorways && below(4) === 0) {
    const { x, y } = pick(plan.doors);
    Object.assign(pick([plan.stairsDown, ...plan.entities, ...plan.links!.flatMap(({ from, to }) => [from, to])]), {
      x,
      y,
    });
  }
  return plan;
}

const [RED, BLUE] = ['red', 'blue'].map((is) => ({ switch: 'crystal', is }));

/** Like `tangledFloor`, with switches, conditions, guarded terrain, pits, ledges and goals, in doorways too. */
export function knottedFloor(seed: number): FloorPlan {
  const stream = new Stream(seed);
  let draws = 0;
  const below = (count: number): number => stream.pick(draws++, 0, count);
  const pick = <Item>(list: readonly Item[]): Item => list[below(list.length)]!;
  const oneIn = (count: number, fields: object) => below(count) === 0 && fields;

  const conditions = [
    RED,
    BLUE,
    { has: 'gem', count: 2 },
    { has: 'boots' },
    { has: 'small' },
    { not: { has: 'idol' } },
    { not: { has: 'sphinx' } },
    { not: { switch: 'tide', is: 'low' } },
    { any: [{ has: 'boots' }, BLUE] },
    { not: { any: [{ has: 'gem', count: 2 }, RED] } },
  ];
  const own = [pick(conditions), pick(conditions), pick(conditions)];
  const kinds = [
    () => SMALL,
    () => ({ while: pick(own) }),
    () => ({ while: pick([RED, BLUE]) }),
    () => ({ needs: pick(own) }),
    () => ({ ...SMALL, [pick(['needs', 'while'])]: pick(own) }),
    () => ({ searchDc: 12 }),
    (heading: Heading) => ({ oneWay: heading }),
    (heading: Heading) => ({ shortcut: heading }),
    () => 'water',
    () => 'ledge',
  ];
  const mix = [() => 'gap', () => 'gap', () => ({}), ...Array.from({ length: 4 }, () => pick(kinds))];
  const rows = Array.from({ length: 10 }, (_, y) => Array.from({ length: 10 }, (_, x) => (x % 3 && y % 3 ? '.' : '#')));
  const free: Point[] = rows.flatMap((row, y) => row.flatMap((glyph, x) => (glyph === '.' ? { x, y } : [])));
  const [doors, wet, blockedSteps, doorways]: [object[], Point[], object[], Point[]] = [[], [], [], []];
  for (let cell = 0; cell < 9; cell++) {
    const [left, top] = [1 + 3 * (cell % 3), 1 + 3 * Math.floor(cell / 3)];
    for (const across of [true, false]) {
      const [x, y] = across ? [left + 2, top] : [left, top + 2];
      if (x === 9 || y === 9 || below(7) === 0) continue;
      const tiles = [{ x, y }, ...(below(5) === 0 ? [{ x: x + Number(!across), y: y + Number(across) }] : [])];
      const heading = pick<Heading>(across ? ['e', 'w'] : ['s', 'n']);
      const rule = pick(mix)(heading);
      for (const tile of tiles) rows[tile.y]![tile.x] = '.';
      doorways.push(...tiles);
      if (rule === 'water') wet.push(...tiles);
      if (rule === 'ledge') blockedSteps.push(...tiles.map((tile) => ({ ...tile, heading })));
      if (typeof rule === 'object') doors.push({ x, y, [across ? 'height' : 'width']: tiles.length, ...rule });
    }
  }

  const [start, stairsDown] = [free.shift()!, free.pop()!];
  const spot = (): Point =>
    below(8) === 0 ? pick(doorways) : free.splice(Math.min(below(free.length), below(free.length)), 1)[0]!;
  if (below(4) === 0) wet.push(spot(), spot());
  if (below(4) === 0) blockedSteps.push(...[0, 1, 2].map(() => ({ ...spot(), heading: pick(['n', 'e', 's', 'w']) })));
  const links = Array.from({ length: Math.max(0, below(5) - 2) }, () => ({
    from: spot(),
    to: spot(),
    ...oneIn(2, { forced: true }),
    ...oneIn(3, { while: pick(own) }),
  }));
  if (below(6) === 0) links.push({ from: pick(doorways), to: pick(doorways), forced: true });
  const rest = {
    ...(wet.length > 0 && {
      terrain: rows.map((row, y) =>
        row.map((_, x) => (wet.some((at) => at.x === x && at.y === y) ? '~' : ' ')).join(''),
      ),
      terrainTypes: { '~': 'water' },
      terrainRules: { water: { while: pick([{ has: 'boots' }, pick(own)]) } },
    }),
    ...(blockedSteps.length > 0 && { blockedSteps }),
    ...oneIn(4, { goal: pick(own) }),
    ...oneIn(6, { otherStairs: [spot()] }),
    ...oneIn(6, { diagonal: true }),
    ...oneIn(6, { carriedIn: { [pick(['small', 'gem'])]: 1 } }),
  };
  const things = [
    { kind: 'key', type: 'small' },
    { kind: 'feature', type: 'chest', grants: 'small', ...oneIn(2, { needs: pick(own) }) },
    { kind: 'item', type: 'gem' },
    { kind: 'monster', type: 'guard', grants: 'gem', ...oneIn(3, { needs: pick(own) }) },
    { kind: 'item', type: 'idol', ...oneIn(3, { grants: 'small' }) },
    { kind: 'equipment', type: 'boots' },
    { kind: 'puzzle', type: 'sphinx', ...oneIn(2, { grants: 'boots' }) },
    { kind: 'switch', type: 'crystal', ...oneIn(6, { needs: pick(own) }) },
    { kind: 'switch', type: 'crystal', ...oneIn(2, { sets: pick(['red', 'blue']) }) },
    { kind: 'switch', type: 'tide', ...oneIn(3, { sets: 'high' }) },
  ];
  const asked = JSON.stringify([doors, links, rest, things.map(({ needs }) => needs)]);
  const entities = things.filter(({ type, grants }) => [type, grants].some((name) => asked.includes(`"${name}"`)));
  return planOf({
    tiles: rows.map((row) => row.join('')),
    doors,
    entities: entities.map((entity) => ({ ...entity, ...spot() })),
    links,
    switches: { crystal: ['red', 'blue'], tide: ['low', 'mid', 'high'] },
    start,
    stairsDown,
    ...rest,
  });
}
