import { useState } from 'react';
import { useWorkspace } from '../../workspace/state/store';
import { levelsIn, newLevelIn, type Target } from './target';
import { useLevelTitles } from '../../workspace/state/level-titles';

interface TargetFieldsProps {
  target: Target;
  /** `objection` is set while the typed number is no free level. */
  onChange: (target: Target, objection?: string) => void;
}

export function TargetFields({ target, onChange }: TargetFieldsProps) {
  const templates = useWorkspace((state) => state.outline.templates);
  const [typed, setTyped] = useState<string>();
  const { templatePath, level } = target;
  const levels = levelsIn(templatePath);
  const titleOf = useLevelTitles(templatePath);
  const isNew = !levels.includes(level);

  function choose(next: Target) {
    setTyped(undefined);
    onChange(next);
  }
  function type(text: string) {
    setTyped(text);
    if (!/^[1-9]\d{0,8}$/.test(text)) onChange(target, 'A level is a whole number from 1.');
    else if (levels.includes(Number(text))) onChange(target, `${templatePath} already has a level ${text}.`);
    else onChange({ ...target, level: Number(text) });
  }

  return (
    <>
      <span className="field-label">Into</span>
      <select
        className="input"
        aria-label="Level"
        value={isNew ? '' : level}
        onChange={({ target: { value } }) =>
          choose(value ? { templatePath, level: Number(value) } : newLevelIn(templatePath))
        }
      >
        <option value="">New level</option>
        {levels.map((one) => (
          <option key={one} value={one}>
            {titleOf(one)}
          </option>
        ))}
      </select>
      {isNew && (
        <input
          className="input import-number"
          aria-label="Level number"
          inputMode="numeric"
          value={typed ?? level}
          onChange={(event) => type(event.target.value.trim())}
        />
      )}
      <span className="muted">of</span>
      {templates.length > 1 ? (
        <select
          className="input"
          aria-label="Template"
          value={templatePath}
          onChange={(event) => choose({ ...target, ...newLevelIn(event.target.value) })}
        >
          {templates.map(({ path }) => (
            <option key={path}>{path}</option>
          ))}
        </select>
      ) : (
        <span className="truncate">
          {templates.length === 0 && 'a new '}
          {templatePath}
        </span>
      )}
    </>
  );
}
