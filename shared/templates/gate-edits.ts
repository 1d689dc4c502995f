// What the inspector's list of gates does to the text.
import { openForEditing } from '../documents/edit/editable';
import {
  planAppendItem,
  planRemoveValue,
  planSwapItems,
  sharedAnchorAt,
  type PlannedEdits,
} from '../documents/edit/edits';
import { nodeAt, plainValue } from '../documents/nodes';
import type { SourceFile, TextEdit, ValuePath } from '../documents/types';
import { InputError } from '../input-error';
import { foldCase } from '../puzzles/definition';
import { planSetSetting } from './plan-setting';
import { openerOf, type Gate } from './progression-settings';
import { resolveLevel } from './resolve-level';

export type GateEdit =
  | { kind: 'add'; gate: Partial<Gate> }
  | { kind: 'remove' | 'swapWithNext'; index: number }
  /** An undefined value takes the setting out. */
  | { kind: 'set'; index: number; name: string; value: unknown };

const resolveGates = (gates: unknown): Gate[] => resolveLevel({ progression: { gates } }).progression.gates;

/** The gates that `planGateEdit` would give. */
export function withGateEdit(gates: Gate[], edit: GateEdit): Gate[] {
  if (edit.kind === 'add') return [...gates, ...resolveGates([edit.gate])];
  const { index } = edit;
  if (edit.kind === 'set') return gates.with(index, resolveGates([{ ...gates[index], [edit.name]: edit.value }])[0]!);
  return edit.kind === 'remove'
    ? gates.toSpliced(index, 1)
    : gates.toSpliced(index, 2, gates[index + 1]!, gates[index]!);
}

const openersOf = (gates: Gate[]): string => foldCase(JSON.stringify(gates.map(openerOf)));

function editsFor(file: SourceFile, path: ValuePath, edit: GateEdit): TextEdit[] {
  if (edit.kind === 'add') return planAppendItem(file, path, edit.gate);
  if (edit.kind === 'swapWithNext') return planSwapItems(file, path, edit.index);
  return planRemoveValue(file, edit.kind === 'set' ? [...path, edit.index, edit.name] : [...path, edit.index]);
}

/** A gate is edited by its place, so this is refused if the list at `path` is no longer the one that was `shown`. */
export function planGateEdit(file: SourceFile, path: ValuePath, shown: Gate[], edit: GateEdit): PlannedEdits {
  const written = nodeAt(openForEditing(file).root, ...path);
  if (openersOf(resolveGates(written && plainValue(written))) !== openersOf(shown))
    throw new InputError('The gates had changed in the text, so that was not done. Try again.');
  if (edit.kind === 'set' && edit.value !== undefined)
    return planSetSetting(file, [...path, edit.index, edit.name], edit.value);
  return { sharedAnchor: sharedAnchorAt(file, path), edits: editsFor(file, path, edit) };
}
