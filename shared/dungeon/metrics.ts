import type { Floor } from './floor';
import { connectionInto, loopCountOf, roomsOnWayTo, secretRoomCountOf } from './layout/layout';

export const METRIC_NAMES = [
  'rooms',
  'connections',
  'doors',
  'lockedDoors',
  'secretDoors',
  'puzzleDoors',
  'keysNeeded',
  'pathLength',
  'backtracking',
  'softlocked',
  'atRisk',
  'needsSearch',
  'loops',
  'secretRooms',
  'unreachableRooms',
  'traps',
] as const;

export type MetricName = (typeof METRIC_NAMES)[number];

/** Every metric is a whole number of 0 or more. */
export type Metrics = Record<MetricName, number>;

export interface MetricLabel {
  label: string;
  description: string;
  /** The metric is 0 or 1, so its mean is a rate. */
  flag?: boolean;
}

export const METRIC_LABELS: Record<MetricName, MetricLabel> = {
  rooms: { label: 'Rooms', description: 'Rooms, secret ones included.' },
  connections: { label: 'Connections', description: 'Corridors between rooms.' },
  doors: { label: 'Doors', description: 'Doors of every kind.' },
  lockedDoors: { label: 'Locked doors', description: 'Doors that need a key.' },
  secretDoors: { label: 'Secret doors', description: 'Doors that pass for wall, those of secret rooms included.' },
  puzzleDoors: { label: 'Puzzle doors', description: 'Doors that are sealed until a puzzle is solved.' },
  keysNeeded: { label: 'Keys needed', description: 'Different keys that the way to the stairs needs.' },
  pathLength: { label: 'Path length', description: 'Tiles from the start to the stairs, ignoring doors.' },
  backtracking: { label: 'Backtracking', description: 'Tiles that the walkthrough adds to the path length.' },
  softlocked: { label: 'Softlocked', description: 'The player cannot reach the stairs.', flag: true },
  atRisk: {
    label: 'At risk',
    description: 'Every way to the stairs needs a puzzle that can fail for good.',
    flag: true,
  },
  needsSearch: { label: 'Needs a search', description: 'Every way to the stairs needs a secret door.', flag: true },
  loops: { label: 'Loops', description: 'Connections beyond those that join every room.' },
  secretRooms: { label: 'Secret rooms', description: 'Extra rooms behind a secret door.' },
  unreachableRooms: { label: 'Unreachable rooms', description: 'Rooms that the player can never enter.' },
  traps: { label: 'Traps', description: 'Traps in all rooms.' },
};

/** The keys that the walkthrough takes or, where there is none, those of the locks on the tree's way to the stairs. */
export function keysNeeded({ layout, doors, proof }: Floor): string[] {
  if (proof.verdict !== 'softlocked') {
    const tags: string[] = [];
    for (const { goal } of proof.legs) if ('kind' in goal && goal.kind === 'key') tags.push(goal.type);
    return tags;
  }
  const way = new Set(roomsOnWayTo(layout.graph, layout.stairs.room).map(connectionInto));
  return [
    ...new Set(doors.flatMap(({ connection, keyTag }) => (keyTag !== undefined && way.has(connection) ? keyTag : []))),
  ];
}

export function measureFloor(floor: Floor): Metrics {
  const { layout, doors, proof } = floor;
  let lockedDoors = 0;
  let secretDoors = 0;
  let puzzleDoors = 0;
  for (const { keyTag, searchDc, puzzleId } of doors) {
    if (keyTag !== undefined) lockedDoors++;
    if (searchDc !== undefined) secretDoors++;
    if (puzzleId !== undefined) puzzleDoors++;
  }
  let walked = 0;
  for (const { length } of proof.legs) walked += length;
  let traps = 0;
  for (const { kind } of floor.entities) if (kind === 'trap') traps++;
  return {
    rooms: layout.graph.roomCount,
    connections: layout.graph.connectionCount,
    doors: doors.length,
    lockedDoors,
    secretDoors,
    puzzleDoors,
    keysNeeded: keysNeeded(floor).length,
    pathLength: layout.pathLength,
    backtracking: proof.verdict === 'softlocked' ? 0 : walked - layout.pathLength,
    softlocked: Number(proof.verdict === 'softlocked'),
    atRisk: Number(proof.verdict === 'at-risk'),
    needsSearch: Number(proof.needsSearch),
    loops: loopCountOf(layout),
    secretRooms: secretRoomCountOf(layout),
    unreachableRooms: proof.unreachableRooms.length,
    traps,
  };
}
