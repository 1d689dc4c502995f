import type { PuzzleDefinition } from '../../puzzles/definition';
import type { Verdict } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import type { Playfield } from '../graph/play-graph';
import type { Budget } from '../search/budget';
import { KeySupply } from '../search/key-supply';
import { ALL_PRUNINGS, type Prunings } from '../search/search';
import { judgeByClosure, proveByClosure } from './by-closure';
import { judgeBySearch, proveBySearch } from './by-search';
import type { Proof } from './proof';

export interface ProvedPlayfield {
  readonly playfield: Playfield;
  readonly obstacles: Obstacles;
  readonly proof: Proof;
  /** Where the proof had a use for them. */
  readonly areas?: AreaGraph;
}

export interface ProofOptions {
  prunings?: Prunings;
  /** For the search. Several proofs may share one. */
  budget?: Budget;
}

/** Judges a finished floor for every order of play, knowing nothing of how it was made. */
export function prove(
  playfield: Playfield,
  puzzles: readonly PuzzleDefinition[],
  options?: ProofOptions,
): ProvedPlayfield {
  const obstacles = Obstacles.of(playfield, puzzles);
  const prunings = options?.prunings ?? ALL_PRUNINGS;
  const { areas, toSearch } = areasOf(playfield, obstacles, prunings);
  const proof = toSearch
    ? proveBySearch(toSearch, prunings, options?.budget)
    : proveByClosure(playfield, obstacles, areas);
  return { playfield, obstacles, proof, areas };
}

/** The verdict of `prove`, without the work of showing why. */
export function judge(playfield: Playfield, puzzles: readonly PuzzleDefinition[], options?: ProofOptions): Verdict {
  const obstacles = Obstacles.of(playfield, puzzles);
  const prunings = options?.prunings ?? ALL_PRUNINGS;
  const { toSearch } = areasOf(playfield, obstacles, prunings);
  return toSearch ? judgeBySearch(toSearch, prunings, options?.budget) : judgeByClosure(playfield, obstacles);
}

/** There is nothing `toSearch` where no order of play can lose what another wins, other than by failing a puzzle. */
function areasOf(
  playfield: Playfield,
  obstacles: Obstacles,
  prunings: Prunings,
): Record<'areas' | 'toSearch', AreaGraph | undefined> {
  const isSimple = prunings.closure && playfield.graph.twoWay && !obstacles.pickups && !playfield.otherStairs;
  if (isSimple && !obstacles.tokens.some(({ spent }) => spent)) return { areas: undefined, toSearch: undefined };
  const areas = new AreaGraph(playfield, obstacles);
  if (!isSimple) return { areas, toSearch: areas };
  const supply = new KeySupply(areas, areas.start);
  const carried = new Map(obstacles.carried);
  const suffice = obstacles.tokens.every((key) => !key.spent || supply.suffices(key, carried.get(key) ?? 0));
  return { areas, toSearch: suffice ? undefined : areas };
}
