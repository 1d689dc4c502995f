import { generateFloor } from '../../shared/dungeon/generate';
import { measureFloor } from '../../shared/dungeon/metrics';
import type { FloorPlan } from '../../shared/floor/floor-data';
import { proveFloor } from '../../shared/floor/prove-floor';
import { cursedHoard, warren } from '../../shared/floor/testing/warrens';
import { resolveLevel } from '../../shared/templates/resolve-level';
import type { FloorSpec } from '../../shared/templates/spec';
import { cpuMs, median, type Measurement } from '../measurement';
import { peakMegabytes, withProject } from '../support/built-app';
import { race } from '../support/race';
import { randomDungeon } from '../support/random-dungeons';

function withSpentKeys(): Measurement {
  const door_rules = { spawn_ratio: 0.75, locked: { chance: 0.5, key_tag: 'small' }, secret: { chance: 0.2 } };
  const parameters = { map_width: 80, map_height: 43, max_rooms: 42 };
  const plain: FloorSpec = { level: 1, settings: resolveLevel({ parameters, door_rules }), puzzles: [] };
  const spent: FloorSpec = { ...plain, keys: [{ tag: 'small', consumed: true }] };
  const seeds = Array.from({ length: 20_000 }, (_, seed) => String(seed)).filter(
    (seed) => measureFloor(generateFloor(plain, seed)).lockedDoors === 5,
  );
  const floorsOf = (spec: FloorSpec) => (seed: number) =>
    measureFloor(generateFloor(spec, seeds[seed % seeds.length]!));
  const { micros, otherMicros, ratio } = race(floorsOf(spent), floorsOf(plain));
  return {
    work: 'A floor with five spent keys, proved for every order, 80×43',
    against: `The same with one key that is kept: ${otherMicros}`,
    result: `${micros}, ${ratio.toFixed(1)} times the time`,
    target: 'at most 3 times the time',
    met: ratio <= 3,
  };
}

function timeProof(floor: FloorPlan) {
  const began = cpuMs();
  const { verdict } = proveFloor(floor, []).proof;
  return { ms: cpuMs() - began, verdict };
}

const megabytesToProve = (floor: object): Promise<number> =>
  withProject({ 'floor.json': JSON.stringify(floor) }, (folder) => peakMegabytes(folder, ['prove', 'floor.json']));

interface Family {
  name: string;
  count: number;
  make: (seed: number) => FloorPlan;
  /** The share that must be decided. Without one, the row only reports. */
  decided?: number;
}

const FAMILIES: Family[] = [
  { name: '100 rooms, 16 spent locks and 10 one-way doors', count: 10_000, make: randomDungeon, decided: 1 },
  {
    name: '256 rooms, 100 spent locks, and up to 10 loops, 10 shortcuts and 6 drops',
    count: 1000,
    make: (seed) => warren(seed, { side: 16, locks: 100, loops: 10, shortcuts: 10, drops: 6 }),
    decided: 0.99,
  },
  {
    name: '100 rooms, 30 spent locks, four switches, and up to 4 loops and 3 shortcuts',
    count: 1000,
    make: (seed) => warren(seed, { side: 10, locks: 30, loops: 4, shortcuts: 3, switches: 4 }),
    decided: 0.99,
  },
  {
    name: 'the same, with up to 2 drops as well',
    count: 200,
    make: (seed) => warren(seed, { side: 10, locks: 30, loops: 4, shortcuts: 3, switches: 4, drops: 2 }),
  },
];

async function slowestOf({ name, count, make, decided }: Family): Promise<Measurement> {
  const runs = Array.from({ length: count }, (_, seed) => ({ seed, ...timeProof(make(seed)) }));
  const worst = runs.reduce((a, b) => (b.ms > a.ms ? b : a));
  const megabytes = await megabytesToProve(make(worst.seed));
  const countOf = (wanted: string): number => runs.filter(({ verdict }) => verdict === wanted).length;
  const verdicts = ['completable', 'at-risk', 'softlocked', 'undecided'].map((one) => `${countOf(one)} ${one}`);
  return {
    work: `The slowest proof of ${count.toLocaleString('en')} random dungeons: ${name} (${verdicts.join(', ')})`,
    against: `The median: ${median(runs.map(({ ms }) => ms)).toFixed(1)} ms`,
    result: `${worst.ms.toFixed(0)} ms, and ${megabytes.toFixed(0)} MB as \`prove\``,
    target: decided ? `${100 * decided}% decided, each within 1 s and 200 MB` : '',
    met: !decided || (1 - countOf('undecided') / count >= decided && worst.ms <= 1000 && megabytes <= 200),
  };
}

async function pastTheLimit(): Promise<Measurement> {
  const floor = cursedHoard(24);
  const { ms, verdict } = timeProof(floor);
  return {
    work: 'A floor built to have too many orders of play',
    against: '',
    result: `\`${verdict}\` after ${ms.toFixed(0)} ms, ${(await megabytesToProve(floor)).toFixed(0)} MB`,
    target: '`undecided` within 2 s',
    met: verdict === 'undecided' && ms <= 2000,
  };
}

export async function run(): Promise<Measurement[]> {
  const rows = [withSpentKeys()];
  for (const family of FAMILIES) rows.push(await slowestOf(family));
  return [...rows, await pastTheLimit()];
}
