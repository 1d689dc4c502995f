// What a condition asks and where that is to be had, for whatever has one.
import { groupBy } from '../../../shared/documents/group-by';
import { spokenTile } from '../../../shared/floor/areas';
import { capitalised, counted, spoken } from '../../../shared/documents/wording';
import { literalsOf, type Condition } from '../../../shared/floor/condition';
import { askersOn } from '../../../shared/floor/conditions-of';
import type { EntityData, FloorData, Point } from '../../../shared/floor/floor-data';
import type { Fields, ValuesOf } from '../../../shared/floor/mechanics/fields';
import { describeCondition } from '../../../shared/floor/mechanics/names';
import { namesGivenBy, statesOf } from '../../../shared/floor/mechanics/things';
import { namingOf } from '../../../shared/floor/text/naming';
import { tileOf } from '../floor-view/subjects';
import type { Fact } from './fact';

type Atom = ReturnType<typeof literalsOf>[number]['atom'];

const MOST_NAMES = 8;

const subjectOf = (atom: Atom): string => ('has' in atom ? atom.has : atom.switch);

const bearsOn = (thing: EntityData, atom: Atom): boolean =>
  'has' in atom ? namesGivenBy(thing).includes(atom.has) : thing.kind === 'switch' && thing.type === atom.switch;

/** The things that give a name or work a switch that the condition asks about. */
export function sourcesOf({ entities }: FloorData, condition: Condition | undefined): EntityData[] {
  const atoms = condition ? literalsOf(condition).map(({ atom }) => atom) : [];
  return atoms.length === 0 ? [] : entities.filter((thing) => atoms.some((atom) => bearsOn(thing, atom)));
}

function sourceFact(floor: FloorData, atom: Atom): Fact {
  const name = subjectOf(atom);
  const [first, ...others] = sourcesOf(floor, atom);
  const carried = 'has' in atom && Object.hasOwn(floor.carriedIn ?? {}, name) ? floor.carriedIn![name]! : 0;
  const giver = first && first.type !== name ? `from the ${spoken(first.type)} ` : '';
  const parts = [
    first && `${giver}at ${spokenTile(floor, first)}`,
    others.length > 0 && `${others.length} more elsewhere`,
    carried > 0 && `${carried} carried in`,
  ].filter((part) => typeof part === 'string');
  const none = 'has' in atom ? 'none on this floor' : `none on this floor, so it stays ${statesOf(floor, name)[0]}`;
  return {
    label: 'has' in atom ? 'From' : 'Switch',
    text: `${name}: ${parts.join(', and ') || none}`,
    at: first && tileOf(first),
  };
}

/** The condition in words, and then a line for each name and switch in it. */
export function conditionFacts(floor: FloorData, label: string, condition: Condition): Fact[] {
  const atoms = new Map(literalsOf(condition).map(({ atom }) => [`${'has' in atom} ${subjectOf(atom)}`, atom]));
  return [
    { label, text: capitalised(describeCondition(condition, namingOf(floor))), isCondition: true },
    ...[...atoms.values()].slice(0, MOST_NAMES).map((atom) => sourceFact(floor, atom)),
  ];
}

/** A line for each of a mechanic's fields that is in use. */
export function fieldFacts<Of extends Fields>(floor: FloorData, fields: Of, values: ValuesOf<Of>): Fact[] {
  return Object.entries(fields).flatMap(([key, { type, title, description }]) => {
    const value = (values as ValuesOf<Fields>)[key];
    if (value === undefined || value === false) return [];
    if (typeof value === 'object') return conditionFacts(floor, title, value);
    return { label: title, text: type === 'flag' ? description : String(value) };
  });
}

/** What asks about the thing in a condition: a line for each kind of asker, and their tiles. */
export function askersAbout(floor: FloorData, thing: EntityData): { facts: Fact[]; tiles: Point[] } {
  const askers = askersOn(floor).filter(({ condition }) =>
    literalsOf(condition).some(({ atom }) => bearsOn(thing, atom)),
  );
  const facts = Array.from(
    groupBy(askers, ({ asker }) => asker),
    ([asker, [first, ...others]]): Fact => {
      const place = first!.tile ? ` at ${spokenTile(floor, first!.tile)}` : '';
      const more = others.length > 0 ? `, and ${counted(others.length, 'other')}` : '';
      return { label: 'Asked by', text: capitalised(asker) + place + more, at: first!.tile };
    },
  );
  return { facts: facts.slice(0, MOST_NAMES), tiles: askers.flatMap(({ tile }) => tile ?? []) };
}
