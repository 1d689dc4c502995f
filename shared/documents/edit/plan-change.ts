// Turns the difference between two values into one edit of the text, which leaves what is the same alone.
import { isObject, isSameValue } from '../values';
import { applyEdits, planRemoveValue, planSetValue } from './edits';
import type { SourceFile, TextEdit, ValuePath } from '../types';

/** The one edit that turns a text into another. It never parts a character that takes two code units. */
export function editBetween(before: string, after: string): TextEdit {
  const most = Math.min(before.length, after.length);
  const isSecondHalf = (at: number) => /[\udc00-\udfff]/.test(before[at] ?? '');
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  if (isSecondHalf(head)) head--;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && isSecondHalf(before.length - tail)) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/** An undefined value is removed. */
type Change = [path: ValuePath, value: unknown];

function listChanges(path: ValuePath, before: unknown[], after: unknown[]): Change[] {
  const parting = before.findIndex((item, index) => !isSameValue(item, after[index]));
  if (parting >= 0 && isSameValue(before.toSpliced(parting, 1), after)) return [[[...path, parting], undefined]];
  const surplus = before.slice(after.length).map((): Change => [[...path, after.length], undefined]);
  return [...after.flatMap((item, index) => changesBetween([...path, index], before[index], item)), ...surplus];
}

function changesBetween(path: ValuePath, before: unknown, after: unknown): Change[] {
  if (isSameValue(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(path, before, after);
  if (!isObject(before) || !isObject(after)) return [[path, after]];
  // What is new comes first, so that a block is never empty on the way and keeps its layout.
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = new Set([...is.keys(), ...was.keys()]);
  return [...keys].flatMap((key) => changesBetween([...path, key], was.get(key), is.get(key)));
}

/** Writes only the parts of the value at `path` that differ between `before` and `after`. */
export function planChange(file: SourceFile, path: ValuePath, before: unknown, after: unknown): TextEdit[] {
  let { text } = file;
  for (const [place, value] of changesBetween(path, before, after)) {
    const current = { ...file, text };
    text = applyEdits(
      text,
      value === undefined ? planRemoveValue(current, place) : planSetValue(current, place, value).edits,
    );
  }
  return text === file.text ? [] : [editBetween(file.text, text)];
}
