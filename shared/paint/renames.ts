// A new name for a thing or for a switch's state, which all that names it on the map follows.
import type { Field } from '../floor/mechanics/fields';
import { statesOf } from '../floor/mechanics/things';
import type { Area } from '../maps/drawing/drawing';
import { stateNamed, type LegendValue } from '../maps/legend/legend';
import { readCondition, spelt, type Mention, type Word } from '../query/condition-text';
import { Draft, edited } from './draft';
import { revised } from './pieces';
import { blockOf, sortedJson, switchesOf, thingOf, type Sheet } from './sheet';
import { settingsBlockOf, settingsOfValue, withSettings } from './value-form';

interface Name {
  text: string;
  /** The word of a condition that may be it. */
  wordIn: (mention: Mention) => Word | undefined;
  /** Whether this setting of a value may be it. */
  fits: (field: Field, value: LegendValue) => boolean;
}

function respelt(sheet: Sheet, name: Name, fresh: string): Sheet {
  const condition = (text: string): string =>
    readCondition(text, switchesOf(sheet))
      .mentions.map(name.wordIn)
      .reduceRight(
        (own, word) => (word?.text === name.text ? own.slice(0, word.start) + spelt(fresh) + own.slice(word.end) : own),
        text,
      );
  function following(value: LegendValue): LegendValue {
    const block = settingsBlockOf(value);
    let isChanged = false;
    for (const { key, field } of settingsOfValue(value)) {
      const written = block[key] as string | undefined;
      if (written === undefined || !field) continue;
      if (field.type === 'condition') block[key] = condition(written);
      else if (name.fits(field, value) && stateNamed(written) === name.text) block[key] = fresh;
      isChanged ||= block[key] !== written;
    }
    return (isChanged && withSettings(value, block)) || value;
  }
  const followed = edited(sheet, (draft) => {
    for (const place of draft.placesOf((value) => following(value) !== value)) draft.revise(place, following);
  });
  return { ...followed, goal: sheet.goal && condition(sheet.goal) };
}

const declaring = (sheet: Sheet, name: string, states: string[]): Sheet => ({
  ...sheet,
  switches: { ...sheet.switches, [name]: states },
});

/** Gives a switch these states. Where that renames one, the conditions and the switches that name it follow. */
export function withStates(sheet: Sheet, name: string, states: string[]): Sheet {
  const before = statesOf({ switches: switchesOf(sheet) }, name);
  const [old, fresh] = [before.find((one) => !states.includes(one)), states.find((one) => !before.includes(one))];
  if (old === undefined || !fresh) return declaring(sheet, name, states);
  const state: Name = {
    text: old,
    wordIn: (mention) => (mention.name.text === name ? mention.state : undefined),
    fits: (field, value) => field.names === 'state' && thingOf(value)?.type === name,
  };
  return declaring(respelt(sheet, state, fresh), name, states);
}

/**
 * Gives one of the values in `box` other settings. If that renames the last thing of its name, what asked for it
 * follows, unless something asks for the new name already: the thing is then being given to other doors.
 */
export function resettled(sheet: Sheet, box: Area, before: LegendValue, after: LegendValue): Sheet {
  let next = revised(sheet, box, before, after);
  const [old, fresh] = [thingOf(before), thingOf(after)?.type];
  if (!old || fresh === undefined || fresh === old.type) return next;

  const isSwitch = old.kind === 'switch';
  const isGiven = (on: Sheet, name: string) =>
    new Draft(on).placesOf((value) => thingOf(value)?.type === name || blockOf(value).grants === name).length > 0;
  const switches = switchesOf(sheet);
  const isNew = !Object.hasOwn(switches, fresh) && !isGiven(sheet, fresh);
  if (isSwitch && isNew && Object.hasOwn(switches, old.type)) next = declaring(next, fresh, switches[old.type]!);

  const named = (text: string): Name => ({
    text,
    wordIn: ({ name, state }) => ((state !== undefined) === isSwitch ? name : undefined),
    fits: ({ names }) => names === old.kind,
  });
  const isAskedFor =
    sortedJson(respelt(next, named(fresh), old.type)) !== sortedJson(respelt(next, named(fresh), fresh));
  const statesAt = (name: string) => sortedJson(statesOf({ switches: switchesOf(next) }, name));
  if (isGiven(next, old.type) || isAskedFor || (isSwitch && statesAt(old.type) !== statesAt(fresh))) return next;

  const followed = respelt(next, named(old.type), fresh);
  if (!isSwitch || !followed.switches) return followed;
  const { [old.type]: _old, ...others } = followed.switches;
  return { ...followed, switches: others };
}
