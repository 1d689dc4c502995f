// Reading and writing one level's `map` block. Each throws an `InputError` that says why, if it cannot.
import { openForEditing } from '../documents/edit/editable';
import { applyEdits, planRemoveValue, planSetValue } from '../documents/edit/edits';
import { isCollection, OneLine } from '../documents/edit/format-value';
import { entryOf, nodeAt, type DocumentNode } from '../documents/nodes';
import { refusalFor } from '../documents/report';
import type { SourceFile, ValuePath } from '../documents/types';
import { isSameValue } from '../documents/values';
import { InputError } from '../input-error';
import { GENERATOR_KEY } from './generator-block';
import { hasLevel, planNewLevel } from './level-edits';
import { readMapBlock, type MapSettings } from './map-settings';
import { LEVELS_KEY } from './template-schema';

/** A level's number may be written in quotes. */
function mapPathOf(file: SourceFile, level: number): ValuePath {
  const levels = nodeAt(openForEditing(file).root, LEVELS_KEY);
  return [LEVELS_KEY, entryOf(levels, level) ? level : String(level), 'map'];
}

export const mapBlockOf = (file: SourceFile, level: number): DocumentNode | undefined =>
  nodeAt(openForEditing(file).root, ...mapPathOf(file, level));

/** Undefined for a level that has no map. */
export function writtenMapOf(file: SourceFile, level: number): MapSettings | undefined {
  const block = mapBlockOf(file, level);
  if (block?.kind !== 'map') return undefined;
  const { settings, report } = readMapBlock(file, block);
  if (report.errors.length > 0) throw refusalFor(`The map of level ${level} has mistakes:`, report.errors);
  return settings;
}

type Block = Record<string, unknown>;

/** As a designer would write it: a line for each tile, and for each entry of the legend. */
function laidOut(key: string, value: unknown): unknown {
  if (!isCollection(value) || key === 'rows') return value;
  if (key !== 'map' && key !== 'legend') return new OneLine(value);
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(entries.map(([name, child]) => [name, laidOut(key === 'map' ? name : '', child)]));
}

interface MapEdit {
  text: string;
  /** Set when the edit lies under an anchor, so that the anchor's other users change too. */
  sharedAnchor?: string;
  /** The level had a `generator`, whose place the map has taken. */
  replacesGenerator?: boolean;
}

/** A level has a map or a generator, and not both. */
function withoutGenerator(file: SourceFile, level: number): string {
  const path = mapPathOf(file, level).slice(0, -1);
  const generator = entryOf(nodeAt(openForEditing(file).root, ...path), GENERATOR_KEY);
  if (generator?.mergedFrom !== undefined) {
    throw new InputError(
      `Level ${level} takes a generator from a block that it shares, and cannot have a map as well. Choose another level, or take the generator out of that block.`,
    );
  }
  return generator ? applyEdits(file.text, planRemoveValue(file, [...path, GENERATOR_KEY])) : file.text;
}

/** The template with this map on the level, which is added if need be. Lines that stay the same keep their comments. */
export function withMap(file: SourceFile, level: number, settings: MapSettings): MapEdit {
  if (!hasLevel(openForEditing(file).root, level)) {
    return { text: applyEdits(file.text, planNewLevel(file, level, { map: laidOut('map', settings) })) };
  }
  const edit: MapEdit = { text: file.text };
  const change = (path: ValuePath, key: string, before: unknown, after: unknown): void => {
    if (isSameValue(before, after)) return;
    const current = { ...file, text: edit.text };
    if (after === undefined) {
      edit.text = applyEdits(edit.text, planRemoveValue(current, path));
    } else if ((key === 'map' || key === 'legend') && before) {
      const [old, fresh] = [before as Block, after as Block];
      // Additions go first, since a block that is emptied on the way would come back in brackets.
      for (const name of new Set([
        ...Object.keys(fresh).filter((one) => fresh[one] !== undefined),
        ...Object.keys(old),
      ])) {
        const isNumber = /^\d+$/.test(name) && entryOf(nodeAt(openForEditing(current).root, ...path), Number(name));
        change([...path, isNumber ? Number(name) : name], key === 'map' ? name : '', old[name], fresh[name]);
      }
    } else {
      const { edits, sharedAnchor } = planSetValue(current, path, laidOut(key, after));
      edit.text = applyEdits(edit.text, edits);
      edit.sharedAnchor ??= sharedAnchor;
    }
  };
  change(mapPathOf(file, level), 'map', writtenMapOf(file, level), settings);
  const text = withoutGenerator({ ...file, text: edit.text }, level);
  return text === edit.text ? edit : { ...edit, text, replacesGenerator: true };
}
