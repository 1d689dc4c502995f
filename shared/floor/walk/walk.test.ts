import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solutionCommands } from '../../puzzles/console/solution-commands';
import { define, recordingLogger } from '../../puzzles/testing/definitions';
import { LOCKED, twoRooms } from '../../dungeon/testing/drawn-floor';
import { floorOf, floorsOf, PUZZLES } from '../../dungeon/testing/specs';
import { walkthroughCommands } from './replay';
import { Walk } from './walk';

/** Runs commands that are parted by `;`, and gives the last message. */
const play = (walk: Walk, commands: string) =>
  commands
    .split('; ')
    .map((command) => walk.run(command).message)
    .at(-1);
const walkOn = (floor, options = {}) => new Walk(floor, PUZZLES, options);
const SECRET = { secret: true, searchDc: 15 };
const BEYOND = { x: 10, y: 2 };

describe('doors', () => {
  it('block sight while closed, and open with the step that moves onto them', () => {
    const walk = walkOn(twoRooms({}));
    play(walk, 'go e 5');
    expect(walk.world.sight.isSeen(BEYOND)).toBe(false);
    expect(walk.run('go east')).toMatchObject({ message: 'You open the oak door.', turns: 1, path: [{ x: 8, y: 2 }] });
    expect(walk.world.sight.isVisible(BEYOND)).toBe(true);
    expect(play(walk, 'close')).toBe('Step out of the doorway first.');
    play(walk, 'go w; close');
    expect([walk.world.sight.isVisible(BEYOND), walk.world.sight.isSeen(BEYOND)]).toEqual([false, true]);
    expect(play(walk, 'open w')).toBe('There is no closed door to open.');
    expect([play(walk, 'open'), walk.position.x, walk.turn]).toEqual(['You open the oak door.', 7, 9]);
  });

  it('unlock only with the matching key, which is kept', () => {
    const walk = walkOn(twoRooms(LOCKED, ['key', 'blue_key', 3, 2], ['key', 'red_key', 1, 2]));
    expect(play(walk, 'go e 9; open')).toBe('The oak door is locked, and needs the red key.');
    expect([walk.position.x, walk.turn]).toEqual([7, 5]);
    expect(play(walk, 'go w 6; go e 9')).toContain('You unlock the oak door with the red key.');
    expect(walk.keys).toEqual(['blue_key', 'red_key']);
    expect(play(walk, 'descend')).toBe('You go down the stairs, after 21 turns.');
    expect([walk.finished, play(walk, 'go w'), walk.position]).toEqual([
      true,
      expect.stringContaining('left this floor'),
      BEYOND,
    ]);
  });

  it('pass for wall in every way until they are found', () => {
    const walk = walkOn(twoRooms({ ...SECRET, ...LOCKED }));
    expect(play(walk, 'go e 9')).toBe(play(walk, 'go n'));
    expect(play(walk, 'open')).toBe('There is no closed door to open.');
    expect(play(walk, 'look')).not.toContain('door');
    expect(play(walk, 'map')).toContain('#......@#');
    expect(play(walk, 'explore')).toContain('nothing left to explore');
    expect(play(walk, 'travel 7 2; search 14; map')).toContain('#......@L');
  });
});

describe('searching', () => {
  it('finds a door exactly when a d20 plus the bonus meets its DC', () => {
    const rolls = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const walk = walkOn({ ...twoRooms(SECRET), seed: String(seed) }, { searchBonus: 3 });
      const roll = Number(/roll (\d+) \+ 3/.exec(play(walk, 'go e 4; search')!)![1]);
      expect(!walk.world.asks(walk.floor.doors[0], 'search')).toBe(roll >= 12);
      rolls.add(roll);
    }
    expect(rolls).toEqual(new Set(Array.from({ length: 20 }, (_, face) => face + 1)));
  });

  it('reaches two tiles, and undo does not change the dice', () => {
    const walk = walkOn(twoRooms(SECRET));
    const first = play(walk, 'go e 3; search 99');
    expect(first).toContain('find nothing');
    expect(play(walk, 'undo; search 99')).toBe(first);
  });

  it('is needless beside the door when that option is on', () => {
    const walk = walkOn(twoRooms(SECRET), { revealAdjacent: true });
    expect([play(walk, 'go e 4'), play(walk, 'go e')]).toEqual(['You take 4 steps.', 'You notice a secret oak door.']);
  });
});

describe('puzzles', () => {
  it('are played in their room, count steps as turns, and open their doors', () => {
    const walk = walkOn(twoRooms({ puzzleId: 'safe' }, ['puzzle', 'safe', 1, 1]));
    expect(play(walk, 'go e 9')).toBe('The oak door is sealed until The safe is solved.');
    expect(play(walk, 'solve safe')).toBe('The safe is not within reach. It stands at 1, 1.');
    play(walk, 'go w 5; solve safe; input 111; input 222; go n; go n; go s');
    expect(walk.puzzles.states()).toEqual({ safe: 'Failed' });
    expect(play(walk, 'search')).toContain('The safe has reset.');
    expect(play(walk, 'solve safe; input 418')).toContain('A sealed door swings open.');
    expect(walk.world.sight.isVisible(BEYOND)).toBe(true);
    walk.undo();
    expect([walk.puzzles.states(), walk.world.asks(walk.floor.doors[0], 'puzzle')]).toEqual([
      { safe: 'InProgress' },
      true,
    ]);
  });

  it('leave a lock locked', () => {
    const walk = walkOn(twoRooms({ ...LOCKED, puzzleId: 'sphinx' }, ['puzzle', 'sphinx', 1, 1]));
    expect(play(walk, 'solve sphinx; answer night; go e 9')).toBe('The oak door is locked, and needs the red key.');
  });

  it('are where exploring stops, prerequisite first', () => {
    const walk = walkOn(twoRooms({ puzzleId: 'gate' }, ['puzzle', 'gate', 1, 1], ['puzzle', 'safe', 1, 3]));
    expect(play(walk, 'explore')).toContain('A sealed door waits for The safe.');
    expect(walk.position).toEqual({ x: 1, y: 3 });
    expect(play(walk, 'solve safe; input 418; explore')).toContain('A sealed door waits for The gate.');
    expect(play(walk, 'solve gate; pass; explore')).toContain('nothing left to explore');
  });

  it('say which doors a failure for good has lost, through a prerequisite too', () => {
    const walk = walkOn(twoRooms({ puzzleId: 'altar' }, ['puzzle', 'altar', 1, 1], ['puzzle', 'sphinx', 1, 3]));
    expect(play(walk, 'solve sphinx; answer day')).toContain('That leaves 1 door sealed for good.');
    expect(play(walk, 'explore')).toBe('You stop. The oak door is sealed for good, since The sphinx has failed.');
  });

  it('keep boards and lists out of the messages', () => {
    const floor = { ...twoRooms({}), entities: [{ id: 0, kind: 'puzzle' as const, type: 'pipes', x: 1, y: 1 }] };
    const walk = new Walk(floor, [define('pipes', { conduitData: { size: 4 } })]);
    const [begin, turn] = solutionCommands(walk.puzzles, 'pipes');
    expect(play(walk, `help; examine pipes; ${begin}; ${turn}`)).toContain('Entries:');
    expect(walk.messages.map(({ text }) => text)).toEqual(['You turn to The pipes.']);
  });

  it('are not logged again when a walk is resumed', () => {
    const walk = walkOn(twoRooms({ puzzleId: 'safe' }, ['puzzle', 'safe', 1, 1]));
    play(walk, 'solve safe; input 111');
    const logger = recordingLogger();
    play(Walk.resume(walk.floor, PUZZLES, walk.save(), { logger }), 'input 222');
    expect(logger.lines).toEqual(['info: The tester failed safe: no attempts are left']);
  });

  it('end the replay when one has failed for good', () => {
    const walk = walkOn(twoRooms({ puzzleId: 'sphinx' }, ['puzzle', 'sphinx', 1, 1]));
    play(walk, 'solve sphinx; answer day');
    for (const command of walkthroughCommands(walk)) walk.run(command);
    expect([walk.finished, walk.puzzles.states()]).toEqual([false, { sphinx: 'Failed' }]);
  });
});

describe('travel and exploring', () => {
  it('travels only over what was seen', () => {
    const walk = walkOn(twoRooms({}));
    expect(play(walk, 'travel 10 2')).toBe('You have not seen that place.');
    play(walk, 'travel 8, 2; travel 11 3');
    expect(walk.position).toEqual({ x: 11, y: 3 });
  });

  it('takes keys and stops at a locked door without unlocking it', () => {
    const walk = walkOn(twoRooms(LOCKED, ['key', 'red_key', 1, 1]));
    expect(play(walk, 'explore')).toContain('You stop. The oak door is locked, and you have its key.');
    expect([walk.position.x, walk.world.asks(walk.floor.doors[0], 'key')]).toEqual([7, true]);
  });

  it('sees every tile behind unlocked doors', () => {
    for (const floor of floorsOf(
      { parameters: { max_rooms: 12 }, door_rules: { spawn_ratio: 1 }, connectivity: { corridor_style: 'organic' } },
      4,
    )) {
      const walk = walkOn(floor);
      expect(play(walk, 'explore')).toMatch(/nothing left to explore\.$/);
      expect(
        Array.from(floor.tiles.join('')).filter((tile, at) => tile === '.' && !walk.world.sight.tiles[at]),
      ).toEqual([]);
    }
  });
});

describe('history', () => {
  const floor = floorOf(
    {
      parameters: { map_width: 40, map_height: 24 },
      door_rules: {
        spawn_ratio: 1,
        locked: { chance: 0.3 },
        secret: { chance: 0.3 },
        puzzle: { chance: 0.3, ids: ['safe'] },
      },
    },
    2,
  );
  const stateOf = ({ world, position, turn, keys, finished, puzzles }: Walk) =>
    JSON.stringify([
      position,
      turn,
      keys,
      finished,
      puzzles.save(),
      floor.doors.map((door) => [world.remainderOf(door), world.isClosed(door)]),
      world.sight.tiles.join(''),
    ]);
  const command = fc.constantFrom(
    ...'go n 4|go e 4|go s 4|go w 4|open|close|search|explore|solve safe|input 418|input 1|wait|look|undo|next|next|bonus'.split(
      '|',
    ),
  );

  it('undoes any command exactly, and resumes a saved walk exactly', () => {
    const check = (commands: string[]) => {
      const walk = walkOn(floor);
      for (const word of commands) {
        if (word === 'bonus')
          walk.options = { searchBonus: walk.options.searchBonus + 5, revealAdjacent: !walk.options.revealAdjacent };
        const line = word === 'next' ? (walkthroughCommands(walk).next().value ?? 'look') : word;
        const before = stateOf(walk);
        walk.run(line);
        if (line === 'undo' || stateOf(walk) === before) continue;
        walk.undo();
        expect(stateOf(walk)).toBe(before);
        walk.run(line);
      }
      const resumed = Walk.resume(floor, PUZZLES, JSON.parse(JSON.stringify(walk.save())));
      expect([stateOf(resumed), resumed.options]).toEqual([stateOf(walk), walk.options]);
      walk.restart();
      expect([stateOf(walk), walk.messages, walk.canUndo]).toEqual([stateOf(walkOn(floor)), [], false]);
    };
    fc.assert(fc.property(fc.array(command, { minLength: 30, maxLength: 50 }), check), { seed: 4, numRuns: 25 });
  });

  it('refuses a save that is damaged, newer or of another floor', () => {
    const saved = walkOn(floor).save();
    expect(() => Walk.resume(floor, [], { ...saved, actions: [7] })).toThrow(/damaged at actions.0/);
    expect(() => Walk.resume(floor, [], { formatVersion: 2 })).toThrow(/newer release/);
    expect(() => Walk.resume(twoRooms({}), [], saved)).toThrow(/another floor/);
  });

  it.each([
    '',
    'dance',
    'go',
    'go up',
    'go n 0',
    'go n -1',
    'go n 1.5',
    'open sesame',
    'search x',
    'travel 1',
    'travel -5 99',
    'descend',
    'constructor',
  ])('answers "%s" and changes nothing', (line) => {
    const walk = walkOn(twoRooms({}));
    expect(walk.run(line)).toMatchObject({ message: expect.stringMatching(/\w/), turns: 0 });
    expect([walk.canUndo, walk.position]).toEqual([false, { x: 2, y: 2 }]);
  });
});
