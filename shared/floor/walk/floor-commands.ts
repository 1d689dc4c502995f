import type { CommandHelp } from '../../puzzles/console/commands';
import type { Action } from './action';
import { readDirection, type Direction } from '../rules/directions';
import { explore } from './explore';
import { travel } from './travel';
import { readTypedTile } from './typed-tile';

interface FloorCommand extends CommandHelp {
  /** False when the words make no sense. */
  run(action: Action, words: string[]): boolean;
}

const isWhole = (word: string): boolean => /^[+-]?\d{1,9}$/.test(word);

const withDirection =
  (act: (action: Action, direction?: Direction) => void): FloorCommand['run'] =>
  (action, words) => {
    const direction = readDirection(words[0] ?? '');
    if (words.length > Number(direction !== undefined)) return false;
    act(action, direction);
    return true;
  };

const walking =
  (takesKeys: boolean): FloorCommand['run'] =>
  (action, [word = '', steps = '1', ...rest]) => {
    const direction = readDirection(word);
    if (!direction || !isWhole(steps) || Number(steps) < 1 || rest.length > 0) return false;
    for (let left = Number(steps); left > 0 && action.step(direction, takesKeys);) left--;
    return true;
  };

/** The commands that act on the floor. */
export const FLOOR_COMMANDS: readonly FloorCommand[] = [
  {
    name: 'go',
    arguments: '<n|e|s|w> [steps]',
    summary: 'Walk, taking keys and opening doors on the way.',
    run: walking(true),
  },
  {
    name: 'sneak',
    arguments: '<n|e|s|w> [steps]',
    summary: 'Walk, and leave keys where they lie.',
    run: walking(false),
  },
  {
    name: 'use',
    arguments: '[id]',
    summary: 'Use what you stand on: a key, a lever, a switch, or anything else that matters.',
    run(action, words) {
      action.use(words.join(' ') || undefined);
      return true;
    },
  },
  {
    name: 'follow',
    arguments: '[x y [area]]',
    summary: 'Follow the link that you stand on.',
    run(action, words) {
      const to = readTypedTile(action.world.floor, words);
      if (to || words.length === 0) action.follow(to);
      return to !== undefined || words.length === 0;
    },
  },
  {
    name: 'open',
    arguments: '[n|e|s|w]',
    summary: 'Open a door beside you, unlocking it if you have its key.',
    run: withDirection((action, direction) => action.open(direction)),
  },
  {
    name: 'close',
    arguments: '[n|e|s|w]',
    summary: 'Close a door beside you.',
    run: withDirection((action, direction) => action.close(direction)),
  },
  {
    name: 'search',
    arguments: '[bonus]',
    summary: 'Roll a d20 to find secret doors within two tiles.',
    run(action, [bonus, ...rest]) {
      if ((bonus !== undefined && !isWhole(bonus)) || rest.length > 0) return false;
      action.search(bonus === undefined ? undefined : Number(bonus));
      return true;
    },
  },
  {
    name: 'descend',
    summary: 'Go down the stairs that you stand on.',
    run(action) {
      action.descend();
      return true;
    },
  },
  {
    name: 'travel',
    arguments: '<x> <y> [area]',
    summary: 'Walk to a tile that you have seen.',
    run(action, words) {
      const goal = readTypedTile(action.world.floor, words);
      if (goal) travel(action, goal);
      return goal !== undefined;
    },
  },
  {
    name: 'explore',
    summary: 'See all that can be reached without unlocking or searching.',
    run(action) {
      explore(action);
      return true;
    },
  },
];
