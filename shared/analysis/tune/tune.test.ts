import { describe, expect, it } from 'vitest';
import { analyseProject } from '../../project/analyse-project';
import { floorSpecFor } from '../../project/floor-spec';
import { parseSettingPath } from '../../templates/setting-paths';
import { localPool, specOf } from '../testing/local-pool';
import { explainShortfall } from './explain';
import { isWorkable, knobFor, settingsAt } from './knobs';
import { tunedText } from './plan-edit';
import { tune } from './tune';

const knob = (spec, key, range, written = {}) =>
  knobFor(spec.settings, written, { path: parseSettingPath(key), range });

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
    expect(new Set(onThoseSeeds.map(({ sweep }) => sweep))).toEqual(new Set([log.tasks.at(-1).sweep]));
    expect(onThoseSeeds[0].specs).toMatchObject([
      { settings: { door_rules: { locked: { chance: result.values[0] } } } },
    ]);
  });

  it('tells a near miss from a target that is out of reach', () => {
    const said = (mean) =>
      explainShortfall({ values: [], targets: [{ metric: 'atRisk', value: 0.02, mean, margin: 0.001 }] }, []);
    expect([said(0.021), said(0.03)]).toEqual([
      expect.stringMatching(/^A near miss.*2.1%/),
      expect.stringMatching(/^Out of reach/),
    ]);
  });

  it('says how near it can get', async () => {
    const knobs = [knob(spec, 'door_rules.spawn_ratio', { min: 0.1, max: 0.9 })];
    const result = await tune(localPool().pool, { spec, knobs, targets: [{ metric: 'doors', value: 500 }] });
    expect(result).toMatchObject({ met: false, values: [0.9] });
    expect(explainShortfall(result, knobs)).toMatch(/doors \d+\.\d\d \(wanted 500.00\).*end of its range, 0.1..0.9/);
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

  it('is written as it was measured: through an anchor, or into a block that was absent', async () => {
    const { file, entry, spec } = read(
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
    const knobs = keys.map((key) => knob(spec(), key, undefined, entry.written));
    const values = [0.85, 1, knobs[2].start];
    const { text, sharedAnchors } = await tunedText(file, 1, knobs, values);
    expect(read(text).spec().settings).toEqual(settingsAt(spec().settings, knobs, values));
    expect(text.startsWith(file.text.replace('0.5', '0.85'))).toBe(true);
    expect([text.includes('max_rooms'), sharedAnchors]).toEqual([false, ['doors']]);
  });
});
