// The rules that a floor's drawing as text cannot show.
import { capitalised, counted, spoken } from '../../documents/wording';
import { tileName } from '../areas';
import type { Condition, FloorPlan } from '../floor-data';
import { clausesOf, describeDoorRule } from '../mechanics/doors';
import { describeCondition } from '../mechanics/names';
import { usingOf } from '../mechanics/things';
import { doorPlace } from './blockers';
import { namingOf } from './naming';

/** A line for each rule with a condition, and perhaps for each other link. */
export function describeRules(floor: FloorPlan, tellsPlainLinks: boolean): string[] {
  const { doors, entities, links = [], terrainRules = {}, blockedSteps = [], goal } = floor;
  const naming = namingOf(floor);
  const words = (condition: Condition): string => describeCondition(condition, naming);
  return [
    ...links
      .filter((link) => tellsPlainLinks || link.while)
      .map(({ from, to, forced, while: condition }) => {
        const way = `${forced ? 'Pit or warp' : 'Link'} from ${tileName(floor, from)} to ${tileName(floor, to)}`;
        return condition ? `${way}, with ${words(condition)}` : way;
      }),
    ...doors.flatMap((door) =>
      clausesOf(door).some(({ condition }) => condition)
        ? capitalised(`${doorPlace(floor, door)} ${describeDoorRule(door, naming)}`)
        : [],
    ),
    ...entities.flatMap((thing) =>
      thing.needs ? `${capitalised(usingOf(thing))} at ${tileName(floor, thing)} needs ${words(thing.needs)}` : [],
    ),
    ...Object.entries(terrainRules).flatMap(([name, rule]) =>
      rule.while ? `Crossing the ${spoken(name)} needs ${words(rule.while)}` : [],
    ),
    ...(blockedSteps.length > 0
      ? [`Ledges and fences, which are not drawn, refuse ${counted(blockedSteps.length, 'step')}`]
      : []),
    ...(goal ? [`The way down needs ${words(goal)}`] : []),
  ];
}
