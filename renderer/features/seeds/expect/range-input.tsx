import { useId, useState } from 'react';
import { labelOf } from '../../../../shared/query/metric-table';
import {
  ExpectationError,
  formatExpectation,
  parseExpectation,
  type Expectation,
} from '../../../../shared/templates/expectations';

interface RangeInputProps {
  expectation: Expectation;
  disabled: boolean;
  onChange: (expectation: Expectation) => void;
}

/** Writes on Enter or on leaving, so that a half-typed range never reaches the text. Escape takes the typing back. */
export function RangeInput({ expectation, disabled, onChange }: RangeInputProps) {
  const written = formatExpectation(expectation);
  const [draft, setDraft] = useState<{ over: string; text: string; fault?: string }>();
  // An edit of the text, or an undo, outdates what was typed.
  if (draft && draft.over !== written) setDraft(undefined);
  const faultId = useId();

  function commit() {
    if (!draft) return;
    try {
      const typed = parseExpectation(expectation.metric, draft.text);
      if (formatExpectation(typed) === written) setDraft(undefined);
      else onChange(typed);
    } catch (error) {
      if (!(error instanceof ExpectationError)) throw error;
      setDraft({ ...draft, fault: error.message });
    }
  }

  return (
    <>
      <input
        className="input numeric"
        aria-label={`Expected ${labelOf(expectation.metric).toLowerCase()}`}
        aria-invalid={draft?.fault !== undefined}
        aria-describedby={draft?.fault && faultId}
        disabled={disabled}
        spellCheck={false}
        value={draft?.text ?? written}
        onChange={(event) => setDraft({ over: written, text: event.target.value })}
        onBlur={commit}
        onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setDraft(undefined))}
      />
      {draft?.fault && (
        <p id={faultId} className="tone-error" role="alert">
          {draft.fault}
        </p>
      )}
    </>
  );
}
