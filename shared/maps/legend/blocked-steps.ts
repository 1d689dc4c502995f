// Ledges, fences and thin walls, as the steps that they refuse.
import type { BlockedStep, Heading, Point } from '../../floor/floor-data';
import { beside, HEADINGS, opposite } from '../../floor/rules/directions';
import { tilesOfDoor } from '../../floor/rules/lookup';
import { isOn } from '../drawing/cover';
import type { Ground } from './ground';
import { piecesOf, type Piece } from './pieces';

const allBut = (allowed: readonly Heading[] = HEADINGS) => HEADINGS.filter((heading) => !allowed.includes(heading));

export function blockedStepsOf(pieces: Piece[], ground: Ground, isDiagonal: boolean): BlockedStep[] {
  // A diagonal step goes round a corner whatever stands there, so a step through a wall may decide it.
  const matters = (tile: Point) => isOn(ground, tile) && (isDiagonal || ground.isWalkable(ground.tileAt(tile)));
  const ledges = piecesOf(pieces, 'steps').flatMap(({ area, role }) =>
    tilesOfDoor(area).flatMap((tile) => [
      ...allBut(role.enter).map((heading) => ({ ...beside(tile, opposite(heading)), heading })),
      ...allBut(role.leave).map((heading) => ({ ...tile, heading })),
    ]),
  );
  const drawn = [...ground.fencedSteps(), ...ledges].filter(
    (step) => matters(step) && matters(beside(step, step.heading)),
  );
  const listed = piecesOf(pieces, 'blocked-step').map(({ tile, role }) => ({ ...tile, heading: role.heading }));
  return [
    ...new Map(
      [...listed, ...drawn].map((step) => [4 * ground.tileAt(step) + HEADINGS.indexOf(step.heading), step]),
    ).values(),
  ];
}
