/** In the order of a CSV file's columns, so a new one goes last. */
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
  'bypassedLocks',
  'pointlessLocks',
  'keyDistance',
  'shortcuts',
  'floorShare',
  'undecided',
  'unmet',
  'attempts',
  'conditions',
  'switchUses',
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
  keysNeeded: { label: 'Keys needed', description: 'Keys that the way to the stairs needs.' },
  pathLength: { label: 'Path length', description: 'Tiles from the start to the stairs, ignoring doors.' },
  backtracking: { label: 'Backtracking', description: 'Tiles that the walkthrough adds to the path length.' },
  softlocked: { label: 'Softlocked', description: 'The player cannot reach the stairs.', flag: true },
  atRisk: {
    label: 'At risk',
    description: 'The stairs can be reached, but some play loses them for good.',
    flag: true,
  },
  needsSearch: { label: 'Needs a search', description: 'Every way to the stairs needs a secret door.', flag: true },
  loops: { label: 'Loops', description: 'Connections beyond those that join every room.' },
  secretRooms: { label: 'Secret rooms', description: 'Extra rooms behind a secret door.' },
  unreachableRooms: { label: 'Unreachable rooms', description: 'Rooms that the player can never enter.' },
  traps: { label: 'Traps', description: 'Traps in all rooms.' },
  bypassedLocks: { label: 'Bypassed locks', description: 'Locks that can be walked around.' },
  pointlessLocks: {
    label: 'Pointless locks',
    description: 'Locks that can be walked around, or reached only through another lock of the same unspent key.',
  },
  keyDistance: {
    label: 'Key distance',
    description: 'The fewest rooms from a key or a lever to a door that it opens.',
  },
  shortcuts: { label: 'Shortcuts', description: 'Doors that first open only from their far side.' },
  floorShare: { label: 'Floor share', description: 'The share of the map that is floor, in percent.' },
  undecided: { label: 'Undecided', description: 'There are too many orders of play to try them all.', flag: true },
  unmet: { label: 'Unmet', description: "No attempt held the level's progression and met its require.", flag: true },
  attempts: { label: 'Attempts', description: 'Floors made from the seed, this one included, until one served.' },
  conditions: { label: 'Conditions', description: 'Doors, things, terrains, links and goals that ask a condition.' },
  switchUses: { label: 'Switch uses', description: 'Times that the walkthrough uses a switch.' },
};
