// The characters that a floor is drawn with as text.
import type { DoorRule, EntityKind } from '../floor-data';
import { DOOR_MECHANICS } from '../mechanics/door-mechanics';
import { mechanicsOf } from '../mechanics/doors';
import { THING_KINDS } from '../mechanics/things';

const OF_DOORS: Record<string, string> = Object.assign({}, ...DOOR_MECHANICS.map(({ glyphs }) => glyphs));
const OF_THINGS = Object.fromEntries(Object.entries(THING_KINDS).map(([kind, { glyph }]) => [kind, glyph]));

/** In the legend's order. */
export const GLYPHS = {
  wall: '#',
  floor: '.',
  terrain: ',',
  'terrain with a condition': '≈',
  'impassable terrain': '~',
  start: '@',
  'stairs down': '>',
  door: '+',
  ...OF_DOORS,
  'locked secret door': 'X',
  link: 'O',
  'pit or warp': '0',
  'end of a link': 'o',
  ...(OF_THINGS as Record<EntityKind, string>),
  'key that is spent': 'j',
  'thing that gives a key or a name': 'K',
};

export const ROCK = ' ';

/** One character holds one fact, so it is the one that does most to stop the player. */
export function doorGlyph(door: DoorRule): string {
  const [mechanic] = mechanicsOf(door).sort((a, b) => b.prominence - a.prominence);
  if (!mechanic) return GLYPHS.door;
  if ('keyTag' in mechanic.fields && door.searchDc !== undefined) return GLYPHS['locked secret door'];
  return mechanic.glyph ? mechanic.glyphs[mechanic.glyph(door)]! : Object.values(mechanic.glyphs)[0]!;
}
