// A level's `progression`: its gates' rooms, and what no floor of the level can hold.
import { nearest } from '../../documents/nearest';
import { innerSpan } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { counted, quoted, shown } from '../../documents/wording';
import { statesOf } from '../../floor/mechanics/things';
import { TEMPLATE_CODES } from '../codes';
import { PROGRESSION_CODES } from '../progression-codes';
import { doorsInRow, keepsDistance, readKeyDistance } from '../progression-settings';
import { checkCountedNames, checkMoats, checkOrder } from './gate-clashes';
import { checkGate, kindsOf, type GateContext } from './gate-fields';
import type { Setting } from './setting';
import { roomLimit } from './sizes';

const BAD_GATE = PROGRESSION_CODES['bad-gate'];
const { 'no-effect': NO_EFFECT, 'cannot-be-met': UNMET } = TEMPLATE_CODES;

export const gatesOf = (level: Setting): Setting[] =>
  level
    .at('progression')
    .at('gates')
    .items.filter(({ node }) => node?.kind === 'map');

const hasDistantOpener = (gate: Setting): boolean => kindsOf(gate).length === 0 || kindsOf(gate).some(keepsDistance);

function doorsOf(gate: Setting, context: GateContext): number {
  const [kind = 'key'] = kindsOf(gate);
  return doorsInRow(kind, gate.at('count').number, statesOf(context, gate.at('switch').text ?? ''));
}

function checkGateRooms(level: Setting, gates: readonly Setting[], report: Report): void {
  const entries = level.at('special_rooms').items;
  const types = entries.flatMap((entry) => entry.at('type').text ?? []);
  const taken = new Map<string, number>();
  for (const room of gates.map((gate) => gate.at('room'))) {
    const type = room.text;
    if (type === undefined) continue;
    const entry = entries.find((one) => one.at('type').text === type);
    taken.set(type, (taken.get(type) ?? 0) + 1);
    if (level.at('map').isWritten) {
      report.add(NO_EFFECT, room.span, 'room has no effect on a drawn map, which has no special rooms.');
    } else if (!entry) {
      const near = nearest(type, types);
      const advice = near ? `Did you mean ${shown(near)}?` : `Add "- type: ${shown(type)}" under special_rooms.`;
      const fix = near && !room.node!.alias ? asGuess(replaceWith(innerSpan(room.node!), near)) : undefined;
      report.add(BAD_GATE, room.span, `This level has no special room of the type ${quoted(type)}. ${advice}`, fix);
    } else if (taken.get(type)! > entry.at('count').number) {
      const message = `${shown(type)} has a ${entry.at('count').stated}, which leaves no such room for this gate. Raise that count.`;
      report.add(BAD_GATE, room.span, message);
    }
  }
}

/** The least key distance, or NaN. */
function checkKeyDistance(progression: Setting, gates: readonly Setting[], report: Report): number {
  const distance = progression.at('key_distance');
  const written = distance.text ?? distance.number;
  const { min, max } = readKeyDistance(written);
  if (min > max) {
    const message = `key_distance ${written} runs backwards. Write ${max}-${min}.`;
    report.add(
      TEMPLATE_CODES['backwards-range'],
      distance.span,
      message,
      replaceWith(innerSpan(distance.node!), `${max}-${min}`),
    );
  } else if (min > 0 && !gates.some(hasDistantOpener)) {
    report.add(NO_EFFECT, distance.span, 'key_distance has no effect, because no gate has a key, a lever or a switch.');
  }
  return min;
}

function checkSpace(
  level: Setting,
  gates: readonly Setting[],
  least: number,
  context: GateContext,
  report: Report,
): void {
  const progression = level.at('progression');
  const [list, shortcuts, distance] = [
    progression.at('gates'),
    progression.at('shortcuts'),
    progression.at('key_distance'),
  ];
  const doors = gates.reduce((sum, gate) => sum + doorsOf(gate, context), 0);
  if (!context.isGenerated) {
    const [asked, marked] = [doors + shortcuts.number, context.map?.doorways.length ?? Infinity];
    const message = `progression needs ${counted(asked, 'doorway')}, and the map has ${marked}. Mark more with ? or the legend's doorway, or set doorways: auto.`;
    if (asked > marked) report.add(UNMET, (doors > 0 ? list : shortcuts).span, message);
    return;
  }
  const { rooms, reason } = roomLimit(level);
  const distant = gates.filter(
    (gate) => hasDistantOpener(gate) && context.carriedFrom(gate.at('key').text ?? '') === undefined,
  );
  const needed = doors + 1 + least * distant.length;
  if (doors + 1 > rooms) {
    report.add(UNMET, list.span, `These gates need ${doors + 1} rooms in a row, but ${reason}.`);
  } else if (needed > rooms) {
    report.add(UNMET, distance.span, `With ${distance.stated} these gates need ${needed} rooms, but ${reason}.`);
  }
  const mostLoops = Math.max(0, 2 * rooms - 5);
  if (shortcuts.number > mostLoops) {
    report.add(
      UNMET,
      shortcuts.span,
      `${shortcuts.stated} cannot be met: ${reason}, with space for ${counted(mostLoops, 'loop')} at most.`,
    );
  }
}

export function checkGates(level: Setting, context: GateContext, report: Report): void {
  if (!level.at('progression').isWritten) return;
  const gates = gatesOf(level);
  for (const gate of gates) checkGate(gate, context, report);
  checkOrder(gates, context, report);
  checkCountedNames(level, gates, context, report);
  checkMoats(level, gates, context, report);
  checkGateRooms(level, gates, report);
  checkSpace(level, gates, checkKeyDistance(level.at('progression'), gates, report), context, report);
}
