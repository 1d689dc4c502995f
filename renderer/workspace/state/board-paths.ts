import type { Outline } from './outline';
import { useWorkspace } from './store';

export const boardPathsIn = (kinds: Outline['kinds']): string[] =>
  [...kinds].flatMap(([path, kind]) => (kind === 'board' ? path : [])).sort();

/** The project's Conduit board files, finished or not. */
export const useBoardPaths = (): string[] => boardPathsIn(useWorkspace((state) => state.outline.kinds));
