import { type ReactNode, useEffect, useState } from 'react';
import { hasTextFocus } from './main-editor';

/** Long enough for the floor to be drawn, and too short to see. */
const LAG_MS = 50;

/** Lets the picture go first: while the focus is in the text, its children change a moment late. */
export function BehindTyping({ children }: { children: ReactNode }) {
  const [late, setLate] = useState(children);
  useEffect(() => {
    const timer = setTimeout(() => setLate(children), LAG_MS);
    return () => clearTimeout(timer);
  }, [children]);
  return hasTextFocus() ? late : children;
}
