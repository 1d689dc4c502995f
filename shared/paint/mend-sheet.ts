// A repair's edits, as changes to the rows of a map.
import { placeAt, type Place } from '../floor/areas';
import type { BlockedStep, FloorPlan, Heading, Point } from '../floor/floor-data';
import { droppedBy, type FloorEdit } from '../floor/repair/edits';
import { beside, HEADINGS } from '../floor/rules/directions';
import { lookupOf, tilesOfDoor } from '../floor/rules/lookup';
import type { LegendValue } from '../maps/legend/legend';
import { foldCase } from '../puzzles/definition';
import { edited, type Draft } from './draft';
import { blockOf, doorOf, thingOf, thingsOf, type Sheet } from './sheet';
import { aimedAt } from './storeys';

const add = (draft: Draft, place: Place, value: LegendValue): void =>
  draft.put(place, [...thingsOf(draft.at(place)), value]);

function withoutSettings(value: LegendValue, dropped: readonly string[]): LegendValue {
  const door = doorOf(value);
  if (!door) return value;
  const kept = Object.entries(door).filter(([setting]) => !dropped.includes(setting));
  return kept.length > 0 ? { ...blockOf(value), door: Object.fromEntries(kept) } : 'door';
}

/** Undefined once it is no ledge at all. */
function allowing(value: LegendValue, side: 'enter' | 'leave', heading: Heading): LegendValue | undefined {
  const { [side]: allowed, ...rest } = blockOf(value);
  if (!allowed) return value;
  const headings = HEADINGS.filter((one) => one === heading || allowed.includes(one));
  if (headings.length < HEADINGS.length) return { ...rest, [side]: headings };
  return Object.keys(rest).length > 0 ? rest : undefined;
}

function mend(draft: Draft, floor: FloorPlan, edit: FloorEdit): void {
  const lookup = lookupOf(floor);
  const place = (tile: Point): Place => draft.placeOf(placeAt(floor, tile));
  const allow = ({ heading, ...from }: BlockedStep): void => {
    draft.revise(place(from), (value) => allowing(value, 'leave', heading));
    draft.revise(place(beside(from, heading)), (value) => allowing(value, 'enter', heading));
  };
  if ('entity' in edit) {
    const { kind, type } = lookup.entities.get(edit.entity)!;
    const things = thingsOf(draft.at(place(edit.at)));
    const index = things
      .map(thingOf)
      .findIndex((thing) => thing?.kind === kind && foldCase(thing.type) === foldCase(type));
    if (index < 0) return;
    draft.put(place(edit.at), things.toSpliced(index, 1));
    add(draft, place(edit.to), things[index]!);
  } else if ('thing' in edit) {
    add(draft, place(edit.at), { [edit.thing.kind]: edit.thing.type });
  } else if ('door' in edit) {
    const door = lookup.doors.get(edit.door)!;
    const dropped = droppedBy(edit.kind, door).flatMap(({ fields }) =>
      Object.values(fields).map(({ legend }) => legend),
    );
    for (const tile of tilesOfDoor(door)) draft.revise(place(tile), (value) => withoutSettings(value, dropped));
  } else if ('steps' in edit) {
    edit.steps.forEach(allow);
  } else {
    const [from, to] = (edit.kind === 'add-link' ? [edit.at, edit.to] : [edit.to, edit.at]).map(place);
    add(draft, from!, aimedAt(draft.areaNames, { link: {} }, from!, to!));
  }
}

/** It passes over what the level's settings put on the floor, since that is not drawn. So prove the result. */
export const mended = (sheet: Sheet, floor: FloorPlan, edits: readonly FloorEdit[]): Sheet =>
  edited(sheet, (draft) => edits.forEach((edit) => mend(draft, floor, edit)));
