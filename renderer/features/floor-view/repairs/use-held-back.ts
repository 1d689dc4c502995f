import { useLayoutEffect, useRef, useState } from 'react';

/**
 * How many of a growing list to show. What comes while the pointer is on a later section waits to be asked for, or a
 * click that was meant for that section would land on it. `ref` goes on anything in the list's own section.
 */
export function useHeldBack(found: number) {
  const ref = useRef<HTMLParagraphElement>(null);
  const [limit, setLimit] = useState<number>();
  const before = useRef(0);
  if (found === 0 && limit !== undefined) setLimit(undefined);
  useLayoutEffect(() => {
    const shown = before.current;
    before.current = found;
    if (found > shown && ref.current?.closest('.section')?.matches(':has(~ :hover)')) setLimit((last) => last ?? shown);
  }, [found]);
  return { ref, count: Math.min(found, limit ?? found), showAll: () => setLimit(undefined) };
}
