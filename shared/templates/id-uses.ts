// The entity and puzzle ids that a level names. They are checked later, against the files beside the template.
import { doubleQuoted } from '../documents/edit/format-value';
import { entriesOf, type ScalarNode } from '../documents/nodes';
import { replaceWith, type Report } from '../documents/report';
import type { Span } from '../documents/types';
import { shown } from '../documents/wording';
import { fieldNamedBy } from '../maps/legend/settings';
import { activeLocks, spawnedIds } from './checks/doors-and-traps';
import { gatesOf } from './checks/gates';
import { legendValuesOf } from './checks/map-block';
import { roomKindsOf, scopesOf, type Setting } from './checks/setting';
import { spawnsOf } from './checks/spawns';
import { TEMPLATE_CODES } from './codes';

/** The values of `x-id` in the schema. */
export type EntityRole = 'monster' | 'item' | 'equipment' | 'feature' | 'door' | 'key' | 'trap';
export type IdRole = EntityRole | 'puzzle';

export interface IdUse {
  role: IdRole;
  id: string;
  /** What to underline. */
  span: Span;
  /** Absent when the id is a default that the text does not hold. */
  node?: ScalarNode;
  inSpecialRoom: boolean;
  /** On a door style: its rules lock some doors. On a key: `guaranteed_spawns` places it. */
  isProvidedFor?: boolean;
}

const GATE_IDS = ['key', 'puzzle', 'collect', 'defeat', 'reward_of', 'style'];
const CURLY_QUOTED = /^[“”„‘’](.*)[“”‘’]$/;

/** Without those that read a field. */
const legendIdsOf = (scope: Setting): Setting[] =>
  [scope.at('map'), scope.at('generator')]
    .flatMap((block) => legendValuesOf(block.at('legend')))
    .flatMap((value) => [...value.children, ...value.at('door').children])
    .filter(({ schema, text }) => schema['x-id'] && !fieldNamedBy(text));

export function collectIdUses(level: Setting, report: Report): IdUse[] {
  const uses: IdUse[] = [];
  const locks = new Set(activeLocks(level).map(({ node }) => node));
  const spawned = locks.size > 0 ? spawnedIds(level) : undefined;

  for (const scope of scopesOf(level)) {
    const inSpecialRoom = scope !== level;
    const add = (setting: Setting, isProvidedFor?: boolean) => {
      const { text: id, node, span } = setting;
      if (!id || (node && (node.kind !== 'scalar' || node.type !== 'string'))) return;
      const straight = CURLY_QUOTED.exec(id)?.[1];
      if (node && straight !== undefined) {
        const message = `${shown(id)} has curly quotes, which YAML takes as part of the id. Write ${doubleQuoted(shown(straight))}.`;
        report.add(TEMPLATE_CODES['curly-quotes'], span, message, replaceWith(node.span, doubleQuoted(straight)));
      }
      uses.push({ role: setting.schema['x-id'] as IdRole, id, span, node, inSpecialRoom, isProvidedFor });
    };

    const rules = scope.at('door_rules');
    const [locked, tag] = [rules.at('locked'), rules.at('locked').at('key_tag')];
    for (const style of rules.at('styles').items) {
      if (style.node?.kind === 'map') add(style.at('type'), locks.has(locked.node));
    }
    if (tag.isWritten || locks.has(locked.node)) add(tag, spawned?.has(tag.text) ?? true);
    for (const { entry } of spawnsOf(scope)) add(entry.at('type'));
    for (const trap of scope.at('trap_rules').at('trap_table').items) add(trap.at('id'));
    for (const id of [...rules.at('puzzle').at('ids').items, ...scope.at('puzzles').items]) add(id);
    for (const id of legendIdsOf(scope)) add(id, true);
    if (!inSpecialRoom) {
      for (const { entry } of roomKindsOf(level).flatMap(spawnsOf)) add(entry.at('type'));
      for (const gate of gatesOf(level)) for (const name of GATE_IDS) add(gate.at(name), true);
    }
    for (const { keyNode: node } of entriesOf(scope.at('faction').at('behavior_mods').node)) {
      uses.push({ role: 'monster', id: node.source, span: node.span, node, inSpecialRoom });
    }
  }
  return uses;
}
