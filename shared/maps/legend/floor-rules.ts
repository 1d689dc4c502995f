// A map's switches and its goal: those beside its legend, or else its own properties.
import { readShape } from '../../documents/schema/shapes';
import { plainJson } from '../../documents/shape';
import type { Condition, Switches } from '../../floor/floor-data';
import { SWITCHES } from '../../floor/floor-shape';
import { unlessEmpty } from '../../floor/read-floor';
import { InputError } from '../../input-error';
import type { Drawing } from '../drawing/drawing';
import type { Findings } from './findings';
import { switchesIn, type MapOptions } from './legend';
import { fieldMeant, Settings, valueOfField } from './settings';

interface FloorRules {
  goal?: Condition;
  /** Those that the map itself lists. */
  switches?: Switches;
  /** All that it may use. */
  declared: Switches;
}

export function floorRulesOf({ fields }: Drawing, options: MapOptions, findings: Findings): FloorRules {
  const attempt = <Value>(read: () => Value, report: (message: string) => void): Value | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
      return undefined;
    }
  };
  /** A rule must not be lost to a slip, so a property that cannot be read is an error until it is ignored. */
  const property = <Value>(name: string, read: (text: string) => Value): Value | undefined => {
    const text = valueOfField(name, fields);
    if (typeof text !== 'string' || text === '' || fieldMeant(name, new Set(options.ignore?.map(String))))
      return undefined;
    const advice = `If it is your game's own, add ${name} to ignore.`;
    return attempt(
      () => read(text),
      (message) => findings.add('error', `The map's property ${name} cannot be read. ${message} ${advice}`),
    );
  };

  const own = property('switches', (text) => readShape(SWITCHES, plainJson(text))) ?? {};
  const declared = { ...own, ...switchesIn(options.switches) };
  const settings = new Settings(fields, declared);
  const goal =
    options.goal === undefined
      ? property('goal', () => settings.condition('$goal'))
      : attempt(
          () => settings.condition(options.goal),
          (message) => findings.addForSetting('error', message, 'goal'),
        );
  const switches = Object.fromEntries(Object.keys(own).map((name) => [name, declared[name]!]));
  return { goal, switches: unlessEmpty(switches), declared };
}
