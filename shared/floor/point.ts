export interface Point {
  x: number;
  y: number;
}

export type Heading = 'n' | 'e' | 's' | 'w';

export const HEADING_NAMES = { n: 'north', e: 'east', s: 'south', w: 'west' } as const satisfies Record<
  Heading,
  string
>;
