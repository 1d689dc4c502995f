// A node's picture and words. The pictures are the canvas's own.
import { capitalised, listed, spoken } from '../../../../shared/documents/wording';
import { spentTags } from '../../../../shared/floor/mechanics/doors';
import type { DoorData } from '../../../../shared/floor/floor-data';
import type { LockNode } from '../../../../shared/floor/lock-graph/nodes';
import { describeDoorRule } from '../../../../shared/floor/mechanics/doors';
import { keyName, leverName, PLAIN_NAMING } from '../../../../shared/floor/mechanics/names';
import { doorSprite, entitySprite } from '../../../../shared/picture/floor/marks';
import { linkMarks } from '../../../../shared/picture/floor/way-marks';
import type { Sprite } from '../../../../shared/picture/floor/sprites';
import type { Preview } from '../../floor-view/preview/preview';
import { sameTile } from '../../floor-view/subjects';
import { coordinates, doorName, puzzleName } from '../../floor-view/wording';
import type { DrawnGraph } from './graph-store';

export function spriteOf(node: LockNode, { floor, looks }: Preview): Sprite {
  switch (node.kind) {
    case 'door':
      return doorSprite(floor, node.door, looks);
    case 'pickup':
      return entitySprite(node.entity, looks, spentTags(floor));
    case 'carried':
      return entitySprite({ kind: 'key', type: node.tag }, looks, spentTags(floor));
    case 'link':
      return linkMarks(floor).find((mark) => sameTile(mark, node.tiles[0]!))?.sprite ?? { kind: 'start' };
    default:
      return { kind: node.kind };
  }
}

function doorLabel({ keyTag, leverId, puzzleId, shortcut, secret, gate }: DoorData): string {
  if (gate !== undefined) return `gate ${gate + 1}`;
  if (keyTag !== undefined) return `${spoken(keyTag).replace(/ key$/, '')} lock`;
  if (leverId !== undefined) return 'lever door';
  if (puzzleId !== undefined) return 'sealed door';
  return shortcut ? 'shortcut' : secret ? 'secret door' : 'one way';
}

export function labelOf(node: LockNode, { spec }: Preview): string {
  const { inGate } = node;
  if (node.kind === 'door') return doorLabel(node.door) + (inGate ? ` (${inGate.place}/${inGate.of})` : '');
  if (node.kind === 'carried') return keyName(node.tag);
  if (node.kind !== 'pickup') return node.kind;
  const { kind, type } = node.entity;
  return kind === 'puzzle' ? puzzleName(spec, type) : kind === 'lever' ? leverName(type) : keyName(type);
}

/** A second, quieter line. */
export function noteOf({ kind, joins, rooms }: LockNode): string {
  if (kind === 'carried') return 'carried in';
  return joins === undefined ? (kind === 'start' ? '' : rooms.map(spoken).join(', ')) : 'a loop';
}

const PART_WORDS = { main: false, optional: 'Optional', unreachable: 'Out of reach' } as const;

/** All that the picture says of a node, for its tooltip and for a screen reader. */
export function describeNode(node: LockNode, { nodes, preview }: DrawnGraph): string {
  const name = (id: number): string => labelOf(nodes[id]!, preview);
  const ground = (id: number): string => (id === 0 ? 'by the start' : `past ${name(id)}`);
  const { id, parent, joins, count, tiles, rooms, losingSteps } = node;
  const rule =
    node.kind === 'door' &&
    describeDoorRule(node.door, { ...PLAIN_NAMING, puzzle: (id) => puzzleName(preview.spec, id) });
  const opened = nodes.filter(({ openers }) => openers.includes(id)).map((one) => name(one.id));
  const place = tiles[0] ? ` at ${coordinates(tiles[0])}` : ', carried in';
  return [
    `${name(id)}${count > 1 ? ` × ${count}` : ''}${place}${parent ? `, ${ground(parent)}` : ''}`,
    node.kind === 'door' && `${doorName(node.door)}${rule ? `: it ${rule}` : ''}`,
    node.kind === 'pickup' && node.after.length > 0 && `Needs ${listed(node.after.map(name))} first`,
    opened.length > 0 && `Opens ${listed([...new Set(opened)], 'and', 4)}`,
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
