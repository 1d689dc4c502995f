// Dungeons of any size, made as a tree of rooms with spent locks, and then given loops, shortcuts, drops and switches.
import { Stream } from '../../random/streams';
import type { FloorPlan, GivenFloor, Heading, Point } from '../floor-data';
import { readFloor } from '../read-floor';

interface WarrenShape {
  /** Rooms along each side. */
  side: number;
  locks: number;
  /** Of each, the most. Half of the loops are locked, out of `locks`. */
  loops?: number;
  shortcuts?: number;
  drops?: number;
  switches?: number;
  /** Of keys of a second tag that is spent, and of one that is kept. */
  otherKeys?: boolean;
  /** Tiles from one room's middle to the next. */
  pitch?: number;
}

type Wall = [from: number, to: number];

/**
 * Chance alone nearly always gives a floor that is lost at once, which is quick to prove. So the seed also picks how
 * careful the designer was: where keys lie, how many are spare or missing, and whether drops only lead back along the way.
 */
export function warren(seed: number, shape: WarrenShape): FloorPlan {
  const { side, locks, loops = 0, shortcuts = 0, drops = 0, switches = 0, otherKeys, pitch = 4 } = shape;
  const stream = new Stream(seed);
  let draws = 0;
  const below = (count: number): number => stream.pick(draws++, 0, count);
  const pick = <Item>(list: readonly Item[]): Item => list[below(list.length)]!;
  const takeFrom = <Item>(list: Item[], count: number): Item[] =>
    Array.from({ length: Math.min(count, list.length) }, () => list.splice(below(list.length), 1)[0]!);
  const upTo = (most: number): number => Math.ceil(most / 2) + below(Math.floor(most / 2) + 1);

  // A tree that always grows from its newest room is a long corridor, and from its oldest a hub of dead ends.
  const rooms = [below(side * side)];
  const parents = new Map([[rooms[0]!, rooms[0]!]]);
  const [tree, spare, edge]: [Wall[], Wall[], Wall[]] = [[], [], []];
  const windiness = pick([0, 5, 8]);
  for (const room of rooms) {
    const [x, y] = [room % side, Math.floor(room / side)];
    const beside = [x > 0 && room - 1, x < side - 1 && room + 1, y > 0 && room - side, y < side - 1 && room + side];
    for (const other of beside) if (other !== false && !parents.has(other)) edge.push([room, other]);
    while (edge.length > 0 && rooms.at(-1) === room) {
      const wall = below(10) < windiness ? edge.pop()! : takeFrom(edge, 1)[0]!;
      (parents.has(wall[1]) ? spare : tree).push(wall);
      if (parents.has(wall[1])) continue;
      parents.set(wall[1], wall[0]);
      rooms.push(wall[1]);
    }
  }
  spare.push(...edge);

  const middle = (room: number): Point => ({
    x: pitch * (room % side) + pitch / 2,
    y: pitch * Math.floor(room / side) + pitch / 2,
  });
  const gap = ([from, to]: Wall): Point => ({
    x: (middle(from).x + middle(to).x) / 2,
    y: (middle(from).y + middle(to).y) / 2,
  });
  const headingOf = ([from, to]: Wall): Heading =>
    to === from + 1 ? 'e' : to === from - 1 ? 'w' : to > from ? 's' : 'n';
  const back = ([from, to]: Wall): Wall => [to, from];
  const above = (room: number, steps: number): number => (steps === 0 ? room : above(parents.get(room)!, steps - 1));

  const isCareless = below(3) === 0;
  const [ring, opened] = [loops, shortcuts].map((most) => takeFrom(spare, upTo(most))) as [Wall[], Wall[]];
  const isAbove = ([from, to]: Wall): boolean => to === from || (to !== rooms[0] && isAbove([from, parents.get(to)!]));
  const fallen = takeFrom(isCareless ? spare : spare.filter(isAbove), upTo(drops));
  const bare = [...tree];
  const locked = ring.slice(0, ring.length >> 1);
  locked.push(...takeFrom(bare, locks - locked.length));
  const tags = locked.map(() => (otherKeys ? pick(['small', 'small', 'small', 'big', 'red']) : 'small'));
  const doors: NonNullable<GivenFloor['doors']> = [
    ...locked.map((wall, at) => ({ ...gap(wall), keyTag: tags[at]!, consumesKey: tags[at] !== 'red' })),
    ...opened.map((wall) => ({ ...gap(wall), shortcut: headingOf(back(wall)) })),
    ...fallen.map((wall) => ({ ...gap(wall), oneWay: headingOf(isCareless && below(2) === 0 ? wall : back(wall)) })),
  ];

  const before = ([from]: Wall): number => above(from, below(4));
  const behind = (wall: Wall): number => wall[below(2)]!;
  const earlier = ([from]: Wall): number => rooms[below(rooms.indexOf(from) + 1)]!;
  const rarely = (wall: Wall): number => (below(10) === 0 ? earlier(wall) : before(wall));
  const keyRoom = pick([([from]: Wall) => from, before, behind, earlier, rarely]);
  const keys = locked.map((wall, at) => ({ kind: 'key' as const, type: tags[at]!, ...middle(keyRoom(wall)) }));
  takeFrom(keys, pick([0, 0, 0, 0, 1, Math.ceil(locks / 10)]));
  const spareKeys = Array.from({ length: pick([0, 0, 1, 2, Math.ceil(locks / 10)]) }, () => ({
    ...keys[0]!,
    ...middle(pick([rooms[0]!, pick(rooms)])),
  }));

  const crystals = Array.from({ length: switches }, (_, at) => `crystal_${at}`).flatMap((name) =>
    takeFrom(bare, 1 + below(3)).flatMap((wall, at) => {
      doors.push({ ...gap(wall), while: { switch: name, is: at % 2 === 0 ? 'on' : 'off' } });
      return { kind: 'switch' as const, type: name, ...middle(isCareless ? earlier(wall) : wall[0]) };
    }),
  );

  const size = pitch * side + 1;
  const rows = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x): string => (x % pitch && y % pitch ? '.' : '#')),
  );
  for (const { x, y } of [...tree, ...ring, ...opened, ...fallen].map(gap)) rows[y]![x] = '.';
  return readFloor({
    tiles: rows.map((row) => row.join('')),
    doors,
    entities: [...keys, ...spareKeys, ...crystals],
    start: middle(rooms[0]!),
    stairsDown: middle(rooms.at(-1)!),
    ...(otherKeys && below(4) === 0 && { carriedIn: { small: 1 } }),
  });
}

/** A row of idols, and a barrier that stops whoever holds half of them. Each choice of idols is a state of its own. */
export const cursedHoard = (idols: number): FloorPlan =>
  readFloor({
    tiles: ['.'.repeat(idols + 3)],
    doors: [{ x: idols + 1, y: 0, while: { not: { has: 'idol', count: idols >> 1 } } }],
    entities: Array.from({ length: idols }, (_, at) => ({ kind: 'item', type: 'idol', x: at + 1, y: 0 })),
    start: { x: 0, y: 0 },
    stairsDown: { x: idols + 2, y: 0 },
  });
