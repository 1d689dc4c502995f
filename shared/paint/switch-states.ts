import { statesOf } from '../floor/mechanics/things';
import { stateNamed, type LegendValue } from '../maps/legend/legend';
import { readCondition, spelt } from '../query/condition-text';
import { edited } from './draft';
import { switchesOf, thingOf, type Sheet } from './sheet';
import { settingsBlockOf, settingsOfValue, withSettings } from './value-form';

/** Gives a switch these states. Where that renames one, the conditions and the switches that name it follow. */
export function withStates(sheet: Sheet, name: string, states: string[]): Sheet {
  const switches = switchesOf(sheet);
  const before = statesOf({ switches }, name);
  const [old, fresh] = [before.find((one) => !states.includes(one)), states.find((one) => !before.includes(one))];
  const declared = { ...sheet, switches: { ...sheet.switches, [name]: states } };
  if (old === undefined || !fresh) return declared;

  const respelt = (text: string): string =>
    readCondition(text, switches).mentions.reduceRight(
      (own, { name: word, state }) =>
        word.text === name && state?.text === old
          ? own.slice(0, state.start) + spelt(fresh) + own.slice(state.end)
          : own,
      text,
    );
  function following(value: LegendValue): LegendValue {
    const block = settingsBlockOf(value);
    let isChanged = false;
    for (const { key, field } of settingsOfValue(value)) {
      const written = block[key] as string | undefined;
      if (written === undefined) continue;
      if (field?.type === 'condition') block[key] = respelt(written);
      if (field?.names === 'state' && thingOf(value)?.type === name && stateNamed(written) === old) block[key] = fresh;
      isChanged ||= block[key] !== written;
    }
    return (isChanged && withSettings(value, block)) || value;
  }
  const followed = edited(declared, (draft) => {
    for (const place of draft.placesOf((value) => following(value) !== value)) draft.revise(place, following);
  });
  return { ...followed, goal: sheet.goal && respelt(sheet.goal) };
}
