import { useState } from 'react';
import { Field } from '../../base/ui/controls';
import { FormDialog } from '../../base/ui/form-dialog';

interface LockDialogProps {
  /** The likeliest first. */
  keys: string[];
  lock: (tag: string) => Promise<void>;
  close: () => void;
}

const NEW_KEY = '';

/** Asks which key opens a door that is locked by hand. */
export function LockDialog({ keys, lock, close }: LockDialogProps) {
  const [chosen, setChosen] = useState(keys[0] ?? NEW_KEY);
  const [typed, setTyped] = useState('');
  const tag = chosen === NEW_KEY ? typed.trim() : chosen;
  return (
    <FormDialog
      title="Lock this door"
      action="Lock"
      objection={tag ? undefined : ''}
      submit={() => lock(tag)}
      close={close}
    >
      {keys.length > 0 && (
        <Field label="Key">
          <select className="input" data-autofocus value={chosen} onChange={(event) => setChosen(event.target.value)}>
            {keys.map((key) => (
              <option key={key}>{key}</option>
            ))}
            <option value={NEW_KEY}>A new key…</option>
          </select>
        </Field>
      )}
      {chosen === NEW_KEY && (
        <Field label="Name of the key">
          <input
            className="input"
            data-autofocus
            spellCheck={false}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
      )}
    </FormDialog>
  );
}
