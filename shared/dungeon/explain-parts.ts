// The parts of a floor's insight that are the same whether it was generated or drawn.
import type { ValuePath } from '../documents/types';
import { arrivingWith, type ProvedArrivals } from '../floor/arrivals';
import type { Point } from '../floor/floor-data';
import type { Door } from '../floor/graph/play-graph';
import type { Survey } from '../floor/graph/survey';
import { keysNeeded } from '../floor/metrics/measure';
import type { Barrier } from '../floor/proof/barriers';
import { routeOf } from '../floor/proof/walkthrough';
import { wayToLose } from '../floor/proof/way-to-lose';
import { distance, pointOf, tileAt, type Tile } from '../floor/tile';
import type { PuzzleDefinition } from '../puzzles/definition';
import { weightedIndex, type Stream } from '../random/streams';
import type { LevelSettings } from '../templates/settings';
import type { FloorSpec } from '../templates/spec';
import { scopedPath, type Door as GateDoor, type Moat, type Scope } from './floor';
import { doorRulesOf, DRAWS } from './furnish/doors';
import { sharesOf } from './tallies';

/** A fixed draw from 0 to 1, which hits when it is below the chance. */
export interface Roll {
  /** The setting that holds the chance, inside the level. */
  path: ValuePath;
  roll: number;
  chance: number;
  hit: boolean;
}

/** A doorless site has them all too: they tell what a door there would be. */
export interface SiteRolls {
  presence: Roll;
  lock: Roll;
  secret: Roll;
  puzzle: Roll;
  /** The entry of `styles` that the roll fell on, and its share of the weights. */
  style: { path: ValuePath; roll: number; type: string; share: number };
}

export function rollsOf(settings: LevelSettings, scope: Scope, subject: number, stream: Stream): SiteRolls {
  const rules = doorRulesOf(settings, scope);
  const against = (draw: number, chance: number, ...keys: string[]): Roll => {
    const roll = stream.roll(subject, draw);
    return { path: scopedPath(scope, 'door_rules', ...keys), roll, chance, hit: roll < chance };
  };
  const styleRoll = stream.roll(subject, DRAWS.style);
  const style = Math.max(0, weightedIndex(rules.styles, styleRoll));
  return {
    presence: against(DRAWS.presence, rules.spawn_ratio, 'spawn_ratio'),
    lock: against(DRAWS.lock, rules.locked.chance, 'locked', 'chance'),
    secret: against(DRAWS.secret, rules.secret.chance, 'secret', 'chance'),
    puzzle: against(DRAWS.puzzle, rules.puzzle.ids.length > 0 ? rules.puzzle.chance : 0, 'puzzle', 'chance'),
    style: {
      path: scopedPath(scope, 'door_rules', 'styles', style),
      roll: styleRoll,
      type: rules.styles[style]!.type,
      share: sharesOf(rules.styles)[style]!,
    },
  };
}

/** `survey` is called only for a floor that is at risk. */
export function explainProof(proved: ProvedArrivals, puzzles: readonly PuzzleDefinition[], survey: () => Survey) {
  const { proof, playfield, assumedKeys } = proved;
  return {
    route: routeOf(proof.legs(), playfield),
    ...(proof.verdict === 'at-risk' && { stranding: wayToLose(arrivingWith(survey(), assumedKeys), puzzles) }),
    blockedBy: proof.blockedBy,
    keysNeeded: keysNeeded(proved),
  };
}

/** Gives, for a door and the rooms behind it, where its key and its puzzle are. */
export function openersAmong(barriers: readonly Barrier[], roomAt: (tile: Tile) => number) {
  const sources = new Map(barriers.map(({ kind, subject, sources }) => [`${kind} ${subject}`, sources]));
  /** Any key of a spent tag will do, so the nearest is named. */
  const keyFor = ({ keyTag, consumesKey, tile }: Door, behind: readonly number[]): Point | undefined => {
    const keys = sources.get(`key ${keyTag}`)!.map(({ x, y }) => tileAt(x, y));
    if (consumesKey) keys.sort((a, b) => distance(a, tile) - distance(b, tile));
    const key = keys.find((one) => !behind.includes(roomAt(one))) ?? keys[0];
    return key === undefined ? undefined : pointOf(key);
  };
  return (door: Door, behind: readonly number[]): { keyAt?: Point; puzzleAt?: Point; leverAt?: Point } => {
    const keyAt = door.keyTag !== undefined && keyFor(door, behind);
    const puzzleAt = door.puzzleId !== undefined && sources.get(`puzzle ${door.puzzleId}`)![0];
    const leverAt = door.leverId !== undefined && sources.get(`lever ${door.leverId}`)![0];
    return { ...(keyAt && { keyAt }), ...(puzzleAt && { puzzleAt }), ...(leverAt && { leverAt }) };
  };
}

/** A door of a gate: which gate, and what opens it. */
export interface GateInsight {
  /** In `progression.gates`. */
  index: number;
}

export const explainMoats = (moats: readonly Moat[]) =>
  moats.map(({ tiles, door }) => ({ ...pointOf(tiles[tiles.length >> 1]!), gate: door.gate! }));

/** For a door of origin `gate` or `shortcut`. */
export function explainStated(
  { gate: index, besideGate }: Pick<GateDoor, 'gate' | 'besideGate'>,
  { settings }: FloorSpec,
): { rulesPath: ValuePath; gate?: GateInsight } {
  if (besideGate !== undefined) return { rulesPath: ['progression', 'gates', besideGate] };
  if (index === undefined)
    return { rulesPath: ['progression', settings.progression.shortcuts > 0 ? 'shortcuts' : 'gates'] };
  return { rulesPath: ['progression', 'gates', index], gate: { index } };
}
