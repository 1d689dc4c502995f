// The block `switches`, beside the levels or beside a legend: the states of each switch.
import { doubleQuoted } from '../documents/edit/format-value';
import { entriesOf, itemsOf, nodeAt, type DocumentNode } from '../documents/nodes';
import { replaceWith, type Report } from '../documents/report';
import { quoted } from '../documents/wording';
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
