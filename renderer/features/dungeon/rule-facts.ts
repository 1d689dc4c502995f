// What the rules of play make of a door, an entity or a link, whoever made the floor.
import { counted, listed, spoken } from '../../../shared/documents/wording';
import { spentTags } from '../../../shared/floor/mechanics/doors';
import type { DoorData, EntityData, FloorData, Point } from '../../../shared/floor/floor-data';
import { DIRECTION_NAMES } from '../../../shared/floor/rules/directions';
import { lookupOf } from '../../../shared/floor/rules/lookup';
import { sameTile } from '../floor-view/subjects';
import { coordinates } from '../floor-view/wording';
import type { Fact } from './fact';

const givesKey = ({ kind, type, grants }: EntityData, tag: string): boolean => (kind === 'key' ? type : grants) === tag;

export const sourcesOfKey = ({ entities }: FloorData, tag: string): EntityData[] =>
  entities.filter((entity) => givesKey(entity, tag));

export const keysCarriedIn = ({ carriedIn = {} }: FloorData, tag: string): number =>
  Object.hasOwn(carriedIn, tag) ? carriedIn[tag]! : 0;

export const leversOf = ({ entities }: FloorData, { leverId }: DoorData): EntityData[] =>
  entities.filter(({ kind, type }) => kind === 'lever' && type === leverId);

/** The doors that an entity opens, itself or by the key that it gives. */
export const doorsOpenedBy = ({ doors }: FloorData, entity: EntityData): DoorData[] =>
  doors.filter(
    ({ keyTag, leverId, puzzleId }) =>
      (keyTag !== undefined && givesKey(entity, keyTag)) ||
      (entity.kind === 'lever' && leverId === entity.type) ||
      (entity.kind === 'puzzle' && puzzleId === entity.type),
  );

function spendingFact(floor: FloorData, tag: string): Fact {
  const keys = sourcesOfKey(floor, tag).length + keysCarriedIn(floor, tag);
  const locks = floor.doors.filter(({ keyTag }) => keyTag === tag).length;
  return { label: 'Spent', text: `Each lock uses up one key: ${counted(keys, 'key')} for ${counted(locks, 'lock')}` };
}

export function doorRuleFacts(floor: FloorData, door: DoorData): Fact[] {
  const { keyTag, consumesKey, leverId, oneWay, shortcut, width = 1, height = 1 } = door;
  const [lever] = leversOf(floor, door);
  const facts: (Fact | false | undefined)[] = [
    consumesKey && keyTag !== undefined && spendingFact(floor, keyTag),
    leverId !== undefined && {
      label: 'Lever',
      text: lever ? `${leverId} stands at ${coordinates(lever)}` : `No ${leverId} is on this floor`,
      at: lever,
    },
    oneWay && { label: 'Way', text: `Entered and left only heading ${DIRECTION_NAMES[oneWay]}` },
    shortcut && { label: 'Opens', text: `At first only heading ${DIRECTION_NAMES[shortcut]}, then both ways` },
    width * height > 1 && { label: 'Size', text: `${width} × ${height} tiles, which open as one` },
  ];
  return facts.filter((fact) => typeof fact === 'object');
}

export function entityRuleFacts(floor: FloorData, entity: EntityData): Fact[] {
  const { kind, type, grants } = entity;
  const tag = kind === 'key' ? type : grants;
  const others = lookupOf(floor)
    .entitiesAt(entity)
    .filter(({ id }) => id !== entity.id);
  const facts: (Fact | false)[] = [
    grants !== undefined && { label: 'Gives', text: `One ${grants}, when solved` },
    tag !== undefined && spentTags(floor).has(tag) && spendingFact(floor, tag),
    others.length > 0 && { label: 'With', text: listed(others.map((other) => spoken(other.type))) },
  ];
  return facts.filter((fact) => fact !== false);
}

/** One for each tile that a link joins to this one. */
export function linkFacts({ links = [] }: FloorData, tile: Point): Fact[] {
  const targets = links.filter(({ from }) => sameTile(from, tile)).map(({ to }) => to);
  const sources = links.filter(({ to }) => sameTile(to, tile)).map(({ from }) => from);
  const isIn = (ends: Point[], end: Point): boolean => ends.some((other) => sameTile(other, end));
  return [
    ...targets.map((at) => ({
      label: 'To',
      text: `${coordinates(at)}, ${isIn(sources, at) ? 'and back' : 'one way'}`,
      at,
    })),
    ...sources
      .filter((at) => !isIn(targets, at))
      .map((at) => ({ label: 'From', text: `${coordinates(at)}, one way`, at })),
  ];
}
