import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import type { LevelOutline } from '../state/outline';
import { useLevelNames } from '../state/level-titles';
import { selectLevel } from './selection';
import { useWorkspace } from '../state/store';
import './level-picker.css';

/** A list of thousands stalls the window, and nobody could pick from it. The outline has them all. */
const MOST_EACH_SIDE = 200;

function levelsAround(level: number, entries: LevelOutline[]): number[] {
  const all = [...new Set([...entries.map((entry) => entry.level), level])].sort((a, b) => a - b);
  const place = all.indexOf(level);
  return all.slice(Math.max(0, place - MOST_EACH_SIDE), place + MOST_EACH_SIDE);
}

/** Chooses among the levels of the selected template. */
export const LevelPicker = memo(function LevelPicker({ disabled = false }: { disabled?: boolean }) {
  const { templatePath, level } = useWorkspace((state) => state.selection);
  // Typing moves every level's span, but seldom changes their numbers.
  const levels = useWorkspace(
    useShallow(({ outline }) => {
      const template = outline.templates.find(({ path }) => path === templatePath);
      return template && levelsAround(level, template.levels);
    }),
  );
  const names = useLevelNames(templatePath);
  if (!levels || templatePath === undefined) return null;
  return (
    <select
      className="input level-picker"
      aria-label="Level"
      title={`A level of ${templatePath}`}
      disabled={disabled}
      value={level}
      onChange={(event) => selectLevel(templatePath, Number(event.target.value))}
    >
      {levels.map((number) => (
        <option key={number} value={number}>
          {names?.[number] === undefined ? `Level ${number}` : `${number} · ${names[number]}`}
        </option>
      ))}
    </select>
  );
});
