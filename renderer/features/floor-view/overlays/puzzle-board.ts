import { useMemo } from 'react';
import { fitBoard } from '../../../../shared/picture/board/board-layout';
import { paintShapes } from '../../../../shared/picture/board/board-painter';
import { BOARD_PALETTES } from '../../../../shared/picture/board/board-palette';
import { boardShapes } from '../../../../shared/picture/board/board-shapes';
import { useBoardOf } from '../../conduit/use-board';
import { useWorkspace } from '../../../workspace/state/store';
import { useTheme } from '../../../workspace/state/theme';
import { pixelOf } from '../canvas/camera';
import { isOnShow, type Lens } from '../canvas/lens';
import type { Preview } from '../preview/preview';
import type { Inks } from './inks';
import { centreOf, type Pen, setLabelFont, strokeWithHalo } from './overlay';

// In CSS pixels.
const CELL = 26;
const GAP = 8;
const CAPTION = 22;

/** Draws the board of the selected puzzle, if that is a Conduit on this floor, in the corner farthest from it. */
export function usePuzzleBoard({ floor, spec }: Preview, inks: Inks): ((pen: Pen, lens: Lens) => void) | undefined {
  const palette = BOARD_PALETTES[useTheme()];
  const selectedId = useWorkspace((state) => state.selection.puzzleId);
  const entity = floor.entities.find(({ kind, type }) => kind === 'puzzle' && type === selectedId);
  const puzzle = entity && spec.puzzles.find(({ id }) => id === selectedId);
  const { board } = useBoardOf(puzzle, floor.seed);
  const shapes = useMemo(() => board && boardShapes(board, palette), [board, palette]);
  if (!entity || !puzzle || !board || !shapes) return undefined;

  return (pen, lens) => {
    if (!isOnShow(entity, lens)) return;
    const [gap, caption] = [GAP * lens.density, CAPTION * lens.density];
    const side = Math.round(
      Math.min(
        (Math.max(board.width, board.height) + 2) * CELL * lens.density,
        0.5 * Math.min(lens.width, lens.height),
      ),
    );
    const place = pixelOf(lens, entity);
    const left = Math.round(lens.x + (place.x > lens.width / 2 ? gap : lens.width - gap - side));
    const top = Math.round(lens.y + (place.y > lens.height / 2 ? gap : lens.height - gap - side - caption));

    pen.beginPath();
    pen.moveTo(...centreOf(entity, lens));
    pen.lineTo(left + side / 2, top + side / 2);
    strokeWithHalo(pen, inks.muted, inks.halo, lens.density, lens);

    pen.beginPath();
    pen.roundRect(left, top, side, side + caption, gap);
    pen.fillStyle = inks.panel;
    pen.fill();
    pen.strokeStyle = inks.border;
    pen.stroke();
    setLabelFont(pen, 11 * lens.density);
    pen.fillStyle = inks.text;
    pen.fillText(puzzle.name, left + side / 2, top + caption * 0.65, side - 2 * gap);

    const layout = fitBoard(board, { width: side, height: side });
    pen.textBaseline = 'alphabetic';
    paintShapes(pen, shapes, { ...layout, left: left + layout.left, top: top + caption + layout.top });
  };
}
