// One gate, whose settings must make sense together.
import { entriesOf, innerSpan } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { nearest } from '../../documents/nearest';
import { listed, quoted, shown } from '../../documents/wording';
import type { FloorPlan, Switches } from '../../floor/floor-data';
import { statesOf } from '../../floor/mechanics/things';
import type { DrawnMap } from '../../maps/read-map';
import { TEMPLATE_CODES } from '../codes';
import { CONDITION_CODES } from '../condition-codes';
import { PROGRESSION_CODES } from '../progression-codes';
import { GATE_KINDS, KINDS_WITH, type GateKind } from '../progression-settings';
import type { Setting } from './setting';

const BAD_GATE = PROGRESSION_CODES['bad-gate'];
const NO_EFFECT = TEMPLATE_CODES['no-effect'];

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
  /** Its map, or its drawn rooms. */
  drawings: Pick<FloorPlan, 'doors' | 'tiles' | 'terrain' | 'terrainTypes' | 'terrainRules'>[];
  switches: Switches;
}

export const kindsOf = (gate: Setting): GateKind[] => GATE_KINDS.filter((kind) => gate.at(kind).node);

const WHY_MISPLACED: Record<keyof typeof KINDS_WITH, (kind: GateKind) => string> = {
  count: (kind) =>
    `One ${kind} opens every door of its own, so count is for key, collect and defeat. Write a gate for each ${kind}.`,
  of: () => 'of says how many items lie about, so it belongs beside collect.',
  terrain: () => 'terrain makes a moat that a key lets the player cross, so it belongs beside key.',
  reward_of: () => 'reward_of names the puzzle that gives a key, so it belongs beside key.',
};

function checkMoat(gate: Setting, tag: string, context: GateContext, report: Report): void {
  const [count, style] = [gate.at('count'), gate.at('style')];
  if (context.isConsumed(tag)) {
    const message = `The key ${shown(tag)} is consumed, and crossing a moat uses nothing up. Use a key that the player keeps.`;
    report.add(BAD_GATE, gate.at('terrain').span, message);
  } else if (count.number > 1) {
    report.add(
      BAD_GATE,
      count.span,
      `With ${shown(tag)} the player crosses every moat, so this gate has only one. Remove count.`,
    );
  }
  if (style.node) report.add(NO_EFFECT, style.span, 'style has no effect, because a moat has no door.');
}

function checkKey(gate: Setting, tag: string, context: GateContext, report: Report): void {
  const [count, reward] = [gate.at('count'), gate.at('reward_of')];
  if (gate.at('terrain').node) {
    checkMoat(gate, tag, context, report);
  } else if (count.number > 1 && !context.isConsumed(tag)) {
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

function checkCollection(gate: Setting, report: Report): void {
  const [count, of] = [gate.at('count'), gate.at('of')];
  if (!(of.number < count.number)) return;
  const message = `The door would ask for ${count.number} items, and only ${of.number} lie about. Raise of, or lower count.`;
  report.add(BAD_GATE, of.span, message);
}

function checkSwitch({ text: name, span, node }: Setting, context: GateContext, report: Report): void {
  if (name === undefined) return;
  if (statesOf(context, name).length < 2)
    report.add(
      BAD_GATE,
      span,
      `The switch ${quoted(name)} has one state, and a gate needs two. Add one under switches.`,
    );
  const meant = Object.hasOwn(context.switches, name) ? undefined : nearest(name, Object.keys(context.switches));
  if (meant === undefined) return;
  const message = `${quoted(name)} is not under switches, so it has the states off and on. Did you mean ${quoted(meant)}?`;
  report.add(
    CONDITION_CODES['never-given'],
    span,
    message,
    node!.alias ? undefined : asGuess(replaceWith(innerSpan(node!), meant)),
  );
}

export function checkGate(gate: Setting, context: GateContext, report: Report): void {
  const kinds = kindsOf(gate);
  if (kinds.length > 1) {
    const message = `A gate has one of ${listed(GATE_KINDS)}, but this has ${listed(kinds)}. Write a gate for each.`;
    report.add(BAD_GATE, gate.at(kinds[1]!).span, message);
  } else if (kinds.length === 0 && gate.children.length === entriesOf(gate.node).length) {
    report.add(BAD_GATE, gate.span, `Say what opens this gate, with ${listed(GATE_KINDS, 'or')}.`);
  }
  if (kinds.length !== 1) return;

  const kind = kinds[0]!;
  for (const name of Object.keys(KINDS_WITH) as (keyof typeof KINDS_WITH)[]) {
    const setting = gate.at(name);
    const isSet = name === 'count' ? setting.number > 1 : setting.node !== undefined;
    if (isSet && !KINDS_WITH[name].some((one) => one === kind))
      report.add(BAD_GATE, setting.span, WHY_MISPLACED[name](kind));
  }
  const tag = gate.at('key').text;
  if (tag !== undefined) checkKey(gate, tag, context, report);
  if (kind === 'collect') checkCollection(gate, report);
  checkSwitch(gate.at('switch'), context, report);
}
