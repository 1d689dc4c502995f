import { useMemo, useState, useSyncExternalStore } from 'react';
import type { Sheet } from '../../../shared/paint/sheet';
import { planSheet, readSheet } from '../../../shared/paint/sheet-text';
import { attempt } from '../../base/ui/notices';
import { editValue, levelPath } from '../../workspace/editing/edits';
import { fileAt, onTextChanged } from '../../workspace/files/files';
import { type Canvas, mapPathOf } from './paint-store';

export interface SheetInText {
  /** The last that could be read. */
  sheet?: Sheet;
  /** The text as it stands cannot be read, so it takes no stroke. */
  isStale: boolean;
  /** One edit, and one undo step. */
  write: (sheet: Sheet) => void;
}

/** Reads the text itself, and not the checks' view of it, so that quick strokes never build on an old one. */
export function useSheet(canvas: Canvas): SheetInText {
  const { templatePath } = canvas;
  const path = useMemo(() => levelPath(canvas.level, mapPathOf(canvas)), [canvas]);
  const text = useSyncExternalStore(onTextChanged, () => fileAt(templatePath)?.buffer.text);
  const fresh = useMemo(() => {
    const source = fileAt(templatePath)?.source;
    return source && text !== undefined ? readSheet({ ...source, text }, path) : undefined;
  }, [templatePath, text, path]);
  const [sheet, setSheet] = useState(fresh);
  if (fresh && fresh !== sheet) setSheet(fresh);
  return {
    sheet: fresh ?? sheet,
    isStale: !fresh,
    write: (next) => attempt((async () => editValue(templatePath, path, (file) => planSheet(file, path, next)))()),
  };
}
