import * as v from 'valibot';
import { InputError } from '../../input-error';
import { deriveSeed } from '../../random/streams';
import { askersOn, isPickup, namesAskedBy } from '../conditions-of';
import type { FloorData } from '../floor-data';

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

/** The rules that stored walks of format 1 know nothing of. Empty on a floor without them, which so keeps its fingerprint. */
function furtherRulesOf({ doors, entities, links, diagonal, carriedIn }: FloorData): unknown[] {
  const isSet = (value: unknown): boolean => value !== undefined;
  return [
    ...doors
      .map(({ id, consumesKey, leverId, oneWay, shortcut, width, height }) => [
        id,
        consumesKey,
        leverId,
        oneWay,
        shortcut,
        width,
        height,
      ])
      .filter((rule) => rule.slice(1).some(isSet)),
    ...entities.filter(({ kind, grants }) => kind === 'lever' || isSet(grants)),
    ...[links, diagonal, carriedIn].filter(isSet),
  ];
}

/** Those that came after these. Likewise empty on a floor without them. */
function conditionalRulesOf(floor: FloorData): unknown[] {
  const { entities, terrain, terrainTypes, terrainRules, blockedSteps, switches, otherStairs } = floor;
  const askers = askersOn(floor);
  const asked = namesAskedBy(askers.map(({ condition }) => condition));
  return [
    ...askers,
    ...entities.filter((entity) => entity.kind === 'switch' || (asked.size > 0 && isPickup(entity, asked))),
    ...(terrainRules ? [terrain, terrainTypes] : []),
    ...[blockedSteps, switches, otherStairs].filter((value) => value !== undefined),
  ];
}

export function fingerprintOf(floor: FloorData): number {
  const { level, seed, tiles, doors, entities, start, stairsDown } = floor;
  const pickups = entities
    .filter(({ kind }) => kind === 'key' || kind === 'puzzle')
    .map(({ type, x, y }) => [type, x, y]);
  const bars = doors.map(({ x, y, keyTag, searchDc, puzzleId }) => [x, y, keyTag, searchDc, puzzleId]);
  const ends = [start.x, start.y, stairsDown.x, stairsDown.y];
  return deriveSeed(
    level,
    JSON.stringify([seed, tiles, bars, pickups, ...ends, ...furtherRulesOf(floor), ...conditionalRulesOf(floor)]),
  );
}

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
