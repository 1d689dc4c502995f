// Turns a proof's steps into commands. Run each command before taking the next, since what comes next depends on the dice.
import { failureCommands, solutionCommands } from '../../puzzles/console/solution-commands';
import { openingMatters, spentTags } from '../mechanics/doors';
import type { DoorData, EntityData, Point, ProofStep } from '../floor-data';
import { samePoint } from '../rules/directions';
import { switchState, type PlayState } from '../rules/play-state';
import { entitiesOfSteps, opensDoor } from '../rules/proof-steps';
import { step as makeMove } from '../rules/step';
import { findLegs, refusalOf, type Leg } from './find-way';
import { commandToUse } from './use-things';
import { typedTile } from './typed-tile';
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
    const first = walk.canUndo ? this.resumption(steps, entities) : 0;
    for (const [index, step] of steps.entries()) {
      const entity = entities[index];
      if (step.action === 'search') this.secrets.push(walk.world.doorAt(step)!.id);
      if (step.action === 'search' || index < first || walk.finished || this.isDone(step, entity)) continue;
      const way = this.wayTo(step, this.secrets);
      if (!way || !(yield* this.follow(way))) return;
      if (!this.isDone(step, entity)) yield* this.act(step, this.switchFor(step) ?? entity);
      if (!this.isDone(step, entity)) return;
    }
  }

  /**
   * Where to take the steps up in a walk that is under way. A switch or a link leaves no trace of having been used, so
   * it is the last place before anything undone at which the switches stand as they do now, and that the player can get to.
   */
  private resumption(steps: readonly ProofStep[], entities: readonly (EntityData | undefined)[]): number {
    const { floor, world } = this.walk;
    const isTraceless = ({ action }: ProofStep): boolean => ['switch', 'follow-link', 'go', 'search'].includes(action);
    const undone = steps.findIndex((step, index) => !isTraceless(step) && !this.isDone(step, entities[index]));
    const secrets = steps.flatMap((step) => (step.action === 'search' ? world.doorAt(step)!.id : []));
    for (let index = undone; index > 0; index--) {
      const set = steps.slice(0, index).filter(({ action }) => action === 'switch');
      const switches = Object.fromEntries(set.map(({ subject, state }) => [subject, state]));
      const isAlike = [...world.switches].every(([name, state]) => switchState(floor, { switches }, name) === state);
      const step = steps[index]!;
      if (isAlike && step.action !== 'search' && this.wayTo(step, secrets)) return index;
    }
    return 0;
  }

  private isDone(step: ProofStep, entity: EntityData | undefined): boolean {
    const { world, puzzles, floor, finished } = this.walk;
    const { action, subject = '', to = step } = step;
    const isOneEnough = entity?.grants === undefined && !spentTags(floor).has(subject) && !world.asked.has(subject);
    if (action === 'take-key' && world.keys.has(subject) && isOneEnough) return true;
    // A switch that stands so already may still be where the player has to get to.
    if (action === 'switch') return world.stateOf(subject) === step.state && samePoint(world.position, step);
    if (entity) return world.isUsed(entity);
    if (action === 'fail') return puzzles.service.get(subject)?.hasFailedForGood === true;
    if (action === 'go' || action === 'follow-link') return samePoint(world.position, to);
    return opensDoor(step) ? world.isOpened(world.doorAt(step)!) : finished;
  }

  /** On the way it opens no door for which that matters, since those are steps of their own. */
  private wayTo(goal: ProofStep, secrets: readonly number[]): Leg[] | undefined {
    const { world } = this.walk;
    const play = { ...world.play, foundDoors: [...world.play.foundDoors, ...secrets] };
    const goalDoor = opensDoor(goal) ? world.doorAt(goal)! : undefined;
    const end: Point = goal.to ?? goal;
    if (!goalDoor && samePoint(world.position, end)) return [];
    const isLast = ({ enters, to }: Leg): boolean => (goalDoor ? enters.includes(goalDoor) : samePoint(to, end));
    const opened = ({ enters }: Leg): number =>
      enters.filter((door) => openingMatters(door) && !world.isOpened(door)).length;
    const isByLink = ({ link }: Leg): boolean => link !== undefined && samePoint(link.from, goal);
    // Best first. A wide door may have a pit in it, and a pit may lead from one door into another, opening both.
    const endings = [
      (leg: Leg) => (goal.to ? isByLink(leg) : !goalDoor || (!leg.link && opened(leg) <= 1)),
      (leg: Leg) => opened(leg) <= 1,
      () => true,
    ];
    return endings.reduce<Leg[] | undefined>((found, suits) => {
      const ends = (leg: Leg): boolean => isLast(leg) && suits(leg);
      const mayTake = (leg: Leg): boolean =>
        (opened(leg) === 0 || (goalDoor !== undefined && ends(leg))) && !refusalOf(world, leg, play);
      return found ?? findLegs(world, ends, mayTake);
    }, undefined);
  }

  /** False if it cannot. */
  private *follow(way: readonly Leg[]): Generator<string, boolean> {
    for (let at = 0; at < way.length;) {
      yield* this.searchFor(way[at]!);
      const [command, legs] = this.strideFrom(way, at);
      const turn = this.walk.turn;
      yield command;
      // A stride is cut short by a fall, and at the moment when the floor is lost.
      if (this.walk.turn === turn) return false;
      at += Math.min(legs, this.walk.turn - turn);
    }
    return true;
  }

  private strideFrom(way: readonly Leg[], first: number): [command: string, legs: number] {
    const { direction, to } = way[first]!;
    if (!direction) return [`follow ${typedTile(this.walk.floor, to)}`, 1];
    const goesOn = (leg: Leg | undefined): boolean => leg?.direction === direction && !this.hiddenDoorOn(leg);
    let legs = 1;
    while (legs < this.longestStride && goesOn(way[first + legs])) legs++;
    return [`${this.takesKeys ? 'go' : 'sneak'} ${direction}${legs === 1 ? '' : ` ${legs}`}`, legs];
  }

  private hiddenDoorOn({ enters }: Leg): DoorData | undefined {
    return enters.find((door) => this.walk.world.asks(door, 'search'));
  }

  private *searchFor(leg: Leg): Generator<string, void> {
    const { walk } = this;
    // The proof assumes a player who can find the door, so one beyond the d20 is searched for with even odds.
    for (let turn = -1; this.hiddenDoorOn(leg) && walk.turn > turn;) {
      const dc = this.hiddenDoorOn(leg)?.searchDc ?? 0;
      turn = walk.turn;
      yield dc > 20 + walk.options.searchBonus ? `search ${dc - 11}` : 'search';
    }
  }

  /** Of the switches that share a tile, one that can do now what the step does. */
  private switchFor({ action, subject = '', state }: ProofStep): EntityData | undefined {
    if (action !== 'switch') return undefined;
    const { floor, world } = this.walk;
    const after = ({ id }: EntityData): PlayState => makeMove(floor, world.play, { action: 'use', entityId: id }).state;
    return world.usableAt(world.position).find((thing) => switchState(floor, after(thing), subject) === state);
  }

  private *act({ action, subject = '' }: ProofStep, entity: EntityData | undefined): Generator<string, void> {
    const { walk } = this;
    const stateNow = () => walk.puzzles.service.get(subject)?.state;
    if (action === 'descend') yield 'descend';
    else if (action === 'fail') yield* failureCommands(walk.puzzles, subject);
    else if (action === 'solve' && stateNow() !== undefined && stateNow() !== 'Solved') {
      if (stateNow() === 'Failed') yield `reset ${subject}`;
      if (stateNow() !== 'Failed') yield* solutionCommands(walk.puzzles, subject);
    } else if (entity) yield walk.world.entitiesAt(entity).length > 1 ? commandToUse(walk.world, entity) : 'use';
  }
}
