import { useCallback } from 'react';
import type { ConduitDescriptor } from '../../shared/conduit/descriptor';
import { describeBoard } from '../../shared/conduit/words';
import { fitBoard } from '../../shared/picture/board-layout';
import type { BoardPalette } from '../../shared/picture/board-palette';
import { boardShapes } from '../../shared/picture/board-shapes';
import { ShapesPicture } from './shapes-picture';

/** A board's solution as a still picture, `size` CSS pixels a side. */
export function BoardPicture({ board, size }: { board: ConduitDescriptor; size: number }) {
  const shapes = useCallback((palette: BoardPalette) => boardShapes(board, palette), [board]);
  const layout = fitBoard(board, { width: size, height: size });
  return <ShapesPicture size={size} shapes={shapes} layout={layout} label={describeBoard(board)} />;
}
