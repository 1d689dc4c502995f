// Why a condition cannot be met, in words.
import { spoken } from '../../documents/wording';
import { literalsOf, type Condition, type Literal } from '../condition';
import type { FloorPlan } from '../floor-data';
import { numberWord, plural, switchName } from '../mechanics/names';
import type { Prospects } from '../proof/prospects';
import { giversOf } from './naming';

type Stocked = Pick<FloorPlan, 'entities' | 'doors' | 'carriedIn'>;

const FLOOR_HAS = 'this floor has ';

function explain(floor: Stocked, prospects: Prospects, { atom, negated }: Literal, isAlone: boolean): string {
  if ('switch' in atom) {
    const name = isAlone ? 'that switch' : `the ${switchName(atom.switch)}`;
    const stands = floor.entities.filter(({ kind, type }) => kind === 'switch' && type === atom.switch);
    if (stands.length === 0) return `${FLOOR_HAS}no ${isAlone ? 'such switch' : switchName(atom.switch)}`;
    return stands.some((one) => prospects.reaches(one)) ? `${name} cannot be set so` : `${name} cannot be reached`;
  }
  const { has, count = 1 } = atom;
  if (negated) return `the player cannot be rid of ${isAlone && count > 1 ? 'them' : `the ${spoken(has)}`}`;
  const givers = giversOf(floor, has);
  const carried = floor.carriedIn && Object.hasOwn(floor.carriedIn, has) ? floor.carriedIn[has]! : 0;
  const within = givers.filter((giver) => prospects.mayHold(giver)).length + carried;
  const isAll = within === givers.length + carried;
  const verb = givers.some((giver) => prospects.reaches(giver) && !prospects.mayHold(giver)) ? 'had' : 'reached';
  if (within >= count) {
    if (floor.doors.some(({ keyTag, consumesKey }) => consumesKey && keyTag === has))
      return `too many ${plural(spoken(has))} are spent`;
    return `no one order of play gets ${count === 1 ? `the ${spoken(has)}` : `that many ${plural(spoken(has))}`}`;
  }
  if (!isAll && within === 0 && count === 1 && givers.length < 2)
    return `${isAlone ? 'that' : `the ${spoken(has)}`} cannot be ${verb}`;
  const name = within > 1 ? plural(spoken(has)) : spoken(has);
  const few = within > 0 ? `only ${numberWord(within)}${isAlone ? '' : ` ${name}`}` : isAlone ? 'none' : `no ${name}`;
  return isAll ? FLOOR_HAS + few : `${few} can be ${verb}`;
}

/** Such as "only two can be reached", for a condition that keeps a way shut. */
export function describeShortfall(floor: Stocked, prospects: Prospects, condition: Condition): string {
  const literals = literalsOf(condition);
  if (prospects.mayMeet(condition)) return 'the player cannot get there while that holds';
  const unmet = literals.filter(({ atom, negated }) => !prospects.mayMeet(negated ? { not: atom } : atom));
  if (unmet.length === 0) return 'those never hold together';
  return unmet
    .slice(0, 3)
    .map((literal) => explain(floor, prospects, literal, literals.length === 1))
    .map((part, at, parts) => (parts[at - 1]?.startsWith(FLOOR_HAS) ? part.replace(FLOOR_HAS, '') : part))
    .join(' and ');
}
