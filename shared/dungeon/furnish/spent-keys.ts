import type { Obstacle, Obstacles } from '../../floor/graph/obstacles';
import type { Playfield } from '../../floor/graph/play-graph';
import { append, blanks } from '../../floor/lists';
import { dominatorsFrom } from '../../floor/graph/dominators';
import { AreaGraph, type Area } from '../../floor/graph/area-graph';

/**
 * Where the key for a lock that uses it up is safe: in a part of the floor that every way to that lock leads through.
 * With each key so placed, a player who stands before a lock has one to spare, in whatever order the others were opened.
 */
export class SafeParts {
  private readonly areas: AreaGraph;
  private readonly dominators: (Area | undefined)[];
  private readonly roomsByNode: (number[] | undefined)[];

  constructor(playfield: Playfield, obstacles: Obstacles, entry: number) {
    const areas = (this.areas = new AreaGraph(playfield, obstacles));
    this.dominators = dominatorsFrom(areas, areas.nodeOf(entry), ({ opens }) => opens);
    this.roomsByNode = blanks(areas.nodes.length);
    for (let room = 0; room < playfield.graph.regionCount; room++)
      append(this.roomsByNode, areas.nodeOf(room).index, room);
  }

  /** The rooms of the last such part that `willDo`; none if no part will. */
  before(lock: Obstacle, willDo: (room: number) => boolean): readonly number[] {
    const { dominators } = this;
    for (let node = dominators[this.areas.doorNodes[lock.index]!.index]; node; node = dominators[node.index]) {
      const rooms = this.roomsByNode[node.index];
      if (rooms?.some(willDo)) return rooms;
    }
    return [];
  }
}
