// Where a thing is, who put it there, and what lies behind it.
import type { Point } from '../../../shared/floor/floor-data';
import { spokenTile } from '../../../shared/floor/areas';
import { counted } from '../../../shared/documents/wording';
import type { Preview } from '../floor-view/preview/preview';
import { roomAt } from '../floor-view/subjects';
import { roomName } from '../floor-view/wording';
import { zoneAt, zoneNoun, zonesOutOfReach } from '../floor-view/zones';
import type { Fact } from './fact';

export const drawnBy = ({ program }: Preview['spec']) =>
  program ? 'Placed by the game’s generator' : 'Drawn on the map';

export function whereIs({ floor }: Preview, tile: Point): string {
  const room = roomAt(floor, tile);
  return `${room ? `in ${roomName(room)}, ` : ''}at ${spokenTile(floor, tile)}`;
}

export function reachNote(preview: Preview, tile: Point): string {
  return zonesOutOfReach(preview).includes(zoneAt(preview, tile)) ? ', out of reach' : '';
}

export function behindFact(preview: Preview, rooms: number[]): Fact {
  const { floor, insight } = preview;
  if (rooms.length === 0 && insight.patches) return { label: 'Behind', text: 'Nothing that only it leads to' };
  const hasDrawnRooms = floor.rooms.some(({ shape }) => shape === 'drawn');
  if (rooms.length === 0)
    return { label: 'Behind', text: hasDrawnRooms ? 'No whole room' : 'Nothing: a loop leads round' };
  const stairs = rooms.includes(zoneAt(preview, floor.stairsDown)) ? ', and the stairs' : '';
  return { label: 'Behind', text: counted(rooms.length, zoneNoun(preview)) + stairs };
}
