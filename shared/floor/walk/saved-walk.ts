import * as v from 'valibot';
import { InputError } from '../../input-error';
import type { FloorData } from '../floor-data';
import { fingerprintOf } from './fingerprint';

export const WALK_FORMAT_VERSION = 1;

const options = v.object({ searchBonus: v.pipe(v.number(), v.integer()), revealAdjacent: v.boolean() });

const savedWalk = v.object({
  formatVersion: v.literal(WALK_FORMAT_VERSION),
  /** Tells whether a floor is still the one that was walked. */
  floor: v.number(),
  options,
  /** Each command that changed something, with the options of that moment where they had changed. */
  actions: v.array(v.object({ command: v.string(), options: v.optional(options) })),
});

/** A walk as plain JSON. */
export type SavedWalk = v.InferOutput<typeof savedWalk>;

export function isNewerWalk(stored: unknown): boolean {
  return v.is(v.object({ formatVersion: v.pipe(v.number(), v.gtValue(WALK_FORMAT_VERSION)) }), stored);
}

/** Checks a walk that comes from storage against the floor that it is to go on with. */
export function readSavedWalk(stored: unknown, floor: FloorData): SavedWalk {
  if (isNewerWalk(stored)) throw new InputError('This walk was saved by a newer release of Portcullis.');
  const result = v.safeParse(savedWalk, stored);
  if (!result.success) {
    throw new InputError(`This saved walk is damaged at ${v.getDotPath(result.issues[0]) ?? 'its root'}.`);
  }
  if (result.output.floor !== fingerprintOf(floor)) {
    throw new InputError('This walk was saved on another floor: the level, the seed or the settings have changed.');
  }
  return result.output;
}
