import { expect, test } from 'vitest';
import { analyseProject } from '../../project/analyse-project';
import { floorSpecFor } from '../../project/floor-spec';
import { sourceOf } from '../../sources/source';
import { hashOfFloors } from '../testing/floor-hash';

const DRAWINGS = {
  'shallower than any other room': ['###?####', '?......#', '#......#', '########'],
  'deeper than any other room': ['#?###########', ...Array(10).fill('#...........#'), '#######?#####'],
  'a corridor': ['##########', '?........?', '##########'],
};

/** What release 1.1 made. */
const HASHES = {
  'shallower than any other room, packed': '1663aee3b124b6c6',
  'shallower than any other room, scattered': 'fcfc9191446c3745',
  'deeper than any other room, packed': '5ab6f6af113f1f89',
  'deeper than any other room, scattered': 'dcececcef197972c',
  'a corridor, packed': 'b2fa18fce9e5c6c7',
  'a corridor, scattered': 'e2fe77343243b6ec',
};

const CASES = Object.keys(DRAWINGS).flatMap((name) => ['packed', 'scattered'].map((layout) => [name, layout]));

test.each(CASES)('a seed keeps its floor, with a drawn room that is %s, %s', (name, layout) => {
  const level = {
    layout,
    parameters: { map_width: 48, map_height: 40, max_rooms: 60, min_room_size: 6, max_room_size: 9 },
    room_shapes: { rect: 2, round: 1, pool: 1, cave: 1 },
    special_rooms: [{ type: 'hall', count: 2, map: { rows: DRAWINGS[name], rotate: true } }],
    secret_rooms: { target_per_floor: 3, connection_bias: 'dead_end' },
    progression: { gates: [{ key: 'red' }, { lever: 'wheel' }], shortcuts: 1 },
  };
  const text = `level_overrides: {1: ${JSON.stringify(level)}}`;
  const source = sourceOf(
    floorSpecFor(analyseProject([{ path: 'levels.yaml', text, encoding: 'utf-8' }]), 'levels.yaml', 1),
  );
  const floors = Array.from({ length: 40 }, (_, seed) => source(String(seed)).data());
  expect(hashOfFloors(floors)).toBe(HASHES[`${name}, ${layout}`]);
});
