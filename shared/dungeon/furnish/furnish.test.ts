import { describe, expect, it } from 'vitest';
import { generateFloor } from '../generate';
import { TallySheet } from '../tallies';
import { floorOf, floorsOf, specOf } from '../testing/specs';
import { contains, roomOf } from '../testing/tile-checker';

const ofKind = (floor, kind) => floor.entities.filter((entity) => entity.kind === kind);
const types = (entities) => entities.map(({ type }) => type).sort();
const locks = (locked) => ({ spawn_ratio: 1, locked: { chance: 1, ...locked } });
const ONE_ROOM = { max_rooms: 1, min_room_size: 6, max_room_size: 6 };

it('gives every ratio, chance, weight and density what was set, at both scopes', () => {
  const rules = (scale) => ({
    door_rules: {
      spawn_ratio: 0.8 * scale,
      styles: [
        { type: 'oak', weight: 3 },
        { type: 'iron', weight: 1 },
        { type: 'glass', weight: 0 },
      ],
      locked: { chance: 0.5 * scale },
      secret: { chance: 0.3 * scale },
      puzzle: { chance: 0.2 * scale, ids: ['bells'] },
    },
    trap_rules: { density: 0.2 * scale, trap_table: [{ id: 'pit' }, { id: 'dart', weight: 4 }] },
  });
  const spec = specOf({ ...rules(1), special_rooms: [{ type: 'cell', count: 4, ...rules(0.5) }] });
  const sheet = new TallySheet(spec);
  for (let seed = 0; seed < 400; seed++) sheet.add(generateFloor(spec, String(seed)));
  expect(sheet.tallies).toHaveLength(20);
  for (const { label, set, hits, trials } of sheet.tallies) {
    expect(trials, label).toBeGreaterThan(1000);
    expect(Math.abs(hits - set * trials), label).toBeLessThanOrEqual(4 * Math.sqrt(trials * set * (1 - set)));
  }
});

describe('special rooms', () => {
  it.each([
    ['largest', Math.max],
    ['smallest', Math.min],
  ])('take the %s room that is large enough on both sides', (placement, extreme) => {
    for (const { rooms } of floorsOf({ special_rooms: [{ type: 'hall', placement, min_room_size: 8 }] }, 20)) {
      const areas = rooms
        .slice(1)
        .filter(({ width, height }) => width >= 7 && height >= 7)
        .map(({ width, height }) => width * height);
      expect(rooms.filter(({ special }) => special).map(({ width, height }) => width * height)).toEqual([
        extreme(...areas),
      ]);
    }
  });

  it('keep their spawns under mode: replace, and replace the trap rules', () => {
    const floor = floorOf(
      {
        guaranteed_spawns: { mode: 'replace' },
        trap_rules: { density: 0.5, trap_table: [{ id: 'pit' }] },
        special_rooms: [
          {
            type: 'den',
            count: 2,
            trap_rules: { density: 0 },
            guaranteed_spawns: { monsters: [{ type: 'bear', count: 3 }] },
          },
        ],
      },
      1,
    );
    const dens = floor.rooms.filter(({ special }) => special === 'den');
    expect(dens.map((den) => types(floor.entities.filter((entity) => contains(den, entity))).join())).toEqual([
      'bear,bear,bear',
      'bear,bear,bear',
    ]);
  });
});

describe('doors', () => {
  it("stand at the far entrance, or at each entrance of a room with rules, which are not merged with the level's", () => {
    const level = {
      connectivity: { min_connectivity: 'mst_plus_loops', loop_count: 3 },
      door_rules: locks({}),
      special_rooms: [
        { type: 'cell', count: 7, door_rules: { spawn_ratio: 1 } },
        { type: 'hall', count: 3 },
      ],
    };
    for (const { rooms, connections, doors } of floorsOf(level, 10)) {
      const wanted = connections.flatMap(({ from, to, path }) => {
        const own = [rooms[from].special === 'cell' && path[0], rooms[to].special === 'cell' && path.at(-1)].filter(
          Boolean,
        );
        return own.length > 0 ? own.map((at) => [at, 'room', false]) : [[path.at(-1), 'level', true]];
      });
      expect(doors.map(({ x, y, origin, locked }) => [[x, y], origin, locked])).toEqual(wanted);
    }
  });

  it('come plain and at the interval along corridors', () => {
    const { connections, doors } = floorOf(
      { door_rules: { ...locks({}), spawn_ratio: 0 }, connectivity: { door_every_n_tiles: 4 } },
      1,
    );
    expect(doors.every(({ origin, locked, secret }) => origin === 'interval' && !locked && !secret)).toBe(true);
    const straight = connections.filter(({ path }) => path[0][0] === path.at(-1)![0] || path[0][1] === path.at(-1)![1]);
    const wanted = straight.flatMap(({ path }) => path.slice(0, -1).filter((_, at) => at > 0 && at % 4 === 0));
    expect(wanted.length).toBeGreaterThan(3);
    expect(doors.filter((door) => straight.includes(connections[door.connection])).map(({ x, y }) => [x, y])).toEqual(
      wanted,
    );
  });
});

describe('keys', () => {
  it('are one a tag, and only for tags that lock a door', () => {
    const special_rooms = [
      { type: 'vault', count: 2, door_rules: locks({ key_tag: 'gold_key' }) },
      { type: 'cell', door_rules: locks({ key_tag: 'tin_key', chance: 0 }) },
    ];
    for (const floor of floorsOf({ door_rules: locks({}), special_rooms }, 20)) {
      expect(types(ofKind(floor, 'key'))).toEqual(['gold_key', 'iron_key']);
      expect(floor.proof.unreachableRooms).toEqual([]);
    }
  });

  it('lie off the direct route whenever an open room does', () => {
    let offRoute = 0;
    for (const floor of floorsOf({ door_rules: locks({ chance: 0.2 }) }, 60)) {
      const route = [roomOf(floor, floor.stairsDown)!.id];
      while (route.at(-1) !== 0) route.push(floor.connections.find(({ to }) => to === route.at(-1))!.from);
      const sideRoomIsOpen = (rooms: number[]): boolean =>
        floor.connections.some(
          ({ id, from, to }) =>
            rooms.includes(from) && !floor.doors[id].locked && (!route.includes(to) || sideRoomIsOpen([to])),
        );
      for (const key of ofKind(floor, 'key')) {
        expect(!route.includes(roomOf(floor, key)!.id)).toBe(sideRoomIsOpen([0]));
        offRoute += Number(sideRoomIsOpen([0]));
      }
    }
    expect(offRoute).toBeGreaterThan(20);
  });

  it.each([
    ['locks', { locked: { chance: 0.2 } }, 0],
    ['risky puzzles', { locked: { chance: 0.1 }, puzzle: { chance: 0.2, ids: ['altar', 'lever'] } }, 0],
    [
      'guaranteed keys',
      { locked: { chance: 0.3, key_placement: 'none' }, puzzle: { chance: 0.2, ids: ['bells'] } },
      200,
    ],
  ])('force no search that the doors on the way do not, among %s', (_, bars, count) => {
    const door_rules = { spawn_ratio: 1, secret: { chance: 0.2 } };
    const guaranteed_spawns = { items: [{ type: 'iron_key', count }] };
    const searches = (level) => floorsOf(level, 80).map(({ proof }) => proof.needsSearch);
    expect(searches({ door_rules: { ...door_rules, ...bars }, guaranteed_spawns })).toEqual(searches({ door_rules }));
  });

  it('may softlock with anywhere, and are absent with none', () => {
    const verdicts = (key_placement) =>
      new Set(floorsOf({ door_rules: locks({ chance: 0.2, key_placement }) }, 40).map(({ proof }) => proof.verdict));
    expect(verdicts('anywhere')).toEqual(new Set(['completable', 'softlocked']));
    expect(floorOf({ door_rules: locks({ key_placement: 'none' }) }, 1)).toMatchObject({
      entities: [],
      proof: { verdict: 'softlocked', steps: [] },
    });
  });

  it('include a guaranteed item with the tag of a lock, which can open the floor alone', () => {
    const guaranteed_spawns = { items: [{ type: 'iron_key', count: 200 }] };
    const floor = floorOf({ door_rules: locks({ key_placement: 'none' }), guaranteed_spawns }, 1);
    expect([ofKind(floor, 'key').length, floor.proof.verdict]).toEqual([200, 'completable']);
    expect(ofKind(floorOf({ guaranteed_spawns }, 1), 'item')).toHaveLength(200);
  });
});

describe('puzzles', () => {
  const seals = (chance, ...ids) => ({ spawn_ratio: 1, puzzle: { chance, ids } });

  it('stand once each, with their prerequisites, which the walkthrough solves first', () => {
    const floor = floorOf({ door_rules: seals(1, 'lever'), puzzles: ['gate', 'bells', 'bells'] }, 1);
    expect(types(ofKind(floor, 'puzzle'))).toEqual(['bells', 'gate', 'lever', 'safe']);
    expect(floor.proof.steps.map(({ action, subject }) => subject ?? action)).toEqual([
      'safe',
      'gate',
      'lever',
      'descend',
    ]);
  });

  it("have a standing puzzle's prerequisites on the way to it, in whatever order they are listed", () => {
    for (const floor of floorsOf({ puzzles: ['safe', 'lever'] }, 20)) {
      const [lever, gate, safe] = ['lever', 'gate', 'safe'].map(
        (id) =>
          roomOf(
            floor,
            floor.entities.find(({ type }) => type === id)!,
          )!.id,
      );
      const wayTo = (room) =>
        room === 0 ? [0] : [room, ...wayTo(floor.connections.find(({ to }) => to === room)!.from)];
      expect(wayTo(lever)).toContain(gate);
      expect(wayTo(gate)).toContain(safe);
    }
  });

  it('put a floor at risk through a prerequisite, and only from a door on the way', () => {
    for (const floor of floorsOf({ door_rules: { ...seals(0.15, 'altar', 'gate'), locked: { chance: 0.3 } } }, 60)) {
      const way = [floor.connections.find(({ to }) => contains(floor.rooms[to], floor.stairsDown))!];
      while (way[0].from !== 0) way.unshift(floor.connections.find(({ to }) => to === way[0].from)!);
      expect(floor.proof.verdict).toBe(
        way.some(({ id }) => floor.doors[id].puzzleId === 'altar') ? 'at-risk' : 'completable',
      );
    }
  });

  it('stand in the special room that lists them, unless they seal it', () => {
    const inShrine = (rest) =>
      floorsOf({ special_rooms: [{ type: 'shrine', puzzles: ['bells'], ...rest }] }, 10).map(
        (floor) => roomOf(floor, floor.entities[0])!.special,
      );
    expect(new Set(inShrine({}))).toEqual(new Set(['shrine']));
    expect(new Set(inShrine({ door_rules: seals(1, 'bells') }))).toEqual(new Set([undefined]));
  });
});

describe('spawns and traps', () => {
  it('draw counts from the whole range, and give each list its kind', () => {
    const one = (type) => [{ type, count: 1 }];
    const guaranteed_spawns = {
      monsters: [{ type: 'rat', count: '2-4' }],
      items: one('bread'),
      equipment: one('axe'),
      map_features: one('chest'),
    };
    const floors = floorsOf({ guaranteed_spawns }, 30);
    expect(new Set(floors.map((floor) => ofKind(floor, 'monster').length))).toEqual(new Set([2, 3, 4]));
    expect(floors[0].entities.slice(-3).map(({ kind }) => kind)).toEqual(['item', 'equipment', 'feature']);
  });

  it('keep the density of traps in a room that spawns have half filled', () => {
    const level = {
      parameters: ONE_ROOM,
      guaranteed_spawns: { items: [{ type: 'coin', count: 13 }] },
      trap_rules: { density: 0.3, trap_table: [{ id: 'pit' }] },
    };
    const traps = floorsOf(level, 300).flatMap((floor) => ofKind(floor, 'trap'));
    expect(Math.abs(traps.length / (300 * 10) - 0.3)).toBeLessThan(0.03);
  });

  it('can fill every tile but the start and the stairs', () => {
    expect(
      floorOf({ parameters: ONE_ROOM, guaranteed_spawns: { items: [{ type: 'coin', count: 99 }] } }, 1).entities,
    ).toHaveLength(23);
    expect(
      floorOf({ parameters: ONE_ROOM, trap_rules: { density: 1, trap_table: [{ id: 'pit' }] } }, 1).entities,
    ).toHaveLength(23);
  });
});
