import { expect, test } from 'vitest';
import { openForEditing } from '../documents/edit/editable';
import { applyEdits } from '../documents/edit/edits';
import { nodeAt, plainValue } from '../documents/nodes';
import { sourceFile } from '../documents/testing/source-file';
import { planGateEdit, withGateEdit } from './gate-edits';
import { resolveLevel } from './resolve-level';

const TEXT = `level_overrides:
  1:
    progression:
      gates: &usual
        - { key: small, count: 2, room: hall }
        - lever: sluice
  2:
    progression: { gates: *usual }
`;
const PATH = ['level_overrides', 1, 'progression', 'gates'];
const fileOf = (text) => sourceFile('levels.yaml', text);
const gatesIn = (text) =>
  resolveLevel(plainValue(nodeAt(openForEditing(fileOf(text)).root, 'level_overrides', 1))).progression.gates;

test.each([
  { kind: 'add', gate: { collect: 'gem' } },
  { kind: 'remove', index: 0 },
  { kind: 'swapWithNext', index: 0 },
  { kind: 'set', index: 1, name: 'style', value: 'iron_door' },
  { kind: 'set', index: 0, name: 'count', value: undefined },
  { kind: 'set', index: 0, name: 'room', value: undefined },
])('the text comes to say what is shown ahead of it: %j', (edit) => {
  const shown = gatesIn(TEXT);
  const { edits, sharedAnchor } = planGateEdit(fileOf(TEXT), PATH, shown, edit);
  expect(gatesIn(applyEdits(TEXT, edits))).toEqual(withGateEdit(shown, edit));
  expect(withGateEdit(shown, edit)).not.toEqual(shown);
  expect(sharedAnchor).toBe('usual');
});

test('an edit of a list that has since changed is refused', () => {
  const edit = () => planGateEdit(fileOf(TEXT), PATH, gatesIn(TEXT).toReversed(), { kind: 'remove', index: 0 });
  expect(edit).toThrow('The gates had changed');
});
