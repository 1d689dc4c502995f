import { selectLevel } from './selection';
import { useWorkspace } from './store';

/** Chooses among the levels of the selected template. */
export function LevelPicker({ disabled = false }: { disabled?: boolean }) {
  const { templatePath, level } = useWorkspace((state) => state.selection);
  const template = useWorkspace((state) => state.outline.templates.find(({ path }) => path === templatePath));
  if (!template) return null;
  const levels = [...new Set([...template.levels.map((entry) => entry.level), level])].sort((a, b) => a - b);
  return (
    <select
      className="input"
      aria-label="Level"
      title={`A level of ${template.path}`}
      disabled={disabled}
      value={level}
      onChange={(event) => selectLevel(template.path, Number(event.target.value))}
    >
      {levels.map((number) => (
        <option key={number} value={number}>
          Level {number}
        </option>
      ))}
    </select>
  );
}
