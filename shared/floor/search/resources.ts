// Sorts what play can change by what the floor's own conditions make of it. Most things only ever help the player. The
// rest are dangerous: the search tracks each as part of where the player is, as it does the switches.
import { literalsOf, type Condition } from '../condition';
import type { Area, AreaGraph } from '../graph/area-graph';
import { SEARCH, type Obstacle } from '../graph/obstacles';
import type { Pickup } from '../graph/play-graph';
import { blanks, zeros } from '../lists';
import { kindOf, namesGivenBy, statesOf } from '../mechanics/things';
import { NO_RESOURCE } from './requirement';

export const NO_SLOT = -1;

/** A pickup that gives something which is asked for, or a switch that is. */
export interface Item {
  readonly index: number;
  readonly pickup: Pickup;
  readonly area: Area;
  readonly gives: readonly number[];
  readonly prerequisite: number;
  /** A puzzle that can fail for good. */
  readonly risky: boolean;
  /** Its place in a layer's values, if it is a switch or dangerous. */
  slot: number;
}

/** A door of which it must be remembered that it has been opened. */
export interface Latch {
  readonly index: number;
  readonly obstacle: Obstacle;
  /** The key that opening it uses up. */
  readonly spends: number;
  /** Its place in a layer's values, if it is dangerous. */
  slot: number;
}

/** A resource is a count: first one for each token, then one for each name that a condition asks for. */
export class Resources {
  readonly items: Item[] = [];
  readonly latches: Latch[] = [];
  /** By the door's index. */
  readonly latchOf: (Latch | undefined)[];
  /** By the pickup's index. */
  readonly itemOf: (Item | undefined)[];
  readonly names = new Map<string, number>();
  /** Each switch that a condition asks about, with its slot. */
  readonly switches = new Map<string, number>();
  /** What the player arrives with. */
  readonly initial: number[];
  /** Those that are counted by the layer, since more of them is not always better. */
  readonly dangerous = new Set<number>();
  slotCount = 0;

  constructor(readonly areas: AreaGraph) {
    const { playfield, obstacles } = areas;
    for (const condition of playfield.conditions ?? []) this.addAtomsOf(condition);
    // The ways' own count too: a pit is floor while its condition is false.
    for (const { waysOut } of areas.nodes)
      for (const { condition } of waysOut) if (condition) this.addAtomsOf(condition);
    this.initial = zeros(obstacles.tokens.length + this.names.size);
    this.initial[SEARCH.index] = 1;
    for (const [{ index, subject }, count] of obstacles.carried) {
      this.initial[index] = count;
      if (this.names.has(subject)) this.initial[this.names.get(subject)!] = count;
    }

    const isNeeded = zeros(obstacles.tokens.length);
    for (const { prerequisite } of obstacles.tokens) if (prerequisite) isNeeded[prerequisite.index] = 1;
    this.latchOf = blanks(playfield.doors.length);
    for (const obstacle of obstacles.all) {
      for (const { index } of obstacle.needs) isNeeded[index] = 1;
      this.addLatch(obstacle);
    }
    this.itemOf = playfield.pickups.map((pickup) => {
      const gives: number[] = [];
      for (const { index } of obstacles.tokensOf(pickup)) if (isNeeded[index]) gives.push(index);
      for (const name of namesGivenBy(pickup)) if (this.names.has(name)) gives.push(this.names.get(name)!);
      const slot = (kindOf(pickup).uses === 'always' ? this.switches.get(pickup.type) : undefined) ?? NO_SLOT;
      if (gives.length === 0 && slot === NO_SLOT) return undefined;
      const own = obstacles.tokenOf(pickup);
      const [prerequisite, risky] = [own?.prerequisite?.index ?? NO_RESOURCE, own?.risky === true];
      const item = {
        index: this.items.length,
        pickup,
        area: areas.nodeOf(pickup.region),
        gives,
        prerequisite,
        risky,
        slot,
      };
      this.items.push(item);
      return item;
    });
    this.trackDangers();
  }

  statesOf(name: string): readonly string[] {
    return statesOf(this.areas.playfield, name);
  }

  /** The key, and the name that counts it. */
  spentBy({ spends, obstacle }: Latch): number[] {
    const name = obstacle.spends && this.names.get(obstacle.spends.subject);
    return spends === NO_RESOURCE ? [] : name === undefined ? [spends] : [spends, name];
  }

  private addAtomsOf(condition: Condition): void {
    for (const { atom, negated } of literalsOf(condition)) {
      if ('has' in atom) this.addName(atom.has, negated);
      else if (!this.switches.has(atom.switch)) this.switches.set(atom.switch, this.slotCount++);
    }
  }

  private addName(name: string, negated: boolean): void {
    const { tokens } = this.areas.obstacles;
    if (!this.names.has(name)) {
      this.names.set(name, tokens.length + this.names.size);
      if (tokens.some(({ spent, subject }) => spent && subject === name)) this.dangerous.add(this.names.get(name)!);
    }
    if (negated) this.dangerous.add(this.names.get(name)!);
  }

  /** Whether a condition that has held may cease to. */
  private canLapse(condition: Condition): boolean {
    return literalsOf(condition).some(({ atom }) => !('has' in atom) || this.dangerous.has(this.names.get(atom.has)!));
  }

  private addLatch(obstacle: Obstacle): void {
    const { spends, heading, once } = obstacle;
    if (!spends && !heading && !(once && this.canLapse(once))) return;
    const latch = { index: this.latches.length, obstacle, spends: spends?.index ?? NO_RESOURCE, slot: NO_SLOT };
    this.latches.push((this.latchOf[obstacle.index] = latch));
  }

  /** Whatever changes a dangerous count is dangerous, and so is every other count that it changes. */
  private trackDangers(): void {
    const { dangerous } = this;
    const track = (changer: Item | Latch, changed: readonly number[]): void => {
      if (changer.slot === NO_SLOT) changer.slot = this.slotCount++;
      for (const resource of changed) dangerous.add(resource);
    };
    // An edge has room for one latch, and a warp from a door into a door opens two or none.
    for (const { waysOut } of this.areas.nodes) {
      for (const { enters } of waysOut) {
        if (enters.length < 2) continue;
        const latches = enters.flatMap(({ index }) => this.latchOf[index] ?? []);
        if (latches.length > 1) for (const latch of latches) track(latch, this.spentBy(latch));
      }
    }
    for (const resource of dangerous) {
      for (const item of this.items) if (item.gives.includes(resource)) track(item, item.gives);
      for (const latch of this.latches) if (this.spentBy(latch).includes(resource)) track(latch, this.spentBy(latch));
    }
  }
}
