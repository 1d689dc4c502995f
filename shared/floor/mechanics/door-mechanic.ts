import type { Clause } from './clause';
import type { Fields, ValuesOf } from './fields';
import type { Naming } from './names';

/** One way in which a door can stop the player. A door may combine any of them. */
export interface DoorMechanic<Of extends Fields = Fields> {
  title: string;
  fields: Of;
  /** Undefined for a door that does not use the mechanic. `words` and `glyph` are asked only of one that does. */
  compile(door: ValuesOf<Of>): Clause | undefined;
  /** To follow "the door": what it `needs`, or else what it `does`. */
  words(door: ValuesOf<Of>, naming: Naming): { needs?: string; does?: string };
  /** The characters that it is drawn with as text, by their names in a legend. */
  glyphs: Record<string, string>;
  /** Which of them. By default the first. */
  glyph?(door: ValuesOf<Of>): string;
  /** Of a door's mechanics, the highest gives the glyph. */
  prominence: number;
}

export const doorMechanic = <const Of extends Fields>(mechanic: DoorMechanic<Of>): DoorMechanic<Of> => mechanic;
