import { expect, test } from 'vitest';
import { resolveLevel } from '../../../../shared/templates/resolve-level';
import { hasSetting, objectionTo, roomsFor } from './gate-choices';

const settings = resolveLevel({
  special_rooms: [{ type: 'hall', count: 2 }, { type: 'throne' }],
  progression: {
    gates: [
      { key: 'small', room: 'hall' },
      { key: 'small', reward_of: 'dial' },
      { key: 'boss', room: 'throne' },
      { lever: 'wheel' },
    ],
  },
});
const spec = { level: 1, settings, puzzles: [], keys: [{ tag: 'small', consumed: true, carried: false }] };
const { gates } = settings.progression;

test('only a consumed key that lies on the floor can have several locks', () => {
  const objections = gates.slice(0, 3).map((gate) => objectionTo({ ...gate, count: 2 }, gate, spec));
  expect(objections).toEqual([undefined, 'A puzzle gives only one key.', 'Several locks need a consumed key.']);
});

test('each kind of gate has its own settings', () => {
  const names = ['key', 'collect', 'switch', 'terrain', 'count', 'of', 'reward_of', 'style'];
  const settingsOf = (gate) => names.filter((name) => hasSetting(gate, name)).join(' ');
  expect([{ key: 'a' }, { key: 'a', terrain: 'water' }, { collect: 'a' }, { switch: 'a' }].map(settingsOf)).toEqual([
    'key terrain count reward_of style',
    'key terrain reward_of',
    'collect count of style',
    'switch style',
  ]);
});

test('a gate is offered the rooms that the others leave, and on a map only its own', () => {
  expect(gates.map((gate) => roomsFor(gate, spec))).toEqual([['hall'], ['hall'], ['hall', 'throne'], ['hall']]);
  expect(gates.map((gate) => roomsFor(gate, { ...spec, map: {} as never }))).toEqual([['hall'], [], ['throne'], []]);
});
