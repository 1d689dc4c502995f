import type { Area } from '../graph/area-graph';
import type { Point } from '../point';
import type { EditKind, FloorEdit } from './edits';
import type { Spots } from './spots';
import type { Trouble } from './trouble';

/** One way to help the player, which may be carried out in several places. */
export interface Idea {
  kind: EditKind;
  /** Ideas with the same subject can stand in for each other, as a moved key can for a new one. */
  subject: string;
  /** The few edits that are the likeliest to work. If none does, the idea is dropped. */
  probes: FloorEdit[];
  /** Edits that may do as well and change the floor less, the least first. */
  gentler?(): FloorEdit[];
}

/** All that ideas are drawn from. */
export interface Scene extends Trouble {
  spots: Spots;
  /** The areas that every walk to this one passes, the nearest first. */
  areasBefore(area: Area): Area[];
  /** The ids of the things that no edit has touched. */
  untouched: ReadonlySet<number>;
}

export const tileOf = ({ x, y }: Point): Point => ({ x, y });
