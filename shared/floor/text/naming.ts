import { counted, listed, spoken } from '../../documents/wording';
import type { FloorPlan, KeyCounts } from '../floor-data';
import { keyName, numberWord, plural, type Naming } from '../mechanics/names';
import { kindOf, namesGivenBy } from '../mechanics/things';

type Stocked = Pick<FloorPlan, 'entities' | 'doors'>;

export const giversOf = ({ entities }: Pick<FloorPlan, 'entities'>, name: string) =>
  entities.filter((entity) => namesGivenBy(entity).includes(name));

/** Such as "the red key and 2 small keys". */
export const describeKeys = (keys: KeyCounts): string =>
  listed(
    Object.entries(keys).map(([tag, count]) => (count > 1 ? counted(count, keyName(tag)) : `the ${keyName(tag)}`)),
  );

/** Calls each name by what it is on this floor: "three gems", "the red key", "both guards defeated". */
export function namingOf(floor: Stocked, puzzle: (id: string) => string = (id) => id): Naming {
  const holding = (name: string, count: number): string => {
    const givers = giversOf(floor, name);
    const own = givers.find(({ type }) => type === name);
    const kind = own && kindOf(own);
    const isLock = floor.doors.some(({ keyTag }) => keyTag === name);
    const noun = kind ? kind.name(name) : isLock ? keyName(name) : spoken(name);
    const done = !kind || kind.verb[0] === 'take' ? '' : ` ${kind.verb[1]}`;
    if (own?.kind === 'puzzle' && count === 1) return `${puzzle(name)}${done}`;
    if (count === 1) return `${givers.length > 1 ? 'one' : 'the'} ${noun}${done}`;
    const many =
      count !== givers.length || !done ? numberWord(count) : count === 2 ? 'both' : `all ${numberWord(count)}`;
    return `${many} ${plural(noun)}${done}`;
  };
  return { puzzle, holding };
}
