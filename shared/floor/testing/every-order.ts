// Plays a floor in every order, tile by tile. It shares no code with the rules or the proof, so that it can check them.
import type { PuzzleDefinition } from '../../puzzles/definition';
import type { FloorPlan, ProofStep } from '../floor-data';

const STEPS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };
const CORNERS = { ne: [1, -1], se: [1, 1], sw: [-1, 1], nw: [-1, -1] };

/** A tile; a bit for each thing used, each puzzle failed and each door opened that stays so; a digit for each switch. */
interface State {
  x: number;
  y: number;
  done: number;
  stands: number;
}

const isAt = (a, b): boolean => a.x === b.x && a.y === b.y;
/** A switch has at most so many states. */
const BASE = 4;

export class EveryOrder {
  readonly start: State;
  private readonly things;
  private readonly switches;
  private readonly bits = new Map<object | string, number>();
  private readonly doorsByTile = new Map();

  constructor(
    private readonly floor: FloorPlan,
    private readonly puzzles: readonly PuzzleDefinition[] = [],
    private readonly searches = true,
  ) {
    this.start = { ...floor.start, done: 0, stands: 0 };
    const isAsked = ({ type }) => JSON.stringify(floor).includes(`"has":${JSON.stringify(type)}`);
    const matters = (thing) => ['key', 'lever', 'puzzle'].includes(thing.kind) || thing.grants || isAsked(thing);
    this.things = floor.entities.filter((thing) => !['switch', 'trap'].includes(thing.kind) && matters(thing));
    this.switches = [...new Set(floor.entities.filter(({ kind }) => kind === 'switch').map(({ type }) => type))];
    const lasting = floor.doors.filter((door) => door.consumesKey || door.shortcut || door.needs);
    const failures = this.things.filter((thing) => this.canFail(thing)).map(({ type }) => type);
    [...this.things, ...lasting, ...failures].forEach((each, index) => this.bits.set(each, 1 << index));
    if (this.bits.size > 30) throw new Error('This floor is too large to play in every order.');
    for (const door of floor.doors) {
      for (let y = door.y; y < door.y + (door.height ?? 1); y++)
        for (let x = door.x; x < door.x + (door.width ?? 1); x++) this.doorsByTile.set(y * (floor.width + 1) + x, door);
    }
  }

  /** Every state that follows from `first`, and whether the stairs can be reached from it and from all of them. */
  explore(first = this.start, allows: (state: State) => boolean = () => true) {
    const states = new Map([[this.nameOf(first), { ...first, before: [] as number[] }]]);
    for (const [name, state] of states) {
      for (const next of this.moves(state).filter(allows)) {
        const nextName = this.nameOf(next);
        if (!states.has(nextName)) states.set(nextName, { ...next, before: [] });
        states.get(nextName)!.before.push(name);
      }
    }
    const hopeful = new Set([...states].filter(([, state]) => this.wins(state)).map(([name]) => name));
    for (const name of hopeful) for (const earlier of states.get(name)!.before) hopeful.add(earlier);
    const verdict = hopeful.size === 0 ? 'softlocked' : hopeful.size === states.size ? 'completable' : 'at-risk';
    return { verdict, states: [...states.values()] };
  }

  wins(state: State): boolean {
    const { stairsDown, otherStairs = [], goal } = this.floor;
    return [stairsDown, ...otherStairs].some((stairs) => isAt(stairs, state)) && this.holds(goal, state);
  }

  /** Does the steps and nothing else that lasts. Throws at the first that cannot be done. */
  follow(steps: readonly ProofStep[]): State {
    let state = this.start;
    for (const [index, step] of steps.entries()) {
      const { action, x, y, subject } = step;
      const opensDoor = ({ action }) => ['unlock', 'open-shortcut', 'open'].includes(action);
      if (action === 'search' || (opensDoor(step) && !this.bits.has(this.doorAt(x, y)))) continue;
      const thing = this.things.find((one) => isAt(one, step) && one.type === subject && !this.isDone(one, state));
      const changed = action === 'fail' ? subject : opensDoor(step) ? this.doorAt(x, y) : thing;
      if (opensDoor(step) && this.isDone(changed, state)) continue;
      const [before, done] = [state, state.done | (this.bits.get(changed!) ?? 0)];
      const { states } = this.explore(state, (next) => next.done === before.done && next.stands === before.stands);
      // A warp from one door into another opens both at once, and the steps name them one after the other.
      const next = steps.slice(index + 1).find((one) => one.action !== 'search' && !isAt(one, step));
      const both = done | (next && opensDoor(next) ? (this.bits.get(this.doorAt(next.x, next.y)) ?? 0) : 0);
      const after = states.flatMap((one) => this.moves(one));
      const found = opensDoor(step)
        ? this.bestEntry(
            after.filter((one) => one.done === done || one.done === both),
            steps.slice(index + 1),
          )
        : action === 'switch'
          ? after.find(
              (one) => isAt(one, step) && one.stands !== before.stands && this.stateOf(subject!, one) === step.state,
            )
          : (done === before.done ? states : after).find((one) => isAt(one, step.to ?? step) && one.done === done);
      if (!found) throw new Error(`Cannot ${action} at ${x}, ${y}.`);
      state = found;
    }
    return state;
  }

  progressOf(state: State) {
    const isDone = (each) => this.isDone(each, state);
    return {
      position: { x: state.x, y: state.y },
      usedEntities: this.things.filter(isDone).map(({ id }) => id),
      openedDoors: this.floor.doors.filter(isDone).map(({ id }) => id),
      switches: Object.fromEntries(this.switches.map((name) => [name, this.stateOf(name, state)])),
      failedPuzzles: this.things.map(({ type }) => type).filter(isDone),
    };
  }

  doorAt(x: number, y: number) {
    return this.doorsByTile.get(y * (this.floor.width + 1) + x);
  }

  /** Every state that one move leads to. */
  moves(state: State): State[] {
    const { floor, bits } = this;
    const { x, y, done, stands } = state;
    const next: State[] = [];
    for (const thing of this.things) {
      if (!isAt(thing, state) || this.isDone(thing, state) || !this.holds(thing.needs, state)) continue;
      // Like keys on one tile are taken in order.
      if (this.things.find((one) => isAt(one, thing) && one.type === thing.type && !this.isDone(one, state)) !== thing)
        continue;
      const first = this.rulesOf(thing)?.prerequisiteId;
      if ((this.canFail(thing) && this.isDone(thing.type, state)) || (first && !this.used('puzzle', first, state)))
        continue;
      next.push({ x, y, stands, done: done | bits.get(thing)! });
      if (this.canFail(thing)) next.push({ x, y, stands, done: done | bits.get(thing.type)! });
    }
    for (const thing of floor.entities) {
      if (thing.kind !== 'switch' || !isAt(thing, state) || !this.holds(thing.needs, state)) continue;
      const states = this.statesOf(thing.type);
      const now = states.indexOf(this.stateOf(thing.type, state));
      const then = thing.sets ? states.indexOf(thing.sets) : (now + 1) % states.length;
      next.push({ x, y, done, stands: stands + (then - now) * BASE ** this.switches.indexOf(thing.type) });
    }

    const linksAt = (tile) =>
      (floor.links ?? []).filter((link) => isAt(link.from, tile) && this.holds(link.while, state));
    for (const [heading, [dx, dy]] of Object.entries({ ...STEPS, ...(floor.diagonal && CORNERS) })) {
      const to = { x: x + dx, y: y + dy };
      const there =
        floor.tiles[to.y]?.[to.x] === '.' && !this.isFenced(state, heading) && this.enter(state, to, heading);
      const pit = there && linksAt(to).find(({ forced }) => forced);
      const end = pit ? this.enter(there, pit.to, 'fall', state) : there;
      if (end) next.push(end);
    }
    return [...next, ...linksAt(state).flatMap(({ to }) => this.enter(state, to, 'link') || [])];
  }

  /** Of several ways to open a door, one that ends where the next link does, if that is its way. */
  private bestEntry(entries: State[], rest: readonly ProofStep[]): State | undefined {
    const link = rest.find(({ action }) => !['search', 'unlock', 'open', 'open-shortcut'].includes(action))?.to;
    return (
      entries.find((one) => this.doorAt(one.x, one.y)) ?? entries.find((one) => link && isAt(one, link)) ?? entries[0]
    );
  }

  /** @param asked The state in which a terrain is asked. */
  private enter(state: State, to, heading: string, asked = state): State | false {
    const { terrain, terrainTypes, terrainRules } = this.floor;
    const ruleAt = ({ x, y }) => terrainRules?.[terrainTypes![terrain![y]![x]!]!];
    if (ruleAt(to) !== ruleAt(state) && !this.holds(ruleAt(to)?.while, asked)) return false;
    const [left, door] = [this.doorAt(state.x, state.y), this.doorAt(to.x, to.y)];
    const passed = heading === 'fall' ? [door] : [left, door];
    if (door !== left && passed.some((one) => one?.oneWay && one.oneWay !== heading)) return false;
    if (door && door !== left && !this.holds(door.while, state)) return false;
    if (door && door !== left && !this.isDone(door, state)) {
      if ((door.shortcut && door.shortcut !== heading) || (door.secret && !this.searches)) return false;
      if (door.locked && this.count(door.keyTag, state, ({ kind }) => kind === 'key') < 1) return false;
      if (door.leverId && !this.used('lever', door.leverId, state)) return false;
      if ((door.puzzleId && !this.used('puzzle', door.puzzleId, state)) || !this.holds(door.needs, state)) return false;
    }
    return { x: to.x, y: to.y, stands: state.stands, done: state.done | (this.bits.get(door) ?? 0) };
  }

  private isFenced(from, heading: string): boolean {
    const stops = (tile, way) => this.floor.blockedSteps?.some((step) => isAt(step, tile) && step.heading === way);
    const stopsRound = (first, second) =>
      stops(from, first) || stops({ x: from.x + STEPS[first][0], y: from.y + STEPS[first][1] }, second);
    return heading.length === 1
      ? stops(from, heading)
      : stopsRound(heading[0], heading[1]) && stopsRound(heading[1], heading[0]);
  }

  holds(condition, state: State): boolean {
    if (!condition) return true;
    if (condition.not) return !this.holds(condition.not, state);
    if (condition.all) return condition.all.every((part) => this.holds(part, state));
    if (condition.any) return condition.any.some((part) => this.holds(part, state));
    if (condition.switch) return this.stateOf(condition.switch, state) === condition.is;
    return this.count(condition.has, state, () => true) >= (condition.count ?? 1);
  }

  private count(name: string, state: State, countsByType: (thing) => boolean): number {
    const gives = (thing) => thing.grants === name || (thing.type === name && countsByType(thing));
    const spends = (door) => door.consumesKey && door.keyTag === name && this.isDone(door, state);
    const found = this.things.filter((thing) => gives(thing) && this.isDone(thing, state));
    return found.length + (this.floor.carriedIn?.[name] ?? 0) - this.floor.doors.filter(spends).length;
  }

  private used(kind: string, type: string, state: State): boolean {
    return this.things.some((thing) => thing.kind === kind && thing.type === type && this.isDone(thing, state));
  }

  private isDone(each, { done }: State): boolean {
    return (done & (this.bits.get(each) ?? 0)) !== 0;
  }

  private statesOf(name: string): string[] {
    return this.floor.switches?.[name] ?? ['off', 'on'];
  }

  private stateOf(name: string, { stands }: State): string {
    const place = this.switches.indexOf(name);
    return this.statesOf(name)[place < 0 ? 0 : Math.floor(stands / BASE ** place) % BASE]!;
  }

  private nameOf({ x, y, done, stands }: State): number {
    return ((done * BASE ** this.switches.length + stands) * this.floor.height + y) * this.floor.width + x;
  }

  private rulesOf({ kind, type }) {
    return kind === 'puzzle' ? this.puzzles.find(({ id }) => id === type) : undefined;
  }

  private canFail(thing): boolean {
    return this.rulesOf(thing)?.maxAttempts > 0 && this.rulesOf(thing).canReset === false;
  }
}
