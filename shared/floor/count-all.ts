// `all guard` asks for as many as stand on the floor, which is known only once the floor is finished.
import { literalsOf, withAtoms, type Condition, type Holding } from './condition';
import { conditionsOf, withConditions, type Asking } from './conditions-of';
import { namesGivenBy } from './mechanics/things';

/** Only on a floor that is still being made. */
interface EveryOne extends Holding {
  isEveryOne: true;
}

export const everyOne = (has: string, count = 1): EveryOne => ({ has, count, isEveryOne: true });

export const isEveryOne = (atom: object): boolean => 'isEveryOne' in atom;

const recounted = (condition: Condition, recount: (name: string) => Holding): Condition =>
  withAtoms(condition, (atom) => ('has' in atom && isEveryOne(atom) ? recount(atom.has) : atom));

/** How many of each name the things on a floor give. */
export function namesOn({ entities }: Pick<Asking, 'entities'>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of entities.flatMap(namesGivenBy)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

function counted<Floor extends Asking>(floor: Floor, holding: (has: string, count: number) => Holding): Floor {
  if (!conditionsOf(floor).some((one) => literalsOf(one).some(({ atom }) => isEveryOne(atom)))) return floor;
  const counts = namesOn(floor);
  // Where there is none, one is asked for, so that a slip or an unlucky seed opens nothing.
  return withConditions(floor, (one) => recounted(one, (name) => holding(name, counts.get(name) ?? 1)));
}

/** For a floor that more things may yet be put on. */
export const countAllSoFar = <Floor extends Asking>(floor: Floor): Floor => counted(floor, everyOne);

export const countAll = <Floor extends Asking>(floor: Floor): Floor => counted(floor, (has, count) => ({ has, count }));
