import type { Condition } from '../condition';
import type { Obstacle } from './obstacles';

/** A place in which the player moves freely, or an obstacle. */
export interface Area {
  readonly index: number;
  obstacle: Obstacle | undefined;
  /** By their place among the floor's pickups. */
  readonly pickups: number[];
  readonly waysOut: Way[];
  readonly waysIn: Way[];
}

export interface Way {
  readonly from: Area;
  readonly to: Area;
  port: number;
  /** The door at its end. A warp may have one at its beginning too. */
  readonly enters: readonly Obstacle[];
  /** What it asks besides. */
  readonly condition: Condition | undefined;
  /** False on the wrong side of a shortcut. */
  opens: boolean;
}

export interface Areas {
  readonly nodes: readonly Area[];
  readonly start: Area;
}
