// What dragging from one tile to another makes: a link between them, or the wire from a thing to its door.
import type { Place } from '../floor/areas';
import { literalsOf, type Condition } from '../floor/condition';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import type { Field } from '../floor/mechanics/fields';
import { kindOf, statesOf } from '../floor/mechanics/things';
import { tilesOfDoor } from '../floor/rules/lookup';
import { stateNamed, type DoorLegend, type LegendValue } from '../maps/legend/legend';
import { conditionText, parseCondition } from '../query/condition-text';
import { Draft, edited, isPaintable } from './draft';
import { pieceAt, piecesOn } from './pieces';
import { blockOf, doorOf, isOpening, switchesOf, thingOf, thingsOf, type Sheet, type Thing } from './sheet';
import { aimedAt, onArea, samePlace } from './storeys';

/** `link_1`, or the first after it that no link on the map has. */
export function freeLinkName(draft: Draft, reserved: unknown[] = []): string {
  const ends = draft.placesOf((value) => typeof blockOf(value).link === 'string').flatMap((place) => draft.at(place));
  const taken = new Set([...reserved, ...ends.map((value) => blockOf(value).link)]);
  let number = 1;
  while (taken.has(`link_${number}`)) number++;
  return `link_${number}`;
}

/** Both must hold. What was asked of the same switch or name gives way. */
function alsoAsking(sheet: Sheet, written: string | undefined, wanted: Condition): string {
  const subjectOf = (part: Condition) => ('switch' in part ? part.switch : 'has' in part ? part.has : undefined);
  const old = written === undefined ? { all: [] } : parseCondition(written, switchesOf(sheet));
  const others = ('all' in old ? old.all : [old]).filter((part) => subjectOf(part) !== subjectOf(wanted));
  return conditionText(others.length > 0 ? { all: [...others, wanted] } : wanted);
}

const asks = (sheet: Sheet, written: string | undefined) =>
  written === undefined ? [] : literalsOf(parseCondition(written, switchesOf(sheet))).map(({ atom }) => atom);

const fieldOpenedBy = (thing: Thing): Field | undefined =>
  Object.values<Field>(DOOR_FIELDS).find(({ names }) => names !== undefined && names === kindOf(thing).opens);

/** A switch opens the door in the state that it first sets. Each further wire from a like thing asks for one more. */
function wiredDoor(sheet: Sheet, door: DoorLegend, thing: Thing, sets: string | undefined): DoorLegend {
  const field = fieldOpenedBy(thing);
  if (field) return { ...door, [field.legend]: thing.type };
  if (kindOf(thing).uses === 'always') {
    const states = statesOf({ switches: switchesOf(sheet) }, thing.type);
    const is = sets === undefined ? states[1]! : stateNamed(sets);
    return { ...door, while: alsoAsking(sheet, door.while, { switch: thing.type, is }) };
  }
  const asked = asks(sheet, door.needs).find((atom) => 'has' in atom && atom.has === thing.type);
  const there = new Draft(sheet).placesOf((value) => thingOf(value)?.type === thing.type).length;
  const count = Math.min(there, asked && 'has' in asked ? (asked.count ?? 1) + 1 : 1);
  return { ...door, needs: alsoAsking(sheet, door.needs, { has: thing.type, count: count > 1 ? count : undefined }) };
}

const canOpen = (value: LegendValue): boolean => {
  const thing = thingOf(value);
  return thing !== undefined && kindOf(thing).uses !== 'never';
};

function wired(sheet: Sheet, from: Place, to: Place): Sheet | undefined {
  const source = new Draft(sheet).at(from).find(canOpen);
  const piece = source && pieceAt(piecesOn(onArea(sheet, to.area)), to);
  if (!piece?.things.some(isOpening)) return undefined;
  const wire = (value: LegendValue) =>
    isOpening(value)
      ? { door: wiredDoor(sheet, doorOf(value) ?? {}, thingOf(source!)!, blockOf(source!).sets) }
      : value;
  return edited(sheet, (draft) => tilesOfDoor(piece).forEach((tile) => draft.revise({ ...tile, area: to.area }, wire)));
}

/**
 * Between a thing and a door, the door comes to need the thing. A one-way link is aimed anew. Otherwise the tiles are
 * joined by a link of the kind that `brush` is. Undefined where that would cost a thing its place.
 */
export function joined(sheet: Sheet, from: Place, to: Place, brush: LegendValue): Sheet | undefined {
  if (samePlace(from, to) || !isPaintable(from) || !isPaintable(to)) return undefined;
  const wire = wired(sheet, from, to) ?? wired(sheet, to, from);
  if (wire) return wire;
  const draft = new Draft(sheet);
  const isOneWay = (value: LegendValue) => typeof blockOf(value).link === 'object';
  const isTaken = (place: Place) => thingsOf(draft.at(place)).length > 0;
  const aim = (value: LegendValue) => aimedAt(draft.areaNames, value, from, to);
  if (draft.at(from).some(isOneWay)) draft.revise(from, (value) => (isOneWay(value) ? aim(value) : value));
  else if (isTaken(from) || (!isOneWay(brush) && isTaken(to))) return undefined;
  else if (isOneWay(brush)) draft.put(from, [aim(brush)]);
  else {
    const end = { ...blockOf(brush), link: freeLinkName(draft) };
    for (const place of [from, to]) draft.put(place, [end]);
  }
  // A link must not end in rock.
  draft.put(to, thingsOf(draft.at(to)));
  return draft.finish();
}

function opens(sheet: Sheet, source: LegendValue, value: LegendValue): boolean {
  const [thing, door] = [thingOf(source), doorOf(value)];
  if (!thing || !door) return false;
  const names = [thing.type, blockOf(source).grants];
  const field = fieldOpenedBy(thing)?.legend as keyof DoorLegend | undefined;
  const atoms = [door.needs, door.while].flatMap((written) => asks(sheet, written));
  return (
    (field !== undefined && door[field] === thing.type) ||
    atoms.some((atom) => names.includes('has' in atom ? atom.has : atom.switch))
  );
}

/** The doors that the things on a tile open, or the things that open the door there. */
export function wiresFrom(sheet: Sheet, things: LegendValue[]): Place[] {
  const isWired = (value: LegendValue) => things.some((own) => opens(sheet, own, value) || opens(sheet, value, own));
  return new Draft(sheet).placesOf(isWired);
}
