// A node's picture and words. The pictures are the canvas's own.
import { capitalised, listed, spoken } from '../../../../shared/documents/wording';
import { areaAt, spokenTile } from '../../../../shared/floor/areas';
import { describeDoorRule, mechanicsOf, spentTags } from '../../../../shared/floor/mechanics/doors';
import type { DoorData } from '../../../../shared/floor/floor-data';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { describeCondition, keyName } from '../../../../shared/floor/mechanics/names';
import { kindOf } from '../../../../shared/floor/mechanics/things';
import { samePoint } from '../../../../shared/floor/rules/directions';
import { namingOf } from '../../../../shared/floor/text/naming';
import { doorSprite, endMarks, entitySprite, thingSprite } from '../../../../shared/picture/floor/marks';
import { linkMarks } from '../../../../shared/picture/floor/way-marks';
import { askingOf } from '../../../../shared/picture/floor/signs';
import type { Sprite } from '../../../../shared/picture/floor/sprites';
import type { Preview } from '../../floor-view/preview/preview';
import { doorName, puzzleName } from '../../floor-view/wording';
import type { DrawnGraph } from './graph-store';

export function spriteOf(node: LockNode, { floor, looks }: Preview): Sprite {
  switch (node.kind) {
    case 'door':
      return doorSprite(floor, node.door, looks);
    case 'pickup':
      return thingSprite(floor, node.entity, looks);
    case 'carried':
      return entitySprite({ kind: 'key', type: node.tag }, looks, spentTags(floor));
    case 'link':
    case 'cover': {
      const { sprite } = linkMarks(floor, looks).find((mark) => samePoint(mark, node.link.from))!;
      return sprite.kind === 'link' && node.kind === 'cover' ? { ...sprite, covered: true } : sprite;
    }
    case 'terrain':
      return { kind: 'sign', asking: askingOf(floor, node.condition!, looks) };
    case 'ledge':
      return { kind: 'ledge', heading: 'n' };
    case 'stairs':
      return endMarks(floor, looks)[1].sprite;
    case 'start':
      return { kind: 'start' };
  }
}

function doorLabel(door: DoorData): string {
  const { keyTag, leverId, puzzleId, gate, needs, while: lasting } = door;
  if (gate !== undefined) return `gate ${gate + 1}`;
  if (keyTag !== undefined) return `${spoken(keyTag).replace(/ key$/, '')} lock`;
  if (leverId !== undefined) return 'lever door';
  if (puzzleId !== undefined) return 'sealed door';
  const condition = lasting ?? needs;
  const subject = condition && ('has' in condition ? condition.has : 'is' in condition ? condition.is : undefined);
  if (condition) return `${subject === undefined ? '' : `${spoken(subject)} `}${lasting ? 'barrier' : 'door'}`;
  return door.shortcut
    ? 'shortcut'
    : door.secret
      ? 'secret door'
      : door.oneWay
        ? 'one way'
        : mechanicsOf(door)[0]!.title.toLowerCase();
}

export function labelOf(node: LockNode, { spec, floor }: Preview): string {
  const { inGate } = node;
  if (node.kind === 'door') return doorLabel(node.door) + (inGate ? ` (${inGate.place}/${inGate.of})` : '');
  if (node.kind === 'carried') return keyName(node.tag);
  if (node.kind === 'terrain') {
    const gate = spec.settings.progression.gates.findIndex(({ terrain }) => terrain === node.name);
    return gate < 0 ? spoken(node.name) : `gate ${gate + 1} (${spoken(node.name)})`;
  }
  if (node.kind === 'cover') return 'over a pit';
  const beyond = node.kind === 'link' && areaAt(floor, node.link.to);
  if (beyond && beyond !== areaAt(floor, node.link.from)) return `to ${beyond.name}`;
  if (node.kind === 'link' && node.link.forced) return 'pit';
  if (node.kind !== 'pickup') return node.kind;
  const { kind, type } = node.entity;
  return kind === 'puzzle' ? puzzleName(spec, type) : kindOf(node.entity).name(type);
}

/** A second, quieter line. */
export function noteOf({ kind, joins, rooms, tiles }: LockNode, { floor }: Preview): string {
  if (kind === 'carried') return 'carried in';
  if (floor.areas) return areaAt(floor, tiles[0]!)!.name;
  return joins === undefined ? (kind === 'start' ? '' : rooms.map(spoken).join(', ')) : 'a loop';
}

const PART_WORDS = { main: false, optional: 'Optional', unreachable: 'Out of reach' } as const;

/** All that the picture says of a node, for its tooltip and for a screen reader. */
export function describeNode(node: LockNode, { nodes, preview }: DrawnGraph): string {
  const name = (id: number): string => labelOf(nodes[id]!, preview);
  const ground = (id: number): string => (id === 0 ? 'by the start' : `past ${name(id)}`);
  const { id, parent, joins, count, tiles, rooms, losingSteps } = node;
  const naming = namingOf(preview.floor, (puzzle) => puzzleName(preview.spec, puzzle));
  const rule = node.kind === 'door' && describeDoorRule(node.door, naming);
  const opened = nodes.filter(({ openers }) => openers.includes(id)).map((one) => name(one.id));
  const isSwitch = node.kind === 'pickup' && node.entity.kind === 'switch';
  const place = tiles[0] ? ` at ${spokenTile(preview.floor, tiles[0])}` : ', carried in';
  return [
    `${name(id)}${count > 1 ? ` × ${count}` : ''}${place}${parent ? `, ${ground(parent)}` : ''}`,
    node.kind === 'door' && `${doorName(node.door)}${rule ? `: it ${rule}` : ''}`,
    node.kind !== 'door' && node.condition && `Needs ${describeCondition(node.condition, naming)}`,
    node.kind === 'pickup' && node.entity.grants !== undefined && `Gives the ${keyName(node.entity.grants)}`,
    node.kind === 'pickup' && !node.condition && node.after.length > 0 && `Needs ${listed(node.after.map(name))} first`,
    opened.length > 0 && `${isSwitch ? 'Works' : 'Opens'} ${listed([...new Set(opened)], 'and', 4)}`,
    rooms.length > 0 && `Leads to ${listed(rooms.map(spoken), 'and', 4)}`,
    joins !== undefined &&
      (joins === parent ? 'Both its sides can be reached without it' : `Joins the ground ${ground(joins)}`),
    PART_WORDS[node.part],
    node.blocks && 'No play gets past it',
    losingSteps.length > 0 && `Step ${listed(losingSteps.map(String))} of a way to lose`,
  ]
    .filter((sentence) => typeof sentence === 'string')
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}
