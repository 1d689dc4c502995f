import type { PuzzleDefinition } from '../../puzzles/definition';
import type { Verdict } from '../floor-data';
import { AreaGraph } from '../graph/area-graph';
import { Obstacles } from '../graph/obstacles';
import type { Ground } from '../graph/play-graph';
import type { Budget } from '../search/budget';
import { KeySupply } from '../search/key-supply';
import { ALL_PRUNINGS, type Prunings } from '../search/search';
import { judgeByClosure, proveByClosure } from './by-closure';
import { judgeBySearch, proveBySearch } from './by-search';
import type { Proof } from './proof';

export interface ProvedGround {
  readonly ground: Ground;
  readonly obstacles: Obstacles;
  readonly proof: Proof;
}

export interface ProofOptions {
  prunings?: Prunings;
  /** For the search. Several proofs may share one. */
  budget?: Budget;
}

/** Judges a finished floor for every order of play, knowing nothing of how it was made. */
export function prove(ground: Ground, puzzles: readonly PuzzleDefinition[], options?: ProofOptions): ProvedGround {
  const obstacles = Obstacles.of(ground, puzzles);
  const prunings = options?.prunings ?? ALL_PRUNINGS;
  const areas = areasToSearch(ground, obstacles, prunings);
  const proof = areas ? proveBySearch(areas, prunings, options?.budget) : proveByClosure(ground, obstacles);
  return { ground, obstacles, proof };
}

/** The verdict of `prove`, without the work of showing why. */
export function judge(ground: Ground, puzzles: readonly PuzzleDefinition[], options?: ProofOptions): Verdict {
  const obstacles = Obstacles.of(ground, puzzles);
  const prunings = options?.prunings ?? ALL_PRUNINGS;
  const areas = areasToSearch(ground, obstacles, prunings);
  return areas ? judgeBySearch(areas, prunings, options?.budget) : judgeByClosure(ground, obstacles);
}

/** Undefined where no order of play can lose what another wins, other than by failing a puzzle. */
function areasToSearch(ground: Ground, obstacles: Obstacles, prunings: Prunings): AreaGraph | undefined {
  const isSimple = prunings.closure && ground.graph.twoWay && !obstacles.pickups && !ground.otherStairs;
  if (isSimple && !obstacles.tokens.some(({ spent }) => spent)) return undefined;
  const areas = new AreaGraph(ground, obstacles);
  if (!isSimple) return areas;
  const supply = new KeySupply(areas, areas.start);
  const carried = new Map(obstacles.carried);
  return obstacles.tokens.every((key) => !key.spent || supply.suffices(key, carried.get(key) ?? 0)) ? undefined : areas;
}
