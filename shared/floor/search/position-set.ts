import { zeros } from '../lists';
import type { Edge, Position } from './position-graph';
import type { Search } from './search';

/** A set that is emptied and filled again and again. A loop over `list` sees what is added meanwhile. */
export class PositionSet {
  list: Position[] = [];
  private readonly marks: number[];
  private mark = 1;

  constructor(private readonly search: Search) {
    const { graph, budget } = search;
    budget.spend(graph.positions.length >> 4);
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

  /** Becomes the positions from which `goal` can be come to by edges that `leads` is true of. */
  fillBackFrom(goal: Position, leads: (edge: Edge) => boolean): this {
    let work = 0;
    this.clear();
    this.add(goal);
    for (const { edgesIn } of this.list) {
      work += edgesIn.length;
      for (const edge of edgesIn) if (!this.has(edge.from) && leads(edge)) this.add(edge.from);
    }
    this.search.budget.spend(work);
    return this;
  }

  clear(): void {
    this.mark++;
    this.list = [];
  }
}
