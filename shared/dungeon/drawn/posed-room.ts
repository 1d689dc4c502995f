import type { Heading, Point } from '../../floor/floor-data';
import { tileAt, type Tile } from '../../floor/tile';
import type { Gate } from '../../maps/room-drawing';
import { Interior, type Cell } from '../shapes/interior';
import { Pose } from './pose';

interface Drawing {
  plan: { width: number; height: number };
  ring: readonly Point[];
  gates: readonly Gate[];
  waysIn: readonly Gate[];
  cells: readonly (Point & { cell: Cell })[];
}

/** A drawn room in one pose, with its top left corner at 0,0. */
export class PosedRoom extends Pose {
  readonly waysIn: { tile: Tile; outward: Heading }[];
  /** The ring without its gates, and without its ways in. */
  readonly walls: Tile[];
  readonly wallsAndSideGates: Tile[];
  readonly interior: Interior;

  constructor({ plan, ring, gates, waysIn, cells }: Drawing, number: number) {
    super(plan, number);
    const tileOf = (point: Point): Tile => {
      const { x, y } = this.point(point);
      return tileAt(x, y);
    };
    const ringWithout = (open: readonly Gate[]): Tile[] => {
      const gaps = new Set(open.map(tileOf));
      return ring.map(tileOf).filter((tile) => !gaps.has(tile));
    };
    this.waysIn = waysIn.map((gate) => ({ tile: tileOf(gate), outward: this.heading(gate.outward) }));
    this.walls = ringWithout(gates);
    this.wallsAndSideGates = ringWithout(waysIn);
    this.interior = new Interior('drawn', tileAt(0, 0), this.width - 2, this.height - 2);
    for (const drawn of cells) {
      const { x, y } = this.point(drawn);
      this.interior.set(x - 1, y - 1, drawn.cell);
    }
  }
}
