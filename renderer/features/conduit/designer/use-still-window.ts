import { useEffect } from 'react';
import { holdPreview } from '../../../workspace/editing/selection';
import { watch, workspace } from '../../../workspace/state/store';

/** An unfinished board is an error, and Problems would open over it. The hold lasts while its text is in front. */
export function useStillWindow(path: string, active: boolean): void {
  useEffect(() => {
    if (!active) return undefined;
    let release: (() => void) | undefined;
    const follow = (activePath: string | undefined) => {
      const held = release;
      release = activePath === path ? (held ?? holdPreview()) : undefined;
      if (!release) held?.();
    };
    follow(workspace().activePath);
    const stop = watch((state) => state.activePath, follow);
    return () => {
      stop();
      release?.();
    };
  }, [path, active]);
}
