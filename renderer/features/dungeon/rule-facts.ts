// What the rules of play make of a door, an entity or a link, whoever made the floor.
import { counted, listed, spoken } from '../../../shared/documents/wording';
import { spokenTile } from '../../../shared/floor/areas';
import type { Clause, Need } from '../../../shared/floor/mechanics/clause';
import { clausesOf, mechanicsOf, spentTags } from '../../../shared/floor/mechanics/doors';
import { kindOf, statesOf, THING_FIELDS } from '../../../shared/floor/mechanics/things';
import { LINK_FIELDS } from '../../../shared/floor/mechanics/ways';
import type { DoorData, EntityData, FloorData, Point } from '../../../shared/floor/floor-data';
import { DIRECTION_NAMES, samePoint } from '../../../shared/floor/rules/directions';
import { lookupOf } from '../../../shared/floor/rules/lookup';
import { conditionFacts, fieldFacts, sourcesOf } from './condition-facts';
import type { Fact } from './fact';

const meets = (thing: EntityData, { kind, subject }: Need): boolean =>
  (kindOf(thing).opens === kind && thing.type === subject) || (kind === 'key' && thing.grants === subject);

export const sourcesOfKey = ({ entities }: FloorData, tag: string): EntityData[] =>
  entities.filter((entity) => meets(entity, { kind: 'key', subject: tag }));

export const keysCarriedIn = ({ carriedIn = {} }: FloorData, tag: string): number =>
  Object.hasOwn(carriedIn, tag) ? carriedIn[tag]! : 0;

const sourcesFor = (floor: FloorData, { need, condition }: Clause): EntityData[] =>
  need ? floor.entities.filter((thing) => meets(thing, need)) : sourcesOf(floor, condition);

/** The levers and switches that work a door, and the things that its conditions ask for. */
export const controlsOf = (floor: FloorData, door: DoorData): EntityData[] =>
  clausesOf(door).flatMap((clause) =>
    clause.need?.kind === 'lever' || clause.condition ? sourcesFor(floor, clause) : [],
  );

/** The doors that an entity opens, itself or by the key that it gives. */
export const doorsOpenedBy = ({ doors }: FloorData, entity: EntityData): DoorData[] =>
  doors.filter((door) => clausesOf(door).some(({ need }) => need && meets(entity, need)));

function spendingFact(floor: FloorData, tag: string): Fact {
  const keys = sourcesOfKey(floor, tag).length + keysCarriedIn(floor, tag);
  const locks = floor.doors.filter(({ keyTag }) => keyTag === tag).length;
  return { label: 'Spent', text: `Each lock uses up one key: ${counted(keys, 'key')} for ${counted(locks, 'lock')}` };
}

/** Where a key or a puzzle stands, and how hard a search is, is told beside the settings that decided it. */
function clauseFacts(floor: FloorData, clause: Clause, label: string): Fact[] {
  const { need, spends, condition, heading, once } = clause;
  if (condition) {
    const asked = once ? 'At the first opening. It then stays open' : 'At every entry. A player inside may leave';
    return [...conditionFacts(floor, label, condition), { label: 'Asked', text: asked }];
  }
  if (heading && once)
    return [{ label: 'Opens', text: `At first only heading ${DIRECTION_NAMES[heading]}, then both ways` }];
  if (heading) return [{ label: 'Way', text: `Entered and left only heading ${DIRECTION_NAMES[heading]}` }];
  if (need?.kind !== 'lever') return need && spends ? [spendingFact(floor, need.subject)] : [];
  const [at] = sourcesFor(floor, clause);
  return [
    {
      label,
      text: at ? `${need.subject}, at ${spokenTile(floor, at)}` : `This floor has no ${need.subject}`,
      at,
    },
  ];
}

export function doorRuleFacts(floor: FloorData, door: DoorData): Fact[] {
  const { width = 1, height = 1 } = door;
  return [
    ...mechanicsOf(door).flatMap((mechanic) =>
      clauseFacts(floor, mechanic.compile(door)!, Object.values(mechanic.fields)[0]!.title),
    ),
    ...(width * height > 1 ? [{ label: 'Size', text: `${width} × ${height} tiles, which open as one` }] : []),
  ];
}

function describeStates(floor: FloorData, { type, sets }: EntityData): string {
  const states = statesOf(floor, type);
  return sets === undefined ? `${states.join(', then ')}, round and round` : `${listed(states)}; at first ${states[0]}`;
}

export function entityRuleFacts(floor: FloorData, entity: EntityData): Fact[] {
  const { kind, type, grants } = entity;
  const tag = kind === 'key' ? type : grants;
  const others = lookupOf(floor)
    .entitiesAt(entity)
    .filter(({ id }) => id !== entity.id);
  const facts: (Fact | false)[] = [
    kind === 'switch' && { label: 'States', text: describeStates(floor, entity) },
    grants !== undefined && { label: 'Gives', text: `One ${grants}, when ${kindOf(entity).verb[1]}` },
    ...fieldFacts(floor, THING_FIELDS, { ...entity, grants: undefined }),
    tag !== undefined && spentTags(floor).has(tag) && spendingFact(floor, tag),
    others.length > 0 && { label: 'With', text: listed(others.map((other) => spoken(other.type))) },
  ];
  return facts.filter((fact) => fact !== false);
}

/** One for each tile that a link joins to this one, and the rules of those that leave it. */
export function linkFacts(floor: FloorData, tile: Point): Fact[] {
  const { links = [] } = floor;
  const leaving = lookupOf(floor).linksAt(tile);
  const targets = leaving.map(({ to }) => to);
  const sources = links.filter(({ to }) => samePoint(to, tile)).map(({ from }) => from);
  const isIn = (ends: Point[], end: Point): boolean => ends.some((other) => samePoint(other, end));
  return [
    ...leaving.flatMap((link) => [
      {
        label: 'To',
        text: `${spokenTile(floor, link.to)}, ${isIn(sources, link.to) ? 'and back' : 'one way'}`,
        at: link.to,
      },
      ...fieldFacts(floor, LINK_FIELDS, link),
    ]),
    ...sources
      .filter((at) => !isIn(targets, at))
      .map((at) => ({ label: 'From', text: `${spokenTile(floor, at)}, one way`, at })),
  ];
}
