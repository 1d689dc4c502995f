import { describe, expect, it } from 'vitest';
import { analyseProject } from '../../project/analyse-project';
import { floorSpecFor } from '../../project/floor-spec';
import { parseSettingPath } from '../../templates/setting-paths';
import { METRIC_COUNT, columnOf } from '../../query/metric-table';
import { Stream } from '../../random/streams';
import { localPool, specOf } from '../testing/local-pool';
import { explainShortfall } from './explain';
import { describeFailures } from './failures';
import { isWorkable, knobsFor, settingsAt } from './knobs';
import { tunedText } from './plan-edit';
import { withTarget } from './targets';
import { tune } from './tune';

const NO_LEVELS = { path: 'levels.yaml', text: 'level_overrides: {}', encoding: 'utf-8' };
const knobsIn = (file, spec, keys, range) =>
  knobsFor(
    file,
    spec,
    keys.map((key) => ({ path: parseSettingPath(key), range })),
  );
const knob = (spec, key, range) => knobsIn(NO_LEVELS, spec, [key], range)[0];

function read(text) {
  const file = { path: 'levels.yaml', text, encoding: 'utf-8' };
  const project = analyseProject([file]);
  return { file, entry: project.templates[0].levels[0], spec: () => floorSpecFor(project, file.path, 1) };
}

describe('the tuner', () => {
  const spec = specOf({ door_rules: { spawn_ratio: 0.8 } });

  it('meets a target, and confirms it on seeds that it has not searched', async () => {
    const { pool, log } = localPool();
    const knobs = [knob(spec, 'door_rules.locked.chance')];
    const result = await tune(pool, { spec, knobs, targets: [{ metric: 'lockedDoors', value: 6 }] });
    expect(result).toMatchObject({ met: true, targets: [{ before: 0, met: true }] });
    expect(Math.abs(result.targets[0].mean - 6)).toBeLessThanOrEqual(0.12);

    const { first, count } = result.confirmedOn;
    const onThoseSeeds = log.tasks.filter(({ seeds }) => seeds.first + seeds.count > first);
    expect(count).toBeGreaterThanOrEqual(1000);
    expect(onThoseSeeds.reduce((sum, { seeds }) => sum + seeds.count, 0)).toBe(count);
    for (const { specs } of onThoseSeeds) {
      expect(specs).toMatchObject([{ settings: { door_rules: { locked: { chance: result.values[0] } } } }]);
    }
  });

  /** Floors as coin tosses, so that the true rate is known: it is the chance itself. The search's seeds are unlucky. */
  async function tuneCoins(value, searchLuck, toss = (seed) => (seed * 0.618_033_988_7) % 1) {
    let freshFloors = 0;
    const pool = {
      async sweep({ specs, seeds, onChunk }) {
        if (seeds.first > 1) freshFloors += seeds.count;
        const rows = specs.map(({ settings }) => {
          const rate = settings.door_rules.secret.chance * (seeds.first === 1 ? searchLuck : 1);
          const table = new Int32Array(seeds.count * METRIC_COUNT);
          for (let row = 0; row < seeds.count; row++) {
            table[row * METRIC_COUNT + columnOf('needsSearch')] = toss(seeds.first + row) < rate;
          }
          return table;
        });
        onChunk({ seeds, rows });
      },
    };
    const knobs = [knob(spec, 'door_rules.secret.chance')];
    const result = await tune(pool, { spec, knobs, targets: [{ metric: 'needsSearch', value }] });
    return { ...result, freshFloors };
  }

  it.each([0.95, 1.06])(
    'corrects a search that reads %d times the true rate, and stops once it is sure',
    async (luck) => {
      const { met, values, targets, freshFloors } = await tuneCoins(0.2, luck);
      expect([met, values]).toEqual([true, [0.2]]);
      expect(Math.abs(targets[0].mean - 0.2) + targets[0].margin).toBeLessThan(0.004);
      expect(freshFloors).toBeLessThan(70_000);
    },
  );

  it('spends about one full confirmation, however its corrections fall, and is right', async () => {
    for (let salt = 1; salt <= 8; salt++) {
      const tosses = new Stream(salt);
      const luck = Float64Array.from({ length: 2 ** 18 }, (_, seed) => tosses.roll(seed, 0));
      const { met, values, confirmedOn, freshFloors } = await tuneCoins(0.217, 1, (seed) => luck[seed % luck.length]);
      expect(met).toBe(true);
      expect(Math.abs(values[0] / 0.217 - 1)).toBeLessThan(0.02);
      expect(confirmedOn.count).toBeGreaterThanOrEqual(30_000);
      expect(freshFloors).toBeLessThanOrEqual(125_000);
    }
  });

  /** A chance of c gives each floor 10c locks, and makes a share of them fail that grows from `failsFrom` on. */
  function tuneFailing(metric, failsFrom, targets, locksIfFailed) {
    const pool = {
      async sweep({ specs, seeds, onChunk }) {
        const rows = specs.map(({ settings }) => {
          const { chance } = settings.door_rules.locked;
          const table = new Int32Array(seeds.count * METRIC_COUNT);
          for (let row = 0; row < seeds.count; row++) {
            const fails = ((seeds.first + row) * 0.618_033_988_7) % 1 < chance - failsFrom;
            table[row * METRIC_COUNT + columnOf(metric)] = fails;
            table[row * METRIC_COUNT + columnOf('lockedDoors')] =
              (fails ? locksIfFailed : undefined) ?? 10 * chance + 0.5;
          }
          return table;
        });
        onChunk({ seeds, rows });
      },
    };
    return tune(pool, { spec, knobs: [knob(spec, 'door_rules.locked.chance')], targets });
  }
  const SIX_LOCKS = { metric: 'lockedDoors', value: 6 };

  it('does not meet a target by raising the share of floors that cannot ship', async () => {
    const result = await tuneFailing('unmet', 0.2, [SIX_LOCKS]);
    expect(result).toMatchObject({ met: false, targets: [{ mean: 2 }], failures: [] });
    expect(explainShortfall(result, [], spec.settings)).toContain('more floors unmet were passed over');
  });

  it('leaves floors that cannot ship out of a mean, where their rate is asked for', async () => {
    const result = await tuneFailing('unmet', 0.2, [SIX_LOCKS, { metric: 'unmet', value: 0.4 }], 0);
    expect(result).toMatchObject({ met: true, values: [0.6], targets: [{ mean: 6 }, {}], failures: [] });
  });

  it('says that its values put floors at risk', async () => {
    const { met, failures } = await tuneFailing('atRisk', 0.2, [SIX_LOCKS]);
    expect([met, describeFailures(failures)]).toEqual([true, 'These values leave 40% of floors at risk (up from 0%).']);
  });

  it('never stops early for a target of 0', async () => {
    expect(await tuneCoins(0, 1)).toMatchObject({ met: true, values: [0], confirmedOn: { count: 10_000 } });
  });

  it('tells a near miss from a target that is out of reach', () => {
    const said = (mean) =>
      explainShortfall(
        { values: [], avoided: [], targets: [{ metric: 'atRisk', value: 0.02, mean, margin: 0.001 }] },
        [],
        spec.settings,
      );
    expect([said(0.021), said(0.03)]).toEqual([
      expect.stringMatching(/^A near miss.*2.1%/),
      expect.stringMatching(/^Out of reach/),
    ]);
  });

  it('names the ratio that leaves a chance without doors', () => {
    const said = (level) =>
      explainShortfall(
        { values: [0], avoided: [], targets: [{ metric: 'lockedDoors', value: 2, mean: 0, margin: 0 }] },
        [knob(level, 'door_rules.locked.chance')],
        level.settings,
      );
    expect(said(specOf())).toContain('door_rules.spawn_ratio is 0');
    expect(said(spec)).not.toContain('spawn_ratio');
  });

  const room = { special_rooms: [{ type: 'vault', trap_rules: { density: 0.1 } }] };
  it.each([
    ['loops', 'connectivity.loop_count', {}, 'connectivity.min_connectivity is mst'],
    ['loops', 'parameters.max_rooms', {}, 'Set it to mst_plus_loops'],
    ['puzzleDoors', 'door_rules.puzzle.chance', {}, 'door_rules.puzzle.ids is empty'],
    ['traps', 'trap_rules.density', {}, 'trap_rules.trap_table has no trap'],
    ['traps', 'special_rooms.0.trap_rules.density', room, 'special_rooms.0.trap_rules.trap_table has no trap'],
    ['lockedDoors', 'door_rules.spawn_ratio', {}, 'door_rules.locked.chance is 0'],
  ])('names what keeps %s at 0 while %s varies', (metric, key, level, cause) => {
    const varied = knob(specOf(level), key);
    const result = { values: [varied.start], avoided: [], targets: [{ metric, value: 2, mean: 0, margin: 0 }] };
    const said = explainShortfall(result, [varied], specOf(level).settings);
    expect(said).toContain(cause);
    expect(said).not.toContain('another setting');
  });

  it('takes one target for a metric', () => {
    expect(() => ['doors=5', 'rooms=9', 'doors=6'].reduce(withTarget, [])).toThrow('doors has two targets');
  });

  it('says how near it can get', async () => {
    const knobs = [knob(spec, 'door_rules.spawn_ratio', { min: 0.1, max: 0.9 })];
    const result = await tune(localPool().pool, { spec, knobs, targets: [{ metric: 'doors', value: 500 }] });
    expect(result).toMatchObject({ met: false, values: [0.9] });
    expect(explainShortfall(result, knobs, spec.settings)).toMatch(
      /doors \d+\.\d\d \(wanted 500.00\).*end of its range, 0.1..0.9/,
    );
  });
});

describe('a setting to tune', () => {
  it.each([
    ['door_rules.lockd.chance', /Did you mean door_rules.locked.chance/],
    ['spawn_ratio', /Did you mean door_rules.spawn_ratio/],
    ['__proto__.chance', /no setting/],
    ['door_rules.locked.key_tag', /not a number/],
    ['door_rules.locked', /not a number/],
    ['parameters.vault_count', /belongs to the game/],
    ['special_rooms.0.count', /special_rooms has no entry 0/],
    ['door_rules.styles.3.weight', /styles has no entry 3/],
  ])('cannot be %s', (key, message) => expect(() => knob(specOf(), key)).toThrow(message));

  it('keeps within its bounds', () => {
    expect(() => knob(specOf(), 'door_rules.spawn_ratio', { min: 0, max: 2 })).toThrow(/from 0 to 1/);
  });

  it.each([
    { parameters: { min_room_size: 9, max_room_size: 9, map_width: 10 } },
    { parameters: { min_room_size: 9, max_room_size: 8 } },
    { parameters: { max_room_size: 10, map_height: 10 } },
    { door_rules: { styles: [{ type: 'iron_door', weight: 0 }] } },
    { special_rooms: [{ type: 'vault', trap_rules: { trap_table: [{ id: 'pit', weight: 0 }] } }] },
  ])('is workable exactly when the validator takes %j', (level) => {
    const { entry } = read(`level_overrides:\n  1: ${JSON.stringify(level, null, 1).replaceAll('\n', '')}\n`);
    expect(isWorkable(specOf(level).settings)).toBe(entry.settings !== undefined);
  });

  it('is written as it was measured: through an anchor, or into a block that was absent', () => {
    const { file, spec } = read(
      [
        'level_overrides:',
        '  1:',
        '    door_rules: &doors',
        '      spawn_ratio: 0.5   # half',
        '    special_rooms:',
        '      - { type: vault, door_rules: *doors }',
        '      - type: cell',
        '',
      ].join('\r\n'),
    );
    const keys = ['door_rules.spawn_ratio', 'special_rooms.1.door_rules.spawn_ratio', 'parameters.max_rooms'];
    const knobs = knobsIn(file, spec(), keys);
    const values = [0.85, 1, knobs[2].start];
    const { text, sharedAnchors } = tunedText(file, 1, knobs, values);
    expect(read(text).spec().settings).toEqual(settingsAt(spec().settings, knobs, values));
    expect(text.startsWith(file.text.replace('0.5', '0.85'))).toBe(true);
    expect([text.includes('max_rooms'), sharedAnchors]).toEqual([false, ['doors']]);
  });

  const sharing = (rules) =>
    read(
      `level_overrides:\n  1:\n    door_rules: &doors { spawn_ratio: 0.5 }\n    special_rooms: [{ type: vault, door_rules: ${rules} }]\n`,
    );

  it.each([
    ['door_rules.locked.chance', '*doors'],
    ['door_rules.locked.chance', '{ <<: *doors }'],
    ['special_rooms.0.door_rules.locked.chance', '*doors'],
    ['special_rooms.0.door_rules.locked.chance', '{ <<: *doors }'],
  ])('is written as it was measured when %s is new and the room has %s', (key, rules) => {
    const { file, spec } = sharing(rules);
    const knobs = knobsIn(file, spec(), [key]);
    const { text } = tunedText(file, 1, knobs, [0.4]);
    expect(read(text).spec().settings).toEqual(settingsAt(spec().settings, knobs, [0.4]));
  });

  it("starts from the level's rules in a room that follows them, and keeps the others", () => {
    const { file, spec } = read(
      'level_overrides:\n  1:\n    door_rules: { spawn_ratio: 0.5, locked: { chance: 0.2 } }\n    special_rooms: [{ type: vault }]\n',
    );
    const knobs = knobsIn(file, spec(), ['special_rooms.0.door_rules.locked.chance']);
    const { settings } = read(tunedText(file, 1, knobs, [0.4]).text).spec();
    expect(knobs[0].start).toBe(0.2);
    expect(settings.special_rooms[0].door_rules).toMatchObject({ spawn_ratio: 0.5, locked: { chance: 0.4 } });
    expect(settings).toEqual(settingsAt(spec().settings, knobs, [0.4]));
  });

  it('is not taken twice under two names', () => {
    const { file, spec } = sharing('*doors');
    const keys = ['door_rules.spawn_ratio', 'special_rooms.0.door_rules.spawn_ratio'];
    expect(() => knobsIn(file, spec(), keys)).toThrow(/are one value/);
  });
});

it('writes to the right trap after one without an id, and finds its twin', () => {
  const text = (weight) =>
    `level_overrides:\n  1:\n    trap_rules:\n      trap_table: [{weight: 5}, {id: pit, weight: &w ${weight}}, {id: net, weight: *w}]\n`;
  const { file, spec } = read(text(2));
  const knobs = knobsIn(file, spec(), ['trap_rules.trap_table.0.weight']);
  expect(tunedText(file, 1, knobs, [7]).text).toBe(text(7));
  expect(settingsAt(spec().settings, knobs, [7])).toEqual(read(text(7)).spec().settings);
});
