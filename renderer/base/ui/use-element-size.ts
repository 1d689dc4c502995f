import { useCallback, useState, useSyncExternalStore, type RefCallback } from 'react';

interface Size {
  width: number;
  height: number;
}

/** The size in CSS pixels of the element that takes the ref. A hidden element keeps its last size. */
export function useElementSize(): [RefCallback<HTMLElement>, Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setSize((last) => (last.width === width && last.height === height ? last : { width, height }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}

function watchPixelRatio(onChange: () => void): () => void {
  const stop = new AbortController();
  // A media query matches one ratio only, so each change needs a new one.
  const watch = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        watch();
        onChange();
      },
      { once: true, signal: stop.signal },
    );
  watch();
  return () => stop.abort();
}

/** Follows zooming, and moves between displays. */
export const usePixelRatio = (): number => useSyncExternalStore(watchPixelRatio, () => devicePixelRatio);
