// The game without its pictures. Every rule is the library's `step`; this only chooses moves, and tells what happened.
import { carryKeys, keysHeld, placeOf, startPlay, startPuzzles, step } from 'portcullis-editor';
import type { Bundle, Direction, EntityData, FloorData, Move, PlayState } from 'portcullis-editor';
import type { Place, Point, PuzzleSession, Refusal } from 'portcullis-editor';
import { describeChange, describeRefusal } from './words';

const AROUND: Direction[] = ['n', 'e', 's', 'w', 'ne', 'se', 'sw', 'nw'];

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

  get keys(): Map<string, number> {
    return keysHeld(this.floor, this.state);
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
    if (this.unusedHere('lever').length > 0) return 'Press Space to pull the lever.';
    if (this.unusedHere('key').length > 0) return 'Press Space to take the key.';
    if (this.puzzleHere) return 'Press Space to try the puzzle.';
    if (this.isHere(this.floor.stairsDown)) return 'Press Space to go down.';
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
    if (!this.refusalOf({ action: 'use' })) return this.play({ action: 'use' });
    if (this.puzzleHere) return undefined;
    return this.isHere(this.floor.stairsDown) ? this.play({ action: 'descend' }) : this.followLink(0);
  }

  /** A d20 against each door's DC. Misses add to it, since the proof counts on a patient player finding any door. */
  search(): string {
    const roll = 1 + Math.floor(Math.random() * 20) + this.missedSearches;
    const hidden = AROUND.map((direction) => this.refusalOf({ action: 'move', direction }))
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

  private isHere({ x, y }: Point): boolean {
    return x === this.state.position.x && y === this.state.position.y;
  }

  private unusedHere(kind: EntityData['kind']): EntityData[] {
    const { usedEntities } = this.state;
    return this.floor.entities.filter((one) => one.kind === kind && this.isHere(one) && !usedEntities.includes(one.id));
  }
}
