// A repair in a designer's words.
import { capitalised, listed } from '../../documents/wording';
import { tileName } from '../areas';
import type { FloorPlan, Point } from '../floor-data';
import { plural } from '../mechanics/names';
import { kindOf } from '../mechanics/things';
import { lookupOf } from '../rules/lookup';
import { droppedBy, type FloorEdit } from './edits';

/** What a door's rule is called where it is taken away, by the reason for which it refuses. */
const RULE_NAMES: Partial<Record<string, string>> = { key: 'lock', puzzle: 'seal', lever: 'bar' };

/** A tag of one letter is quoted, and is read by its name. A plural, such as flippers, takes none. */
const withArticle = (noun: string): string =>
  plural(noun) === noun ? noun : `${/^(?:[aeiou]|"[aefhilmnorsx]")/i.test(noun) ? 'an' : 'a'} ${noun}`;

function describeEdit(plan: FloorPlan, edit: FloorEdit): string {
  const lookup = lookupOf(plan);
  const name = (tile: Point): string => tileName(plan, tile);
  const at = name(edit.at);
  const door = 'before' in edit && edit.before !== undefined && lookup.doors.get(edit.before);
  const before = door ? `, before the door at ${name(door)}` : '';
  if ('entity' in edit) {
    const thing = lookup.entities.get(edit.entity)!;
    const noun = `${kindOf(thing).name(thing.type)}${thing.kind === 'puzzle' ? ' puzzle' : ''}`;
    return `move the ${noun} at ${at} to ${name(edit.to)}${before}`;
  }
  if ('thing' in edit) return `add ${withArticle(kindOf(edit.thing).name(edit.thing.type))} at ${at}${before}`;
  if (edit.kind === 'add-link') return `add a way back from ${at} to ${name(edit.to)}`;
  if (edit.kind === 'make-two-way')
    return `make the ${'door' in edit ? 'door' : 'steps' in edit ? 'ledge' : 'link'} at ${at} two-way`;
  const locked = lookup.doors.get(edit.door)!;
  const rules = droppedBy(edit.kind, locked).map((rule) => RULE_NAMES[rule.compile(locked)!.reason] ?? 'condition');
  return `remove the ${listed([...new Set(rules)])} from the door at ${at}`;
}

/** Such as "Move the small key at 4,10 to 16,10, before the door at 18,10." A sentence for each edit. */
export const describeEdits = (plan: FloorPlan, edits: readonly FloorEdit[]): string =>
  edits.map((edit) => `${capitalised(describeEdit(plan, edit))}.`).join(' ');
