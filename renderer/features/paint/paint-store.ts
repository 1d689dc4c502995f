import { create } from 'zustand';
import type { ValuePath } from '../../../shared/documents/types';
import type { LegendValue } from '../../../shared/maps/legend/legend';
import type { Clip } from '../../../shared/paint/regions';
import type { Selection } from '../../../shared/paint/selection';
import { isDragged, type Tool } from '../../../shared/paint/tools';
import type { LevelDetail } from '../../workspace/state/outline';
import { createCameraControl } from '../floor-view/canvas/camera-store';
import { type Names, namesIn } from './brushes';

/** A map that is drawn in the text: a level's own, or that of one of its special rooms. */
export interface Canvas {
  templatePath: string;
  level: number;
  /** An index into `special_rooms`. */
  room?: number;
}

interface PaintState {
  canvas?: Canvas;
  /** In a world, the one that is being painted. */
  area?: string;
  tool: Tool;
  brush: LegendValue;
  /** The label of the swatch that the brush came from, which stays chosen while its settings change. */
  swatch?: string;
  /** Those that the designer has given the brush. */
  names: Partial<Names>;
  page: Page;
  selection?: Selection;
  /** It outlives the canvas, so that it can be pasted into another level. */
  copy?: Clip;
}

/** What the panel beside the canvas shows. */
type Page = 'palette' | 'tile' | 'map';

export const usePaint = create<PaintState>(() => ({ tool: 'brush', brush: 'floor', names: {}, page: 'palette' }));
export const paintCamera = createCameraControl();

export function startPainting(canvas: Canvas, area?: string): void {
  paintCamera.fit();
  usePaint.setState({ canvas, area, selection: undefined, page: 'palette' });
}

export const stopPainting = (): void => usePaint.setState({ canvas: undefined });
export const chooseArea = (area: string | undefined): void => usePaint.setState({ area, selection: undefined });
export const showPage = (page: Page): void => usePaint.setState({ page });
export const select = (selection: Selection | undefined): void => usePaint.setState({ selection });

const PAINTING_TOOLS = new Set<Tool>(['brush', 'rectangle', 'fill']);

/** A link that must be dragged is no brush for the other tools. */
export function chooseTool(tool: Tool): void {
  const { brush, selection } = usePaint.getState();
  usePaint.setState({ tool, selection: tool === 'select' ? selection : undefined });
  if (!PAINTING_TOOLS.has(tool)) return;
  showPage('palette');
  if (isDragged(brush)) chooseBrush('floor');
}

/** Whoever chooses something to paint means to paint with it. */
export const chooseBrush = (brush: LegendValue, swatch?: string): void =>
  usePaint.setState(({ tool }) => ({
    brush,
    swatch,
    tool: isDragged(brush) ? 'link' : PAINTING_TOOLS.has(tool) ? tool : 'brush',
    selection: undefined,
    page: 'palette',
  }));

export const reviseBrush = (brush: LegendValue): void =>
  usePaint.setState(({ names }) => ({ brush, names: { ...names, ...namesIn(brush) } }));

export const mapPathOf = ({ room }: Canvas): ValuePath =>
  room === undefined ? ['map'] : ['special_rooms', room, 'map'];

/** A world can be painted if none of its areas is a file. */
function isDrawn(written: LevelDetail['written']): boolean {
  if (!written['map.areas']) return written['map.rows'] !== undefined;
  return !Object.keys(written).some((path) => /^map\.areas\..+\.file$/.test(path));
}

export function canvasesOf({ templatePath, level, written }: LevelDetail): Canvas[] {
  if (written.map) return isDrawn(written) ? [{ templatePath, level }] : [];
  return Object.keys(written).flatMap((path) => {
    const room = /^special_rooms\.(\d+)\.map\.rows$/.exec(path)?.[1];
    return room === undefined ? [] : { templatePath, level, room: Number(room) };
  });
}

/** What is being painted, for as long as the selected level has it. */
export function useOpenCanvas(detail: LevelDetail | undefined): Canvas | undefined {
  const canvas = usePaint((state) => state.canvas);
  const isOpen = ({ templatePath, level, room }: Canvas) =>
    templatePath === canvas?.templatePath && level === canvas.level && room === canvas.room;
  return detail && canvasesOf(detail).some(isOpen) ? canvas : undefined;
}
