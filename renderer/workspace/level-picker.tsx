import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import type { LevelOutline } from './outline';
import { selectLevel } from './selection';
import { useWorkspace } from './store';

const Options = memo(function Options({ levels }: { levels: number[] }) {
  return levels.map((number) => (
    <option key={number} value={number}>
      Level {number}
    </option>
  ));
});

/** Chooses among the levels of the selected template. */
export function LevelPicker({ disabled = false }: { disabled?: boolean }) {
  const { templatePath, level } = useWorkspace((state) => state.selection);
  const template = useWorkspace((state) => state.outline.templates.find(({ path }) => path === templatePath));
  // Typing moves every level's span, but seldom changes their numbers.
  const levels = useShallow((entries: LevelOutline[]) =>
    [...new Set([...entries.map((entry) => entry.level), level])].sort((a, b) => a - b),
  )(template?.levels ?? []);
  if (!template) return null;
  return (
    <select
      className="input"
      aria-label="Level"
      title={`A level of ${template.path}`}
      disabled={disabled}
      value={level}
      onChange={(event) => selectLevel(template.path, Number(event.target.value))}
    >
      <Options levels={levels} />
    </select>
  );
}
