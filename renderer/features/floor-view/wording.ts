import { capitalised, spoken } from '../../../shared/documents/wording';
import type { DoorData, RoomData } from '../../../shared/floor/floor-data';
import type { FloorSpec } from '../../../shared/templates/spec';

export const percent = (share: number): string => `${Number((share * 100).toFixed(share < 0.1 ? 2 : 1))}%`;

/** Such as "Locked secret iron door". */
export function doorName(door: DoorData): string {
  const { locked, secret, puzzleId, leverId, oneWay, shortcut, style } = door;
  const words = [
    locked && 'locked',
    puzzleId !== undefined && 'sealed',
    leverId !== undefined && 'barred',
    secret && 'secret',
    oneWay && 'one-way',
    shortcut && 'shortcut',
    door.while ? 'barrier' : spoken(style),
  ];
  return capitalised(words.filter(Boolean).join(' '));
}

export function roomName({ id, special, secret }: RoomData): string {
  return special === undefined ? `${secret ? 'secret room' : 'room'} ${id}` : spoken(special);
}

export function puzzleName({ puzzles }: FloorSpec, id: string): string {
  return puzzles.find((puzzle) => puzzle.id === id)?.name ?? id;
}

/** A roll beside its chance. It is cut short rather than rounded, so that a hit never reads as equal to the chance. */
export function rollAgainst(roll: number, chance: number): string {
  const digits = Math.min(6, Math.max(2, String(chance).length - 2));
  const shown = (Math.floor(roll * 10 ** digits) / 10 ** digits).toFixed(digits);
  return `${shown} ${roll < chance ? '<' : '≥'} ${chance}`;
}
