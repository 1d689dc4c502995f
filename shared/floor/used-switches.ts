import { literalsOf } from './condition';
import { conditionsOf, type Asking } from './conditions-of';
import type { Switches } from './mechanics/things';

/** The switches that stand on the floor, or that it asks about. */
export const switchesUsedBy = (floor: Asking): Set<string> =>
  new Set([
    ...floor.entities.flatMap(({ kind, type }) => (kind === 'switch' ? type : [])),
    ...conditionsOf(floor).flatMap((one) =>
      literalsOf(one).flatMap(({ atom }) => ('switch' in atom ? atom.switch : [])),
    ),
  ]);

/** Gives the floor the states of those declared switches that it uses and does not declare itself. */
export function withSwitches<Floor extends Asking & { switches?: Switches }>(floor: Floor, declared?: Switches): Floor {
  if (!declared) return floor;
  const used = switchesUsedBy(floor);
  const added = Object.entries(declared).filter(([name]) => used.has(name));
  return added.length > 0 ? { ...floor, switches: { ...Object.fromEntries(added), ...floor.switches } } : floor;
}
