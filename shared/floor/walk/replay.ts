// Turns a proof's steps into commands. Run each command before taking the next, since what comes next depends on the dice.
import { failureCommands, solutionCommands } from '../../puzzles/console/solution-commands';
import { openingMatters, spentTags } from '../mechanics/doors';
import type { EntityData, Point, ProofStep } from '../floor-data';
import { samePoint } from '../rules/directions';
import { entitiesOfSteps, opensDoor } from '../rules/proof-steps';
import { findWay, refusalOf, type Leg } from './find-way';
import type { Walk } from './walk';

/**
 * Follows the walkthrough from wherever the walk stands, to the stairs or to where no way is left.
 *
 * @param longestStride The most tiles that one command covers; 1 gives a smooth animation.
 */
export function walkthroughCommands(walk: Walk, longestStride = Infinity): Generator<string, void> {
  return new Replay(walk, longestStride, true).commandsFor(walk.floor.proof.steps);
}

/** Follows a way to lose, from the start. It leaves lying every key that the way does not take. */
export function strandingCommands(
  walk: Walk,
  stranding: readonly ProofStep[],
  longestStride = Infinity,
): Generator<string, void> {
  return new Replay(walk, longestStride, false).commandsFor(stranding);
}

class Replay {
  /** The secret doors that the steps so far have named. Each is searched for when the way comes to it. */
  private readonly secrets: number[] = [];

  constructor(
    private readonly walk: Walk,
    private readonly longestStride: number,
    private readonly takesKeys: boolean,
  ) {}

  *commandsFor(steps: readonly ProofStep[]): Generator<string, void> {
    const { walk } = this;
    const entities = entitiesOfSteps(walk.floor, steps);
    for (const [index, given] of steps.entries()) {
      const step: ProofStep = given.to ? { action: 'go', ...given.to } : given;
      const entity = entities[index];
      if (step.action === 'search') this.secrets.push(walk.world.doorAt(step)!.id);
      if (step.action === 'search' || walk.finished || this.isDone(step, entity)) continue;
      if (!(yield* this.goTo(step))) return;
      if (!this.isDone(step, entity)) yield* this.act(step, entity);
      if (!this.isDone(step, entity)) return;
    }
  }

  private isDone(step: ProofStep, entity: EntityData | undefined): boolean {
    const { world, puzzles, floor, finished } = this.walk;
    const { action, subject = '' } = step;
    if (action === 'take-key' && world.keys.has(subject) && !spentTags(floor).has(subject)) return true;
    if (entity) return world.isUsed(entity);
    if (action === 'fail') return puzzles.service.get(subject)?.hasFailedForGood === true;
    if (action === 'go') return samePoint(world.position, step);
    return opensDoor(step) ? world.play.openedDoors.includes(world.doorAt(step)!.id) : finished;
  }

  /** On the way it spends no key and opens no shortcut, since those are steps of their own. False if it cannot. */
  private *goTo(goal: ProofStep): Generator<string, boolean> {
    const { world } = this.walk;
    const play = { ...world.play, foundDoors: [...world.play.foundDoors, ...this.secrets] };
    const goalDoor = world.doorAt(goal);
    const isGoal = (tile: Point): boolean =>
      opensDoor(goal) ? world.doorAt(tile) === goalDoor : samePoint(tile, goal);
    const way = findWay(world, isGoal, (leg) => {
      const door = world.doorAt(leg.to);
      const isOwnStep = door && door !== goalDoor && openingMatters(door) && !play.openedDoors.includes(door.id);
      return !isOwnStep && !refusalOf(world, leg, play);
    });
    if (!way) return false;
    for (let at = 0; at < way.length;) {
      yield* this.searchAt(way[at]!.to);
      const [command, legs] = this.strideFrom(way, at);
      const turn = this.walk.turn;
      yield command;
      // A stride is cut short at the moment when the floor is lost.
      if (this.walk.turn === turn) return false;
      at += Math.min(legs, this.walk.turn - turn);
    }
    return true;
  }

  private strideFrom(way: readonly Leg[], first: number): [command: string, legs: number] {
    const { direction, to } = way[first]!;
    if (!direction) return [`follow ${to.x} ${to.y}`, 1];
    const goesOn = (leg: Leg | undefined): boolean =>
      leg?.direction === direction && !this.walk.world.looksLikeWall(leg.to);
    let legs = 1;
    while (legs < this.longestStride && goesOn(way[first + legs])) legs++;
    return [`${this.takesKeys ? 'go' : 'sneak'} ${direction}${legs === 1 ? '' : ` ${legs}`}`, legs];
  }

  private *searchAt(tile: Point): Generator<string, void> {
    const { walk } = this;
    const dc = walk.world.doorAt(tile)?.searchDc ?? 0;
    // The proof assumes a player who can find the door, so one beyond the d20 is searched for with even odds.
    for (let turn = -1; walk.world.looksLikeWall(tile) && walk.turn > turn;) {
      turn = walk.turn;
      yield dc > 20 + walk.options.searchBonus ? `search ${dc - 11}` : 'search';
    }
  }

  private *act({ action, subject = '' }: ProofStep, entity: EntityData | undefined): Generator<string, void> {
    const { walk } = this;
    const stateNow = () => walk.puzzles.service.get(subject)?.state;
    if (action === 'descend') yield 'descend';
    else if (action === 'fail') yield* failureCommands(walk.puzzles, subject);
    else if (action === 'solve' && stateNow() !== undefined && stateNow() !== 'Solved') {
      if (stateNow() === 'Failed') yield `reset ${subject}`;
      if (stateNow() !== 'Failed') yield* solutionCommands(walk.puzzles, subject);
    } else if (entity) yield walk.world.entitiesAt(entity).length > 1 ? `use ${entity.type}` : 'use';
  }
}
