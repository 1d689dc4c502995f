// The block `switches`, beside the levels or beside a legend: the states of each switch.
import { doubleQuoted } from '../documents/edit/format-value';
import { entriesOf, itemsOf, nodeAt, type DocumentNode } from '../documents/nodes';
import { replaceWith, type Report } from '../documents/report';
import { isSameValue } from '../documents/values';
import { listed, quoted } from '../documents/wording';
import type { Switches } from '../floor/floor-data';
import { unlessEmpty } from '../floor/read-floor';
import { stateNamed, type MapOptions, type WrittenState } from '../maps/legend/legend';
import type { Setting } from './checks/setting';
import { CONDITION_CODES } from './condition-codes';

const SWITCHES_KEY = 'switches';

export const stateIn = (node: DocumentNode | undefined): string | undefined =>
  node?.kind === 'scalar' && node.type !== 'null' ? stateNamed(node.value as WrittenState) : undefined;

/** As much of it as is sound. `block` holds the key. */
export function readSwitches(block: DocumentNode | undefined): Switches | undefined {
  const entries = entriesOf(nodeAt(block, SWITCHES_KEY)).map(
    ({ key, value }) => [String(key), itemsOf(value).flatMap((item) => stateIn(item) ?? [])] as const,
  );
  return unlessEmpty(Object.fromEntries(entries.filter(([, states]) => states.length > 0)));
}

/** A level's drawn rooms share one floor, so what one declares holds for them all, and for the gates and the goal. */
export function switchesOnLevel(level: DocumentNode | undefined, shared: Switches | undefined): Switches | undefined {
  if (nodeAt(level, 'map')) return shared;
  const ofRooms = itemsOf(nodeAt(level, 'special_rooms')).map((room) => readSwitches(nodeAt(room, 'map')));
  return ofRooms.some(Boolean) ? (Object.assign({}, shared, ...ofRooms) as Switches) : shared;
}

export function checkSwitchesOfRooms(level: Setting, report: Report): void {
  const first = new Map<string, string[]>();
  for (const map of level.at('special_rooms').items.map((room) => room.at('map'))) {
    for (const [name, states] of Object.entries(readSwitches(map.node) ?? {})) {
      const earlier = first.get(name) ?? states;
      first.set(name, earlier);
      if (isSameValue(earlier, states)) continue;
      const message = `Another drawn room gives the switch ${quoted(name)} the states ${listed(earlier.map(quoted))}. List the same here, or give each switch its own name.`;
      report.add(CONDITION_CODES['bad-state'], map.at(SWITCHES_KEY).at(name).span, message);
    }
  }
}

/** A map's settings with the template's switches. Its own win. */
export const knowingSwitches = <Options extends MapOptions>(options: Options, switches?: Switches): Options =>
  switches ? { ...options, switches: { ...switches, ...options.switches } } : options;

export function checkSwitches(block: Setting, report: Report): void {
  for (const { name, items } of block.at(SWITCHES_KEY).children) {
    const seen = new Set<string>();
    for (const { node, span } of items) {
      const state = stateIn(node);
      if (state === undefined || node?.kind !== 'scalar') continue;
      if (node.type !== 'string' && node.source !== state) {
        const message = `YAML reads ${node.source} as ${String(node.value)}. Write ${doubleQuoted(node.source)}, in quotes.`;
        report.add(CONDITION_CODES['bad-state'], span, message, replaceWith(node.span, doubleQuoted(node.source)));
      } else if (seen.has(state)) {
        report.add(
          CONDITION_CODES['bad-state'],
          span,
          `The switch ${quoted(name)} has the state ${quoted(state)} twice.`,
        );
      }
      seen.add(state);
    }
  }
}
