import { zeros } from '../lists';
import type { Edge, PlacedItem, Position, PositionGraph } from './position-graph';
import { ALWAYS, isMet, NO_RESOURCE, type Requirement } from './requirement';
import type { Item, Latch } from './resources';

/** Something that the player does, having first walked there. Taking an edge opens its latch. */
export type PlayEvent = { kind: 'use' | 'fail'; placed: PlacedItem } | { kind: 'take'; edge: Edge };

interface Trail {
  event: PlayEvent;
  before: Trail | undefined;
}

/** So many flags to a word, as a word must fit in one character of `State.key`. */
const WORD_BITS = 16;
/** An item has two flags: that it is done with, and that it has failed. */
const FLAGS_AN_ITEM = 2;

/** One state of play, and the events that led to it. What is dangerous is in its position. */
export class State {
  private constructor(
    public position: Position,
    /** Of each resource. */
    readonly counts: number[],
    private readonly flags: number[],
    private readonly firstLatch: number,
    private trail: Trail | undefined,
  ) {}

  /** A player who has done nothing yet. */
  static at({ resources, start }: PositionGraph, position = start): State {
    const firstLatch = FLAGS_AN_ITEM * resources.items.length;
    const flags = zeros(Math.ceil((firstLatch + resources.latches.length) / WORD_BITS));
    return new State(position, resources.initial.slice(), flags, firstLatch, undefined);
  }

  copy(): State {
    return new State(this.position, this.counts.slice(), this.flags.slice(), this.firstLatch, this.trail);
  }

  /** Equal for two states that play alike from `anchor` on. */
  key(anchor: Position): string {
    return String.fromCharCode(anchor.index >>> WORD_BITS, anchor.index, ...this.flags);
  }

  get events(): PlayEvent[] {
    const events: PlayEvent[] = [];
    for (let link = this.trail; link; link = link.before) events.push(link.event);
    return events.reverse();
  }

  meets(requirement: Requirement): boolean {
    return requirement === ALWAYS || isMet(requirement, this.counts);
  }

  /** Used, or failed for good. */
  isDoneWith(item: Item): boolean {
    return this.flag(FLAGS_AN_ITEM * item.index);
  }

  holds(item: Item): boolean {
    return this.isDoneWith(item) && !this.flag(FLAGS_AN_ITEM * item.index + 1);
  }

  hasOpened(latch: Latch): boolean {
    return this.flag(this.firstLatch + latch.index);
  }

  canUse({ item, requires }: PlacedItem): boolean {
    return !this.isDoneWith(item) && this.meets(requires);
  }

  /** Whether the edge can be taken without opening anything. */
  canPass({ latch, requires }: Edge): boolean {
    return (!latch || this.hasOpened(latch)) && this.meets(requires);
  }

  /** Whether taking the edge would open its latch. */
  canOpen({ latch, requires, opening }: Edge): boolean {
    if (!latch || this.hasOpened(latch) || (latch.spends !== NO_RESOURCE && this.counts[latch.spends]! < 1))
      return false;
    return this.meets(requires) && this.meets(opening);
  }

  /** The caller has made sure that it can be done. */
  apply(event: PlayEvent): this {
    this.trail = { event, before: this.trail };
    if (event.kind === 'take') {
      this.position = event.edge.to;
      if (event.edge.latch) this.open(event.edge.latch);
    } else {
      this.position = event.placed.position;
      this.finish(event.placed.item, event.kind === 'fail');
    }
    return this;
  }

  take(edge: Edge): this {
    return this.apply({ kind: 'take', edge });
  }

  open(latch: Latch): void {
    if (this.hasOpened(latch)) return;
    this.raise(this.firstLatch + latch.index);
    if (latch.spends !== NO_RESOURCE) this.counts[latch.spends]!--;
  }

  finish(item: Item, hasFailed: boolean): void {
    this.raise(FLAGS_AN_ITEM * item.index);
    if (hasFailed) this.raise(FLAGS_AN_ITEM * item.index + 1);
    else for (const resource of item.gives) this.counts[resource]!++;
  }

  private flag(index: number): boolean {
    return (this.flags[index >> 4]! & (1 << (index & (WORD_BITS - 1)))) !== 0;
  }

  private raise(index: number): void {
    this.flags[index >> 4]! |= 1 << (index & (WORD_BITS - 1));
  }
}
