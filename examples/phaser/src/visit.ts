// The game without its pictures. Every rule is the library's `step`; this only chooses moves, and tells what happened.
import { carryKeys, keysHeld, namesHeld, placeOf, startPlay, startPuzzles, step, switchState } from 'portcullis-editor';
import type { Bundle, Direction, EntityData, FloorData, Move, PlayState } from 'portcullis-editor';
import type { Place, Point, PuzzleSession, Refusal } from 'portcullis-editor';
import { describeChange, describeRefusal, nameOf, verbFor } from './words';

const AROUND: Direction[] = ['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'];
const FIXTURES = ['lever', 'puzzle', 'feature'];

/** The first of the bundle's floors for the level, or for the nearest level below it in the dungeon. */
function floorFrom(bundle: Bundle, level: number): FloorData | undefined {
  const listing = bundle.manifest.floors.find((floor) => floor.level >= level);
  return listing && bundle.floor(listing.level, listing.seed);
}

/** One stay on one floor. Each action gives what the player should read. */
export class Visit {
  state: PlayState;
  private readonly puzzles: PuzzleSession;
  private missedSearches = 0;

  constructor(
    readonly bundle: Bundle,
    readonly floor: FloorData,
  ) {
    this.state = startPlay(floor);
    this.puzzles = startPuzzles(bundle.puzzles(), { seed: floor.seed, isAtHand: (id) => id === this.puzzleHere?.type });
  }

  static first(bundle: Bundle, level: number): Visit {
    const floor = floorFrom(bundle, level);
    if (!floor) throw new Error(`The bundle has no level ${level}.`);
    return new Visit(bundle, floor);
  }

  /** Undefined after the last level. */
  next(): Visit | undefined {
    const { bundle, floor, state } = this;
    const below = floorFrom(bundle, floor.level + 1);
    return below && new Visit(bundle, carryKeys(bundle, floor, state, below));
  }

  /** Where the player stands on the map that is shown. A world has one for each of its areas. */
  get place(): Place {
    return placeOf(this.floor, this.state.position);
  }

  /** The keys first, and then all else that was taken or defeated. */
  get held(): Map<string, number> {
    const isFixture = (name: string) =>
      this.floor.entities.some((one) => one.type === name && FIXTURES.includes(one.kind));
    const others = [...namesHeld(this.floor, this.state)].filter(([name]) => !isFixture(name));
    return new Map([...keysHeld(this.floor, this.state), ...others]);
  }

  stateOf(switchName: string): string {
    return switchState(this.floor, this.state, switchName);
  }

  get puzzleHere(): EntityData | undefined {
    return this.unusedHere('puzzle')[0];
  }

  /** Where the links from the player's tile lead. */
  get linksHere(): Point[] {
    return (this.floor.links ?? []).filter(({ from }) => this.isHere(from)).map(({ to }) => to);
  }

  /** What Space would do. */
  get prompt(): string {
    if (this.state.descended) return '';
    const thing = this.floor.entities.find(({ id }) => id === this.nextToUse);
    const stairs = this.isOnStairs ? `Press ${thing || this.puzzleHere ? 'Enter' : 'Space'} to go down.` : '';
    if (thing) return `Press Space to ${verbFor(thing.kind)} the ${nameOf(thing.type)}. ${stairs}`;
    if (this.puzzleHere) return `Press Space to try the puzzle. ${stairs}`;
    if (stairs) return stairs;
    const { length } = this.linksHere;
    return length === 0 ? '' : `Press ${length === 1 ? 'Space' : `1 to ${length}`} to travel.`;
  }

  walk(direction: Direction): string {
    return this.travel({ action: 'move', direction });
  }

  followLink(index: number): string {
    const to = this.linksHere[index];
    return to ? this.travel({ action: 'follow-link', to }) : '';
  }

  /** Undefined if it is a puzzle's turn, which takes a dialog. */
  use(): string | undefined {
    const entityId = this.nextToUse;
    if (entityId !== undefined) return this.play({ action: 'use', entityId });
    const puzzle = this.puzzleHere;
    const unmet = puzzle && this.refusalOf({ action: 'solve', entityId: puzzle.id });
    if (puzzle && !unmet) return undefined;
    if (this.isOnStairs) return this.descend();
    return this.linksHere.length > 0
      ? this.followLink(0)
      : describeRefusal(unmet ?? this.refusalOf({ action: 'use' })!);
  }

  descend(): string {
    const refusal = this.refusalOf({ action: 'descend' });
    return refusal ? describeRefusal(refusal) : this.play({ action: 'descend' });
  }

  /** A d20 against each door's DC. Misses add to it, since the proof counts on a patient player finding any door. */
  search(): string {
    const roll = 1 + Math.floor(Math.random() * 20) + this.missedSearches;
    const moves = [
      ...AROUND.map((direction): Move => ({ action: 'move', direction })),
      ...this.linksHere.map((to): Move => ({ action: 'follow-link', to })),
    ];
    const hidden = moves
      .map((move) => this.refusalOf(move))
      .filter((refusal) => refusal?.reason === 'search')
      .map((refusal) => refusal?.doorId);
    const found = this.floor.doors.find(({ id, searchDc = 0 }) => hidden.includes(id) && roll >= searchDc);
    this.missedSearches = found ? 0 : this.missedSearches + hidden.length;
    return found ? this.play({ action: 'find', doorId: found.id }) : 'You search, and find nothing yet.';
  }

  /** Runs a puzzle command, such as `answer the river`, on the puzzle here. */
  tellPuzzle(command: string): { message: string; isSolved: boolean } {
    const { id, type } = this.puzzleHere!;
    const { message } = this.puzzles.run(command);
    const isSolved = this.puzzles.states()[type] === 'Solved';
    return { message: isSolved ? `${message} ${this.play({ action: 'solve', entityId: id })}` : message, isSolved };
  }

  /** Takes the keys where it ends. */
  private travel(move: Move): string {
    const refusal = this.refusalOf(move);
    if (refusal) return describeRefusal(refusal);
    const news = [this.play(move), ...this.puzzles.passTurns(1)];
    for (const { id } of this.unusedHere('key')) news.push(this.play({ action: 'use', entityId: id }));
    return news.join(' ').trim();
  }

  private play(move: Move): string {
    const before = this.state;
    this.state = step(this.floor, before, move).state;
    return describeChange(this.floor, before, this.state);
  }

  /** `step` changes nothing, so it can also be asked what a move would do. */
  private refusalOf(move: Move): Refusal | undefined {
    return step(this.floor, this.state, move).refusal;
  }

  /** One thing at a time, and a switch last, since it is never used up. */
  private get nextToUse(): number | undefined {
    return this.floor.entities
      .filter((one) => this.isHere(one) && !this.refusalOf({ action: 'use', entityId: one.id }))
      .sort((a, b) => Number(a.kind === 'switch') - Number(b.kind === 'switch'))[0]?.id;
  }

  private get isOnStairs(): boolean {
    return this.refusalOf({ action: 'descend' })?.reason !== 'nothing-there';
  }

  private isHere({ x, y }: Point): boolean {
    return x === this.state.position.x && y === this.state.position.y;
  }

  private unusedHere(kind: EntityData['kind']): EntityData[] {
    const { usedEntities } = this.state;
    return this.floor.entities.filter((one) => one.kind === kind && this.isHere(one) && !usedEntities.includes(one.id));
  }
}
