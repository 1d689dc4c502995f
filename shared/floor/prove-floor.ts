// The way in for a floor of which only the tiles are known.
import type { PuzzleDefinition } from '../puzzles/definition';
import { arrivingWith, judgeArrivals, proveArrivals, type ProvedArrivals } from './arrivals';
import type { FloorPlan, Point, ProofData, Verdict } from './floor-data';
import { exitsOf } from './graph/play-graph';
import { regionsOfRooms, surveyFloor, type Survey } from './graph/survey';
import { loopsOf } from './metrics/loops';
import { measure, type Shape } from './metrics/measure';
import type { Metrics } from './metrics/names';
import type { ProofOptions } from './proof/prove';
import { stepsOf } from './proof/walkthrough';
import { wayToLose } from './proof/way-to-lose';

/** A plan with its proof, in the form that is quick to measure. `proofDataOf` spells the proof out. */
export interface ProvedPlan extends ProvedArrivals {
  readonly plan: FloorPlan;
  readonly puzzles: readonly PuzzleDefinition[];
  readonly playfield: Survey;
  /** The ids of the plan's rooms that no order of play enters. */
  readonly unreachableRooms: number[];
}

/** The plan must not contradict itself; `readFloor` sees to that for one that comes from outside. */
export const provePlan = (plan: FloorPlan, puzzles: readonly PuzzleDefinition[], options?: ProofOptions): ProvedPlan =>
  proveSurveyed(plan, surveyFloor(plan), puzzles, options);

/** For a caller that has surveyed the plan. */
export function proveSurveyed(
  plan: FloorPlan,
  playfield: Survey,
  puzzles: readonly PuzzleDefinition[],
  options?: ProofOptions,
): ProvedPlan {
  const { obstacles, proof, areas, assumedKeys } = proveArrivals(playfield, puzzles, plan.mayCarryIn, options);
  const lost = new Set(proof.unreachableRegions);
  const unreachableRooms =
    lost.size === 0
      ? []
      : regionsOfRooms(playfield.graph, plan.rooms).flatMap((regions, index) =>
          regions.every((region) => lost.has(region)) ? plan.rooms[index]!.id : [],
        );
  return { plan, puzzles, playfield, obstacles, proof, areas, unreachableRooms, assumedKeys };
}

/** The verdict of `provePlan`, for a fraction of the work. */
export const judgePlan = (plan: FloorPlan, puzzles: readonly PuzzleDefinition[], options?: ProofOptions): Verdict =>
  judgeArrivals(surveyFloor(plan), puzzles, plan.mayCarryIn, options);

export function proofDataOf(proved: ProvedPlan): ProofData {
  const { plan, puzzles, playfield, obstacles, proof, unreachableRooms, assumedKeys } = proved;
  const { verdict, needsSearch, blockedBy, legs } = proof;
  const unreachablePatches = plan.rooms.length > 0 ? [] : patchesOutOfReach(proved);
  const stranding =
    verdict === 'at-risk' ? wayToLose(arrivingWith(playfield, assumedKeys), puzzles, proof.loss)?.steps : undefined;
  return {
    verdict,
    needsSearch,
    unreachableRooms,
    ...(unreachablePatches.length > 0 && { unreachablePatches }),
    steps: stepsOf(legs(), obstacles),
    ...(stranding && { stranding }),
    ...(verdict === 'softlocked' && { blockedBy: blockedBy.map((index) => plan.doors[index]!.id) }),
    ...(assumedKeys && { assumedKeys }),
  };
}

function patchesOutOfReach({ plan, playfield, proof }: ProvedPlan): Point[] {
  const lost = new Set(proof.unreachableRegions.filter((region) => region >= plan.doors.length));
  const firstTiles: Point[] = [];
  for (let y = 0; y < plan.height && lost.size > 0; y++) {
    for (let x = 0; x < plan.width; x++)
      if (lost.delete(playfield.graph.grid.regionAt(x, y))) firstTiles.push({ x, y });
  }
  return firstTiles;
}

export const measurePlan = (proved: ProvedPlan): Metrics => measure(proved, proved.plan.entities, shapeOf(proved));

export function proveFloor(
  plan: FloorPlan,
  puzzles: readonly PuzzleDefinition[],
): { proof: ProofData; metrics: Metrics } {
  const proved = provePlan(plan, puzzles);
  return { proof: proofDataOf(proved), metrics: measurePlan(proved) };
}

function shapeOf(proved: ProvedPlan): Shape {
  const { plan, playfield, proof, unreachableRooms } = proved;
  const { rooms, connections, doors, width, height } = plan;
  const { graph, start } = playfield;
  const listsConnections = connections.length > 0;
  // Where a floor lists no rooms, each patch of floor between doors counts as one, and each door as a connection.
  return {
    rooms: rooms.length || graph.regionCount - doors.length - graph.grid.passages.size,
    connections: listsConnections ? connections.length : doors.length,
    loops: listsConnections ? Math.max(0, connections.length - rooms.length + 1) : loopsOf(plan, graph),
    secretRooms: rooms.filter(({ secret }) => secret).length,
    unreachableRooms:
      rooms.length > 0
        ? unreachableRooms.length
        : proof.unreachableRegions.filter((region) => region >= doors.length).length,
    pathLength: graph.findLeg(start, exitsOf(playfield))?.length ?? 0,
    floorShare: Math.round((100 * graph.grid.floorCount) / (width * height)),
  };
}
