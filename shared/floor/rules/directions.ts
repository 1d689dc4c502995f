import type { FloorPlan, Heading, Point } from '../floor-data';
import { HEADING_NAMES } from '../point';

export type Direction = Heading | 'ne' | 'se' | 'sw' | 'nw';

export const HEADINGS: readonly Heading[] = ['n', 'e', 's', 'w'];
const EIGHT_WAYS: readonly Direction[] = [...HEADINGS, 'ne', 'se', 'sw', 'nw'];

export const DIRECTION_NAMES: Record<Direction, string> = {
  ...HEADING_NAMES,
  ne: 'northeast',
  se: 'southeast',
  sw: 'southwest',
  nw: 'northwest',
};

/** The ways that the player can step on this floor. */
export const directionsOn = ({ diagonal }: Pick<FloorPlan, 'diagonal'>): readonly Direction[] =>
  diagonal ? EIGHT_WAYS : HEADINGS;

/** A diagonal step is in no heading. */
export const headingOf = (direction: Direction): Heading | undefined => HEADINGS.find((one) => one === direction);

/** Takes `n` or `north`, in any letter case. */
export function readDirection(word: string): Direction | undefined {
  const lower = word.toLowerCase();
  return EIGHT_WAYS.find((direction) => lower === direction || lower === DIRECTION_NAMES[direction]);
}

export function beside({ x, y }: Point, direction: Direction): Point {
  return {
    x: x + Number(direction.endsWith('e')) - Number(direction.endsWith('w')),
    y: y + Number(direction.startsWith('s')) - Number(direction.startsWith('n')),
  };
}

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** Each is two places on in its half of the eight. */
export const opposite = <Way extends Direction>(direction: Way): Way =>
  EIGHT_WAYS[EIGHT_WAYS.indexOf(direction) ^ 2] as Way;
