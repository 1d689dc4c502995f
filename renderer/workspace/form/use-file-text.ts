import { useCallback, useSyncExternalStore } from 'react';
import { hasTextFocus } from '../editing/main-editor';
import { fileAt, onTextChanged } from '../files/files';

const TYPING_PAUSE_MS = 150;

/** A file's text, for a control that reads it itself. It follows the control's own edits at once, and typing after a pause. */
export function useFileText(path: string): string | undefined {
  const subscribe = useCallback(
    (onChange: () => void) => {
      let pause: ReturnType<typeof setTimeout> | undefined;
      const stop = onTextChanged((changed) => {
        if (changed !== path) return;
        clearTimeout(pause);
        if (hasTextFocus()) pause = setTimeout(onChange, TYPING_PAUSE_MS);
        else onChange();
      });
      return () => {
        clearTimeout(pause);
        stop();
      };
    },
    [path],
  );
  return useSyncExternalStore(subscribe, () => fileAt(path)?.buffer.text);
}
