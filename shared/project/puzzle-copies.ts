// A puzzle is solved only once, so one that gives a key can stand only once on a floor.
import type { Report } from '../documents/report';
import { shown } from '../documents/wording';
import type { EntityData } from '../floor/floor-data';
import { foldCase } from '../puzzles/definition';
import type { Setting } from '../templates/checks/setting';
import type { LevelEntry } from '../templates/template';
import { PROJECT_CODES } from './codes';

/** A puzzle that a setting puts on the floor. */
interface Copy {
  id: string;
  givesKey: boolean;
  setting: Setting;
  /** Such as "in the vault". */
  where: string;
}

type Prerequisites = (id: string) => string[];

const drawnCopies = (entities: readonly EntityData[], setting: Setting, where: string): Copy[] =>
  entities
    .filter(({ kind }) => kind === 'puzzle')
    .map(({ type, grants }) => ({ id: type, givesKey: grants !== undefined, setting, where }));

/** A map's own puzzles serve its `puzzles` and its rolled seals, but a gate brings its own. */
function placedCopies(level: Setting, { settings, map, roomDrawings = [] }: LevelEntry, before: Prerequisites): Copy[] {
  const copies = (id: string | undefined, givesKey: boolean, setting: Setting, where: string): Copy[] =>
    id === undefined
      ? []
      : [id, ...before(id)].map((one, k) => ({ id: one, givesKey: givesKey && k === 0, setting, where }));
  const ofGates = level
    .at('progression')
    .at('gates')
    .items.flatMap((gate) => {
      const [puzzle, reward] = [gate.at('puzzle'), gate.at('reward_of')];
      return [
        ...copies(puzzle.text, false, puzzle, 'for this gate'),
        ...copies(reward.text, true, reward, 'for this gate'),
      ];
    });
  if (map || !settings) return ofGates;
  const listed = [level, ...level.at('special_rooms').items].flatMap((scope) =>
    [...scope.at('puzzles').items, ...scope.at('door_rules').at('puzzle').at('ids').items].flatMap((id) =>
      copies(id.text, false, id, 'for this setting'),
    ),
  );
  const standing = new Set(roomDrawings.flatMap((drawing) => drawing?.plan.entities.map(({ type }) => type) ?? []));
  const ofSeals = roomDrawings.flatMap((drawing, index) => {
    const setting = level.at('special_rooms').items[index]!.at('map');
    const outside = drawing?.plan.doors.filter(({ puzzleId }) => !standing.has(puzzleId!)) ?? [];
    return outside.flatMap(({ puzzleId }) => copies(puzzleId, false, setting, 'for a seal of this room'));
  });
  return [...ofGates, ...listed, ...ofSeals];
}

export function checkPuzzleCopies(level: Setting, entry: LevelEntry, before: Prerequisites, report: Report): void {
  const { map, roomDrawings = [] } = entry;
  const fault = ({ span }: Setting, id: string, clash: string, advice: string) =>
    report.add(
      PROJECT_CODES['puzzle-twice'],
      span,
      `${shown(id)} gives a key and is solved only once, but ${clash}. ${advice}`,
    );

  const drawn = drawnCopies(map?.plan.entities ?? [], level.at('map'), 'on the map');
  roomDrawings.forEach((drawing, index) => {
    const room = level.at('special_rooms').items[index]!;
    const own = drawnCopies(
      drawing?.plan.entities ?? [],
      room.at('map'),
      `in the ${shown(room.at('type').text ?? 'room')}`,
    );
    const [giver, count] = [own.find(({ givesKey }) => givesKey), room.at('count')];
    if (giver && count.number > 1)
      fault(count, giver.id, `it would stand in ${count.number} rooms`, 'Draw each room with a puzzle of its own.');
    if (count.number > 0) drawn.push(...own);
  });
  if (drawn.length === 0) return;

  const clashOf = (copy: Copy, others: readonly Copy[]) =>
    others.find((other) => foldCase(other.id) === foldCase(copy.id) && (other.givesKey || copy.givesKey));
  [...drawn, ...placedCopies(level, entry, before)].forEach((copy, at) => {
    const first = clashOf(copy, drawn.slice(0, at));
    if (first)
      fault(copy.setting, first.id, `it would stand ${first.where}, and again ${copy.where}`, 'Use another puzzle.');
  });
}
