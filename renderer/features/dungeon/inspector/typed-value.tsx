import { useRef, useState, type ReactNode } from 'react';
import { SelectingInput } from '../../../base/ui/controls';

interface TypedValueProps<Value> {
  label: string;
  value: Value;
  /** What the field opens with, if not the bare value. */
  written?: string;
  /** Says what the field takes. */
  hint: string;
  /** Undefined for text that is no such value. */
  read: (text: string) => Value | undefined;
  onChange: (value: Value) => void;
  children: ReactNode;
}

/** A figure that turns into a field when pressed, for the values between and beyond a slider's steps. */
export function TypedValue<Value extends number | string>({
  label,
  value,
  written = String(value),
  hint,
  read,
  onChange,
  children,
}: TypedValueProps<Value>) {
  const [text, setText] = useState<string>();
  const closedByKey = useRef(false);
  if (text === undefined) {
    return (
      <button
        ref={(button) => {
          if (closedByKey.current) button?.focus();
          if (button) closedByKey.current = false;
        }}
        type="button"
        className="dungeon-slider-value numeric"
        title="Type an exact value"
        onClick={() => setText(written)}
      >
        {children}
      </button>
    );
  }

  const typed = read(text);
  function finish() {
    setText(undefined);
    if (typed !== undefined && typed !== value) onChange(typed);
  }
  return (
    <>
      <SelectingInput
        autoFocus
        className="input numeric dungeon-slider-field"
        aria-label={`Exact value of ${label}`}
        aria-invalid={typed === undefined}
        inputMode="decimal"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onBlur={() => closedByKey.current || finish()}
        onKeyDown={(event) => {
          if (event.key === 'Escape') setText(undefined);
          else if (event.key === 'Enter' && typed !== undefined) finish();
          else return;
          closedByKey.current = true;
          event.preventDefault();
          event.stopPropagation();
        }}
      />
      <small className="dungeon-slider-hint">{hint}</small>
    </>
  );
}
