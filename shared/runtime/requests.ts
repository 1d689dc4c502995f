// What each of the script's functions may be asked.
import * as v from 'valibot';
import { wholeNumber } from '../documents/shape';
import { isObject } from '../documents/values';
import { listed } from '../documents/wording';
import { DIFFICULTIES } from '../conduit/solver/solve';
import { DIRECTION_NAMES, type Direction } from '../floor/rules/directions';
import type { PlayState } from '../floor/rules/play-state';
import type { Move } from '../floor/rules/step';
import { seedOf } from '../library/arguments';
import { readArgument, readFields } from './json-text';

const COUNT = wholeNumber(0);
const POINT = v.object({ x: COUNT, y: COUNT });
const choice = <Word extends string>(words: readonly Word[]) => v.picklist(words, listed(words, 'or'));

/** Parsing rounds a longer number, which would give the floor of another seed. */
const isSeed = (seed: unknown) => typeof seed === 'string' || Number.isSafeInteger(seed);
const SEED = v.pipe(
  v.custom<string | number>(isSeed, 'text, or a whole number of at most 15 digits'),
  v.transform(seedOf),
);

export const FLOOR_REQUEST = { level: COUNT, seed: SEED, force: v.optional(v.boolean()) };

export const BOARD_REQUEST = {
  id: v.string(),
  size: v.optional(v.number()),
  difficulty: v.optional(choice(DIFFICULTIES)),
  branchBudget: v.optional(v.number()),
  entries: v.optional(v.picklist([2, 3], '2 or 3')),
};

export const PUZZLE_BOARD_REQUEST = { puzzle: v.string(), seed: v.optional(SEED) };

export const PUZZLES_REQUEST = {
  seed: v.optional(SEED),
  saved: v.optional(v.string()),
  atHand: v.optional(v.array(v.string())),
  passTurns: v.optional(COUNT),
  command: v.optional(v.string()),
};

const STATE = v.object({
  position: POINT,
  usedEntities: v.array(COUNT),
  openedDoors: v.array(COUNT),
  foundDoors: v.array(COUNT),
  descended: v.boolean(),
  switches: v.optional(v.custom<Record<string, string>>(isObject, 'an object')),
} satisfies Record<keyof PlayState, v.GenericSchema>);

/** The last answer of `step` serves as it is, since some engines cannot cut a part out of JSON text. */
export const readState = (text: string): PlayState =>
  readArgument('The state', text, (value) =>
    readFields(STATE, isObject(value) && 'state' in value ? value.state : value),
  );

const direction = choice(Object.keys(DIRECTION_NAMES) as Direction[]);
const MOVE_FIELDS: Record<Move['action'], v.ObjectEntries> = {
  move: { direction },
  open: { direction },
  use: { entityId: v.optional(COUNT) },
  'follow-link': { to: v.optional(POINT) },
  solve: { entityId: COUNT },
  find: { doorId: COUNT },
  descend: {},
};
const ACTION = v.object({ action: choice(Object.keys(MOVE_FIELDS) as Move['action'][]) });

export const readMove = (text: string): Move =>
  readArgument('The move', text, (value) => {
    const { action } = readFields(ACTION, value);
    return { action, ...readFields(v.object(MOVE_FIELDS[action]), value) } as Move;
  });
