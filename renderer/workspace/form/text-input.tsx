import { useId, useState, type ChangeEvent, type KeyboardEvent } from 'react';
import { keyNames } from '../../../shared/key-press';

interface TextInputProps {
  label: string;
  value: string;
  description?: string;
  placeholder?: string;
  suggestions?: readonly string[];
  isNumeric?: boolean;
  /** Why the text cannot be written. */
  refuse?: (text: string) => string | undefined;
  onCommit: (text: string) => void;
}

/** Keeps what is typed until Enter or until the focus leaves, so that a whole entry is one edit. */
export function TextInput(props: TextInputProps) {
  const { label, value, description, placeholder, suggestions, isNumeric, refuse, onCommit } = props;
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  const id = useId();
  // An undo, or an edit of the text, wins over what was typed before it.
  if (draft && draft.over !== value) setDraft(undefined);
  const text = draft?.text ?? value;
  const refusal = text === value ? undefined : refuse?.(text);

  function commit() {
    if (refusal) return;
    setDraft(undefined);
    if (text !== value) onCommit(text);
  }

  function onKeyDown(event: KeyboardEvent) {
    if ((event.ctrlKey || event.metaKey) && keyNames(event).includes('s')) return commit();
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) commit();
    else if (event.key === 'Escape' && draft) setDraft(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const common = {
    className: 'input',
    'aria-label': label,
    'aria-description': description,
    'aria-invalid': refusal !== undefined,
    'aria-errormessage': refusal && `${id}-refusal`,
    'data-undoes-project': text === value,
    placeholder,
    value: text,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setDraft({ text: target.value, over: value }),
    onBlur: commit,
    onKeyDown,
  };
  return (
    <>
      {isNumeric || suggestions ? (
        <input {...common} list={suggestions && id} spellCheck={false} autoComplete="off" />
      ) : (
        <textarea {...common} rows={1} />
      )}
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
      {refusal && (
        <small id={`${id}-refusal`} className="form-refusal tone-error" role="alert">
          {refusal}
        </small>
      )}
    </>
  );
}
