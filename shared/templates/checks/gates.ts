// A level's `progression`: gates that make no sense, and what no floor of the level can hold.
import { nearest } from '../../documents/nearest';
import { entriesOf, innerSpan } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { counted, listed, quoted, shown } from '../../documents/wording';
import type { DrawnMap } from '../../maps/read-map';
import { foldCase } from '../../puzzles/definition';
import { TEMPLATE_CODES } from '../codes';
import { PROGRESSION_CODES } from '../progression-codes';
import { GATE_KINDS, readKeyDistance } from '../progression-settings';
import type { Setting } from './setting';
import { roomLimit } from './sizes';

const BAD_GATE = PROGRESSION_CODES['bad-gate'];
const { 'no-effect': NO_EFFECT, 'cannot-be-met': UNMET } = TEMPLATE_CODES;

/** What a level's gates depend on that is written elsewhere. */
export interface GateContext {
  isConsumed(tag: string): boolean;
  /** In words, the earlier level whose gate makes sure that the player carries the key. */
  carriedFrom(tag: string): string | undefined;
  /** All that must be solved before a puzzle, with their case folded. */
  prerequisitesOf(id: string): string[];
  /** By Portcullis, rather than drawn or made by a game's own program. */
  isGenerated: boolean;
  map: DrawnMap | undefined;
}

export const gatesOf = (level: Setting): Setting[] =>
  level
    .at('progression')
    .at('gates')
    .items.filter(({ node }) => node?.kind === 'map');

function checkGate(gate: Setting, context: GateContext, report: Report): void {
  const kinds = GATE_KINDS.filter((kind) => gate.at(kind).node);
  if (kinds.length > 1) {
    report.add(
      BAD_GATE,
      gate.at(kinds[1]!).span,
      `A gate has one of key, lever and puzzle, but this has ${listed(kinds)}. Write a gate for each.`,
    );
  } else if (kinds.length === 0 && gate.children.length === entriesOf(gate.node).length) {
    report.add(BAD_GATE, gate.span, 'Say what opens this gate: a key, a lever or a puzzle.');
  }
  if (kinds.length !== 1) return;

  const [tag, count, reward] = [gate.at('key').text, gate.at('count'), gate.at('reward_of')];
  if (kinds[0] !== 'key') {
    if (count.number > 1)
      report.add(
        BAD_GATE,
        count.span,
        `One ${kinds[0]} opens every door of its own, so count is for keys only. Write a gate for each ${kinds[0]}.`,
      );
    if (reward.node)
      report.add(BAD_GATE, reward.span, 'reward_of names the puzzle that gives a key, so it belongs beside key.');
  }
  if (tag === undefined) return;
  if (count.number > 1 && !context.isConsumed(tag)) {
    const message = `One ${shown(tag)} would open all ${count.number} locks. Add "${shown(tag)}: {consumed: true}" under keys, beside level_overrides, or remove count.`;
    report.add(BAD_GATE, count.span, message);
  } else if (count.number > 1 && reward.node) {
    report.add(
      BAD_GATE,
      reward.span,
      `A puzzle gives one key, and this gate needs ${count.number}. Write the reward as a gate of its own.`,
    );
  }
  const from = context.carriedFrom(tag);
  if (from !== undefined && reward.node) {
    report.add(NO_EFFECT, reward.span, `The player brings ${shown(tag)} from ${from}, so this puzzle is not placed.`);
  }
}

/** Whatever opens a gate lies after the gate before, so it cannot have been needed earlier. */
function checkOrder(gates: readonly Setting[], context: GateContext, report: Report): void {
  const neededBy = new Map<string, number>();
  gates.forEach((gate, index) => {
    const need = (name: string, setting: Setting): void => {
      const earlier = neededBy.get(name);
      if (earlier === undefined) return void neededBy.set(name, index);
      const advice = setting.name === 'key' ? 'Use another key, or make this one consumed under keys.' : 'Use another.';
      const message = `Gate ${earlier + 1} already needs ${shown(setting.text!)}, so this gate would stop nobody. ${advice}`;
      report.add(BAD_GATE, setting.span, message);
    };
    const [key, lever] = [gate.at('key'), gate.at('lever')];
    if (key.text !== undefined && !context.isConsumed(key.text)) need(`key ${key.text}`, key);
    if (lever.text !== undefined) need(`lever ${lever.text}`, lever);
    const puzzle = gate.at(key.node ? 'reward_of' : 'puzzle');
    if (puzzle.text === undefined) return;
    need(`puzzle ${foldCase(puzzle.text)}`, puzzle);
    for (const id of context.prerequisitesOf(puzzle.text))
      if (!neededBy.has(`puzzle ${id}`)) neededBy.set(`puzzle ${id}`, index);
  });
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
  } else if (min > 0 && gates.every((gate) => gate.at('puzzle').node)) {
    report.add(NO_EFFECT, distance.span, 'key_distance has no effect, because no gate has a key or a lever.');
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
  const doors = gates.reduce((sum, gate) => sum + gate.at('count').number, 0);
  if (!context.isGenerated) {
    const [asked, marked] = [doors + shortcuts.number, context.map?.doorways.length ?? Infinity];
    const message = `progression needs ${counted(asked, 'doorway')}, and the map has ${marked}. Mark more with ? or the legend's doorway, or set doorways: auto.`;
    if (asked > marked) report.add(UNMET, (doors > 0 ? list : shortcuts).span, message);
    return;
  }
  const { rooms, reason } = roomLimit(level);
  const distant = gates.filter(
    (gate) => !gate.at('puzzle').node && context.carriedFrom(gate.at('key').text ?? '') === undefined,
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
  checkGateRooms(level, gates, report);
  checkSpace(level, gates, checkKeyDistance(level.at('progression'), gates, report), context, report);
}
