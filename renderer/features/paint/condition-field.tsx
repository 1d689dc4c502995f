import { X } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { choicesFor, type FloorNames, type Parts, partsOf, textOfParts } from '../../../shared/paint/condition-parts';
import { completeCondition } from '../../../shared/query/complete-condition';
import { QueryError } from '../../../shared/query/grammar';
import { IconButton } from '../../base/ui/controls';
import { QueryBox } from '../../base/ui/query-box';
import type { FieldProps } from '../../workspace/form/field';

function read(text: string, names: FloorNames): Parts | QueryError {
  try {
    return partsOf(text.trim(), names);
  } catch (error) {
    if (error instanceof QueryError) return error;
    throw error;
  }
}

/** A condition, typed with completion or built from the names on the floor. */
export function ConditionField({ label, schema, value, onChange, names }: FieldProps & { names: FloorNames }) {
  const written = typeof value === 'string' ? value : '';
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  if (draft && draft.over !== written) setDraft(undefined);
  const text = draft?.text ?? written;
  const [typed, built] = [read(text, names), read(written, names)];
  const write = (next: string) => next !== written && onChange(next || undefined);

  function commit() {
    if (typed instanceof QueryError) return;
    setDraft(undefined);
    write(text.trim());
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.defaultPrevented) commit();
  }
  return (
    <div className="paint-condition" role="group" aria-label={`${label}: condition`}>
      <span className="field-label" title={schema.description}>
        {label}
      </span>
      <div data-undoes-project={text === written} onBlur={commit} onKeyDown={onKeyDown}>
        <QueryBox
          label={label}
          placeholder="No condition"
          query={text}
          error={typed instanceof QueryError ? typed : undefined}
          complete={(query, offset) => completeCondition(query, offset, names)}
          onChange={(next) => setDraft({ text: next, over: written })}
          onEscape={draft && (() => setDraft(undefined))}
        />
      </div>
      {!(built instanceof QueryError) && (
        <Builder {...{ label, names, built }} onChange={(next) => write(textOfParts(next))} />
      )}
    </div>
  );
}

interface BuilderProps {
  label: string;
  names: FloorNames;
  built: Parts;
  onChange: (parts: Parts) => void;
}

function Builder({ label, names, built, onChange }: BuilderProps) {
  const { join, parts } = built;
  const known = [...new Set([...names.switches.keys(), ...names.names.keys()])];
  const add = (name: string) =>
    onChange({ join, parts: [...parts, { text: [...choicesFor(name, names).keys()][0]! }] });
  return (
    <>
      {parts.map(({ text, name }, index) => {
        const choices = name === undefined ? undefined : choicesFor(name, names);
        return (
          <div key={index} className="paint-row">
            <span className="truncate spacer" title={text}>
              {name ?? text}
            </span>
            {choices && (
              <select
                className="input"
                aria-label={`${label}: ${name}`}
                value={text}
                onChange={({ target }) => onChange({ join, parts: parts.with(index, { text: target.value }) })}
              >
                {Array.from(choices.has(text) ? choices : choices.set(text, text), ([own, words]) => (
                  <option key={own} value={own}>
                    {words}
                  </option>
                ))}
              </select>
            )}
            <IconButton
              icon={X}
              label={`${label}: remove ${name ?? text}`}
              onClick={({ currentTarget }) => {
                // The button goes with its part.
                currentTarget.closest('.paint-condition')?.querySelector('input')?.focus();
                onChange({ join, parts: parts.toSpliced(index, 1) });
              }}
            />
          </div>
        );
      })}
      <div className="paint-row">
        {known.length > 0 && (
          <select
            className="input spacer"
            aria-label={`${label}: ask for`}
            value=""
            onChange={({ target }) => add(target.value)}
          >
            <option value="">Ask for…</option>
            {known.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
        {parts.length > 1 && (
          <select
            className="input"
            aria-label={`${label}: how many must hold`}
            value={join}
            onChange={({ target }) => onChange({ parts, join: target.value as Parts['join'] })}
          >
            <option value="and">All of these</option>
            <option value="or">Any of these</option>
          </select>
        )}
      </div>
    </>
  );
}
