import { define } from '../../shared/puzzles/testing/definitions';
import { sourceOf } from '../../shared/sources/source';
import { resolveLevel } from '../../shared/templates/resolve-level';
import { median, type Measurement } from '../measurement';
import { keyQualities, stepsSaved, type KeyQuality } from '../support/gate-quality';
import { race, warmedUp } from '../support/race';

const SEEDS = Number(process.env.SEEDS ?? 10_000);
const PARAMETERS = { map_width: 80, map_height: 56, max_rooms: 70 };
const DOOR_RULES = { spawn_ratio: 0.75, locked: { chance: 0.3 }, secret: { chance: 0.2 } };
const FIVE_GATES = [
  { key: 'bronze' },
  { key: 'small', count: 3 },
  { lever: 'wheel' },
  { puzzle: 'bells' },
  { key: 'boss', reward_of: 'dial', room: 'throne' },
];

const EACH_KIND = [
  { key: 'flippers', terrain: 'water' },
  { collect: 'gem', count: 3, of: 5 },
  { defeat: 'guard', count: 4 },
  { switch: 'crystal' },
];

const floorsOf = (level: object) =>
  sourceOf({
    level: 1,
    settings: resolveLevel({ parameters: PARAMETERS, special_rooms: [{ type: 'throne' }], ...level }),
    puzzles: [define('bells', {}), define('dial', {})],
    keys: [{ tag: 'small', consumed: true }],
  });

function cost(name: string, progression: object, most: number): Measurement {
  const [gated, plain] = [floorsOf({ door_rules: DOOR_RULES, progression }), floorsOf({ door_rules: DOOR_RULES })];
  const { micros, otherMicros, ratio } = race(
    warmedUp((seed) => gated(String(seed)).metrics()),
    warmedUp((seed) => plain(String(seed)).metrics()),
  );
  return {
    work: `A floor of 80×56 with ${name}, proved, rejected attempts included`,
    against: `The same level without them: ${otherMicros}`,
    result: `${micros}, ${ratio.toFixed(1)} times the time`,
    target: `at most ${most} times the time`,
    met: ratio <= most,
  };
}

const percent = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  Math.round((100 * items.filter(holds).length) / items.length);

function play(name: string, level: object): Measurement {
  const source = floorsOf(level);
  const keys: KeyQuality[] = [];
  const saved: number[] = [];
  let [attempts, unmet] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const floor = source(String(seed));
    const [data, metrics] = [floor.data(), floor.metrics()];
    attempts += metrics.attempts;
    unmet += metrics.unmet;
    keys.push(
      ...keyQualities(
        data,
        data.doors.filter(({ gate }) => gate !== undefined),
      ),
    );
    saved.push(...stepsSaved(data));
  }
  const lockFirst = percent(keys, (key) => key.isLockMetFirst);
  const figures = [
    `${unmet} unmet`,
    `${(attempts / SEEDS).toFixed(2)} attempts`,
    `${percent(keys, (key) => key.isOffRoute)}% of keys off the route`,
    `${lockFirst}% of locks met first`,
    `median ${median(keys.map((key) => key.stepsToDoor))} steps from key to door`,
    ...(saved.length > 0
      ? [
          `a shortcut saves a median ${median(saved)} steps, and ${percent(saved, (steps) => steps >= 10)}% save 10 or more`,
        ]
      : []),
  ];
  return {
    work: `${name}, ${SEEDS} seeds`,
    against: '',
    result: figures.join('; '),
    target: 'none unmet, and most locks met first',
    met: unmet === 0 && lockFirst > 50,
  };
}

function variety(): Measurement {
  const source = floorsOf({ door_rules: DOOR_RULES, progression: { gates: EACH_KIND } });
  let [attempts, unmet] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const metrics = source(String(seed)).metrics();
    attempts += metrics.attempts;
    unmet += metrics.unmet;
  }
  return {
    work: `A moat, a collection, a fight and a switch among rolled doors, ${SEEDS} seeds`,
    against: '',
    result: `${unmet} unmet; ${(attempts / SEEDS).toFixed(2)} attempts`,
    target: 'none unmet',
    met: unmet === 0,
  };
}

const THREE_GATES = [{ key: 'bronze' }, { lever: 'wheel' }, { key: 'boss', room: 'throne' }];

export const run = (): Measurement[] => [
  cost('five gates (seven doors)', { gates: FIVE_GATES }, 5),
  cost('a moat, a collection, a fight and a switch', { gates: EACH_KIND }, 8),
  play('One gate and a shortcut', { progression: { gates: [{ key: 'bronze' }], shortcuts: 1 } }),
  play('Three gates', { progression: { gates: THREE_GATES } }),
  play('Three gates and a shortcut, packed', { layout: 'packed', progression: { gates: THREE_GATES, shortcuts: 1 } }),
  play('Five gates (seven doors)', { progression: { gates: FIVE_GATES } }),
  variety(),
];
