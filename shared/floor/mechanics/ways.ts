// What stops or carries the player besides doors: terrain, links, and steps that are refused.
import type { Heading, Point } from '../point';
import type { Clause } from './clause';
import type { Fields, ValuesOf } from './fields';

export const TERRAIN_FIELDS = {
  while: {
    type: 'condition',
    legend: 'while',
    title: 'Entered while',
    description: 'A condition that is asked on entering the terrain from anything else.',
  },
} as const satisfies Fields;

export type TerrainRule = ValuesOf<typeof TERRAIN_FIELDS>;

export const terrainClause = (rule: TerrainRule): Clause | undefined =>
  rule.while && { reason: 'terrain', once: false, condition: rule.while };

export const LINK_FIELDS = {
  while: {
    type: 'condition',
    legend: 'while',
    title: 'Followed while',
    description: 'The link can be followed only while this condition holds.',
  },
  forced: {
    type: 'flag',
    legend: 'forced',
    title: 'Forced',
    description:
      'A pit or a warp: a step onto the tile goes on to the far end. While its condition is false, it is floor.',
  },
} as const satisfies Fields;

export type LinkRule = ValuesOf<typeof LINK_FIELDS>;

/** From the tile `from`, the player may go to `to`: a teleporter, a drop or a ladder. */
export interface LinkData extends LinkRule {
  from: Point;
  to: Point;
}

export const linkClause = (link: LinkRule): Clause | undefined =>
  link.while && { reason: 'link', once: false, condition: link.while };

/** The step from this tile in this heading is refused. A ledge is one of these, and a fence two. */
export interface BlockedStep extends Point {
  heading: Heading;
}
