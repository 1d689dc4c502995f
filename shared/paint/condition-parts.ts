// A condition as a list of choices, so that it can be built without typing.
import { namesOn } from '../floor/count-all';
import { literalsOf, type Condition } from '../floor/condition';
import { statesOf } from '../floor/mechanics/things';
import type { Sketch } from '../maps/legend/apply-legend';
import type { Vocabulary } from '../query/complete-condition';
import { conditionText, parseCondition, spelt } from '../query/condition-text';
import { switchesOf, type Sheet } from './sheet';

export interface FloorNames extends Vocabulary {
  /** How many of each name the floor gives. */
  counts: ReadonlyMap<string, number>;
}

export function namesOnSheet(sheet: Sheet, sketch: Sketch): FloorNames {
  const counts = namesOn(sketch);
  const switches = switchesOf(sheet);
  const standing = sketch.entities.flatMap(({ kind, type }) => (kind === 'switch' ? type : []));
  return {
    counts,
    names: new Map(Array.from(counts, ([name, count]) => [name, `${count} on the floor`])),
    switches: new Map([...standing, ...Object.keys(switches)].map((name) => [name, statesOf({ switches }, name)])),
  };
}

const parseWithNames = (text: string, { switches }: Vocabulary): Condition =>
  parseCondition(text, Object.fromEntries(Array.from(switches, ([name, states]) => [name, [...states]])));

export interface Parts {
  join: 'and' | 'or';
  parts: { text: string; /** Absent for a part that asks several things. */ name?: string }[];
}

/** Throws a `QueryError`. */
export function partsOf(text: string, names: Vocabulary): Parts {
  const whole = text === '' ? { all: [] } : parseWithNames(text, names);
  const parts = ('all' in whole ? whole.all : 'any' in whole ? whole.any : [whole]).map((part) => {
    const [{ atom } = {}, more] = literalsOf(part);
    if (more || !atom) return { text: `(${conditionText(part)})` };
    return { text: conditionText(part), name: 'has' in atom ? atom.has : atom.switch };
  });
  return { join: 'any' in whole ? 'or' : 'and', parts };
}

export const textOfParts = ({ join, parts }: Parts): string => parts.map(({ text }) => text).join(` ${join} `);

/** More would be a long list, and can be typed. */
const MOST_OFFERED = 12;

/** What can be asked of a name, each with its words. The first is the usual thing. */
export function choicesFor(name: string, { switches, counts }: FloorNames): Map<string, string> {
  const [own, states] = [spelt(name), switches.get(name)];
  if (states) {
    const asking = (sign: string, words: string) =>
      [...states.slice(1), states[0]!].map((state) => [`${own} ${sign} ${spelt(state)}`, `${words} ${state}`] as const);
    return new Map([...asking('==', 'is'), ...(states.length > 2 ? asking('!=', 'is not') : [])]);
  }
  const most = Math.min(MOST_OFFERED, Math.max(3, counts.get(name) ?? 0));
  const several = Array.from({ length: most - 1 }, (_, k) => [`${own} >= ${k + 2}`, `at least ${k + 2}`] as const);
  return new Map([[own, 'at least 1'], ...several, [`all ${own}`, 'all'], [`not ${own}`, 'none']]);
}
