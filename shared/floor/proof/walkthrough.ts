import type { ProofStep } from '../floor-data';
import { SEARCH, type Obstacle, type Obstacles } from '../graph/obstacles';
import type { Playfield, Leg } from '../graph/play-graph';
import { kindOf } from '../mechanics/things';
import { samePoint } from '../rules/directions';
import { pointOf, xOf, yOf } from '../tile';
import type { Goal } from './proof';

function openingSteps({ door, needs, heading, once }: Obstacle): ProofStep[] {
  const at = pointOf(door.tile);
  const key = needs.find(({ kind }) => kind === 'key');
  const steps: ProofStep[] = [];
  if (needs.includes(SEARCH)) steps.push({ action: 'search', ...at });
  if (key) steps.push({ action: 'unlock', ...at, subject: key.subject });
  if (heading) steps.push({ action: 'open-shortcut', ...at });
  if (once && !key && !heading) steps.push({ action: 'open', ...at });
  return steps;
}

function stepAt(goal: Goal): ProofStep | undefined {
  const at = { ...pointOf(goal.tile), ...(goal.type !== undefined && { subject: goal.type }) };
  switch (goal.kind) {
    case 'open':
      return undefined;
    case 'descend':
    case 'go':
    case 'fail':
      return { action: goal.kind, ...at };
    default:
      return { action: kindOf(goal).action, ...at, ...(goal.sets !== undefined && { state: goal.sets }) };
  }
}

/** Spells a walk out as the things that a player does. */
export function stepsOf(legs: readonly Leg<Goal>[], obstacles: Obstacles): ProofStep[] {
  const opened = new Set<Obstacle>();
  const steps: ProofStep[] = [];
  for (const { goal, ports } of legs) {
    for (const port of ports) {
      for (const obstacle of obstacles.metAt(port)) {
        if (!opened.has(obstacle)) steps.push(...openingSteps(obstacle));
        opened.add(obstacle);
      }
      const link = obstacles.graph.crossingAt?.(port)?.link;
      if (link)
        steps.push({ action: 'follow-link', x: link.from.x, y: link.from.y, to: { x: link.to.x, y: link.to.y } });
    }
    const step = stepAt(goal);
    const landing = steps.at(-1)?.to;
    if (step && !(step.action === 'go' && landing && samePoint(landing, step))) steps.push(step);
  }
  return steps;
}

/** Every tile of a walk from the start, as `[x, y]`. Two in a row are not neighbours where it takes a link. */
export function routeOf(legs: readonly Leg[], { graph, start }: Playfield): [number, number][] {
  if (legs.length === 0) return [];
  const route = [start.tile];
  for (const leg of legs) graph.extendRoute(route, leg);
  return route.map((tile) => [xOf(tile), yOf(tile)]);
}
