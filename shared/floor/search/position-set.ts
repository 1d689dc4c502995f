import { zeros } from '../lists';
import type { Position } from './position-graph';
import type { Search } from './search';

/** A set that is emptied and filled again and again. A loop over `list` sees what is added meanwhile. */
export class PositionSet {
  readonly list: Position[] = [];
  private readonly marks: number[];
  private mark = 1;

  constructor({ graph, budget }: Search) {
    budget.spend(graph.positions.length >> 2);
    this.marks = zeros(graph.positions.length);
  }

  has(position: Position): boolean {
    return this.marks[position.index] === this.mark;
  }

  add(position: Position): void {
    if (this.has(position)) return;
    this.marks[position.index] = this.mark;
    this.list.push(position);
  }

  clear(): void {
    this.mark++;
    this.list.length = 0;
  }
}
