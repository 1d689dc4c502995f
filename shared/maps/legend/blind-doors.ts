import { beside, HEADINGS } from '../../floor/rules/directions';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { at, type Findings } from './findings';
import type { Ground } from './ground';
import type { Piece } from './pieces';

/** On how many of its sides a door can be entered. */
function openSidesOf({ area }: Piece, ground: Ground): number {
  const tiles = tilesOfDoor(area);
  const own = new Set(tiles.map(at));
  const opensTo = HEADINGS.filter((heading) =>
    tiles.some(({ x, y }) => {
      const next = beside({ x, y }, heading);
      return ground.isOpen(next) && !own.has(at(next)) && !ground.isFenced({ x, y, heading });
    }),
  );
  return opensTo.length;
}

/** A door with wall behind it is often a way to another map, or a sign that the walls were misread. */
export function reportBlindDoors(doors: Piece[], pieces: Piece[], ground: Ground, findings: Findings): void {
  const ways = pieces.filter(({ role }) => ['link', 'link-to', 'stairs'].includes(role.is));
  const leadingOn = new Set(ways.flatMap(({ tile, covers = [] }) => [tile, ...covers].map(at)));
  for (const door of doors) {
    if (tilesOfDoor(door.area).some((tile) => leadingOn.has(at(tile)))) continue;
    // An export has it from a floor that was read before.
    if (door.object?.fields.has('doorId') || openSidesOf(door, ground) > 1) continue;
    const advice = 'If it leads off this map, make it the stairs or a link.';
    findings.add(
      'warning',
      `The door at ${findings.nameOf(door.tile)} stands in a wall and leads nowhere. ${advice}`,
      door,
    );
  }
}
