// What a designer has changed by hand on one seed's floor.
import { confirmEdits, openForEditing } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { formatFlow } from '../documents/edit/format-value';
import { editBetween } from '../documents/edit/plan-change';
import { Splicer } from '../documents/edit/splicer';
import { entriesOf, nodeAt, type Entry } from '../documents/nodes';
import type { SourceFile, TextEdit } from '../documents/types';
import { isSameValue } from '../documents/values';
import type { Point } from '../floor/floor-data';
import { compact } from '../floor/read-floor';
import { listOfLevel, ownEntryOf, planLevelList } from './own-setting';
import { LEVELS_KEY } from './template-schema';

export const DOOR_OVERRIDES = 'door_overrides';

/** What is absent stays as it was rolled. */
export interface DoorChange {
  door?: boolean;
  locked?: boolean;
  key_tag?: string;
  secret?: boolean;
}

export interface DoorOverride extends DoorChange {
  seed: string | number;
  /** The tile of the door or the entrance, as x and y. */
  at: number[];
}

const isFor = ({ seed, at }: DoorOverride, wanted: string, { x, y }: Point): boolean =>
  String(seed) === wanted && at[0] === x && at[1] === y;

/** Its index in the list, or -1. Of two for one door, the later counts. */
export const overrideAt = (overrides: readonly DoorOverride[], seed: string, tile: Point): number =>
  overrides.findLastIndex((override) => isFor(override, seed, tile));

function entryFor(seed: string, { x, y }: Point, before: DoorOverride | undefined, change: DoorChange): DoorOverride {
  const kept = change.door === false ? {} : { ...before, door: undefined };
  return compact({ seed: /^[1-9]\d{0,8}$/.test(seed) ? Number(seed) : seed, at: [x, y], ...kept, ...change });
}

/** In a list that the level itself has written, one line changes, and the others keep their comments. */
function planOneLine(file: SourceFile, level: number, index: number, entry: DoorOverride | undefined): TextEdit[] {
  const { root, format } = openForEditing(file);
  const path = [LEVELS_KEY, level, DOOR_OVERRIDES];
  const block = nodeAt(root, LEVELS_KEY, level);
  const list = block && !block.alias ? ownEntryOf(block, DOOR_OVERRIDES)?.value : undefined;
  if (list?.kind !== 'list' || list.alias) return [];
  if (!entry) return planRemoveValue(file, list.items.length === 1 && !list.anchor ? path : [...path, index]);
  if (index < list.items.length || list.flow) return planSetValue(file, [...path, index], entry).edits;
  return new Splicer(file.text, format).addLines(list, [`- ${formatFlow(entry, format)}`]);
}

/**
 * Adds a change to the door's entry. With no change, it takes the entry away. Other levels that share this one's
 * text keep the overrides that they had, since their floors have other doors.
 */
export function planDoorOverride(
  file: SourceFile,
  level: number,
  seed: string,
  tile: Point,
  change?: DoorChange,
): TextEdit[] {
  const { root } = openForEditing(file);
  const listOf = (key: Entry['key']) => listOfLevel(root, key, DOOR_OVERRIDES) as DoorOverride[];
  const written = listOf(level);
  const found = overrideAt(written, seed, tile);
  if (!change && found < 0) return [];
  const index = found < 0 ? written.length : found;
  const entry = change && entryFor(seed, tile, written[index], change);

  const wanted = new Map(entriesOf(nodeAt(root, LEVELS_KEY)).map(({ key }) => [key, listOf(key)]));
  wanted.set(level, written.toSpliced(index, 1, ...(entry ? [entry] : [])));
  let text = applyEdits(file.text, planOneLine(file, level, index, entry));
  // In the order of the file, so that an anchor is settled before its users.
  for (const [key, list] of wanted)
    text = applyEdits(text, planLevelList({ ...file, text }, key, DOOR_OVERRIDES, list));

  const edits = [editBetween(file.text, text)];
  confirmEdits(file, edits, 'change this door', (edited) =>
    [...wanted].every(([key, list]) => isSameValue(listOfLevel(edited, key, DOOR_OVERRIDES), list)),
  );
  return edits;
}
