import type Konva from 'konva';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { Layer, Shape, Stage } from 'react-konva';
import { isWithin } from '../../../../shared/floor/areas';
import type { AreaData, Point } from '../../../../shared/floor/floor-data';
import type { Rectangle } from '../../../../shared/picture/raster/bitmap';
import { cssColour } from '../../../../shared/picture/raster/colour';
import { type Mark, marksNear, paintMarks } from '../../../../shared/picture/floor/place-marks';
import { paintTerrain } from '../../../../shared/picture/floor/paint-terrain';
import { TERRAIN_PALETTES } from '../../../../shared/picture/floor/palette';
import type { Terrain } from '../../../../shared/picture/floor/terrain';
import { useElementSize, usePixelRatio } from '../../../base/ui/use-element-size';
import { useTheme } from '../../../workspace/state/theme';
import { placeAt, viewportOf } from './camera';
import { type CameraControl, cameraOf } from './camera-store';
import { ChunkedPicture } from './chunked-picture';
import type { Lens } from './lens';
import { Targets, tileOfTarget } from './targets';
import { useGestures } from './use-gestures';
import './floor-canvas.css';

/** Pictures between the ground and all else. */
export interface Underlay {
  pictures: { picture: ChunkedPicture; opacity: number }[];
  /** Of the ground and the marks. */
  planOpacity: number;
}

interface FloorCanvasProps {
  label: string;
  takesFocus?: boolean;
  camera: CameraControl;
  area: Rectangle;
  /** The one area of a world to show. Marks and overlays elsewhere are left out. */
  only?: AreaData;
  terrain: Terrain;
  underlay?: Underlay;
  isFaded?: (index: number) => boolean;
  marks: readonly Mark[];
  /** Makes the marks, and these bare tiles, easy to hit however small they are drawn. */
  targets?: readonly Point[];
  /** The pointer's look, in place of the hand that pans. */
  cursor?: string;
  /** Konva nodes between the ground and the marks. */
  underMarks?: (lens: Lens) => ReactNode;
  overMarks?: (lens: Lens, hovered?: Point) => ReactNode;
  /** A tooltip for a place, given in fractions of tiles. */
  describe: (place: Point) => string | undefined;
  onPick?: (place: Point, withShift: boolean) => void;
  /** A right-click, with its place in the window. */
  onMenu?: (place: Point, inWindow: Point) => void;
  /** Returns true for a key that it took. */
  onKey?: (event: KeyboardEvent) => boolean;
}

/** A device pixel, and the tile of the target that covers it. */
interface Pointed {
  pixel: Point;
  tile?: Point;
}

/** Stops rounding from costing the canvas its last pixel, which would make the browser stretch it. */
const NUDGE = 0.001;

export function FloorCanvas(props: FloorCanvasProps) {
  const { camera, area, terrain, isFaded, only, takesFocus } = props;
  const marks = useMemo(
    () => (only ? props.marks.filter((mark) => isWithin(only, mark)) : props.marks),
    [props.marks, only],
  );
  const theme = useTheme();
  const density = usePixelRatio();
  const [measure, size] = useElementSize();
  const layer = useRef<Konva.Layer>(null);
  const frame = useRef<HTMLDivElement>(null);

  const screen = useMemo(
    () => ({ width: Math.floor(size.width * density), height: Math.floor(size.height * density), density }),
    [size, density],
  );
  useLayoutEffect(() => camera.useCamera.setState({ screen, area }), [camera, screen, area]);
  const chosen = camera.useCamera((state) => state.chosen);
  const lens: Lens = { ...viewportOf(cameraOf({ chosen, screen, area }), screen), density, area: only };

  useLayoutEffect(() => {
    if (!layer.current || layer.current.getCanvas().getPixelRatio() === density) return;
    layer.current.getCanvas().setPixelRatio(density);
    layer.current.batchDraw();
  });

  useEffect(() => {
    if (takesFocus) frame.current!.focus();
  }, [takesFocus]);

  const ground = useMemo(
    () => new ChunkedPicture((view, bitmap) => paintTerrain(terrain, view, theme, isFaded, bitmap)),
    [terrain, theme, isFaded],
  );
  const standing = useMemo(
    () =>
      new ChunkedPicture((view, bitmap) => {
        const near = marksNear(marks, view, density);
        if (near.length === 0) return undefined;
        bitmap.data.fill(0);
        paintMarks(bitmap, near, view, density);
        return bitmap;
      }),
    [marks, density],
  );

  useEffect(() => () => ground.release(), [ground]);
  useEffect(() => () => standing.release(), [standing]);

  // Targets cost more than the picture, and typing needs none, so a new floor gets them when the pointer stirs.
  const [aimedAt, setAimedAt] = useState<readonly Mark[]>();
  function aim() {
    if (!props.targets || aimedAt === marks) return;
    flushSync(() => setAimedAt(marks));
    layer.current?.drawHit();
  }

  const [pointed, setPointed] = useState<Pointed>();
  const { dragging, handlers } = useGestures(frame, camera, density, (event) => {
    setPointed(undefined);
    return props.onKey?.(event) ?? false;
  });
  const placeOf = ({ pixel, tile }: Pointed): Point =>
    tile ? { x: tile.x + 0.5, y: tile.y + 0.5 } : placeAt(lens, pixel);
  const pointedBy = ({ target }: Konva.KonvaEventObject<Event>): Pointed => {
    const { x, y } = target.getStage()!.getPointerPosition()!;
    return { pixel: { x: x * density, y: y * density }, tile: tileOfTarget(target) };
  };
  function openMenu(event: Konva.KonvaEventObject<PointerEvent>) {
    if (!props.onMenu) return;
    event.evt.preventDefault();
    setPointed(undefined);
    props.onMenu(placeOf(pointedBy(event)), { x: event.evt.clientX, y: event.evt.clientY });
  }
  // The first click of two may have led to another area, where the second would hit whatever lies under the pointer.
  const press = useRef<{ firstIn?: string; isStray?: boolean }>({});
  function countPress({ detail }: MouseEvent) {
    if (detail <= 1) press.current.firstIn = only?.name;
    press.current.isStray = press.current.firstIn !== only?.name;
  }
  function click(event: Konva.KonvaEventObject<PointerEvent>) {
    if (event.evt.button === 0 && !press.current.isStray) props.onPick?.(placeOf(pointedBy(event)), event.evt.shiftKey);
    press.current.isStray = false;
    // A target's tile means nothing in the area that the click may have led to.
    if (only) setPointed(undefined);
  }
  const shapeOf = (picture: ChunkedPicture, opacity = 1, key?: number) => (
    <Shape
      key={key}
      listening={false}
      opacity={opacity}
      visible={opacity > 0}
      sceneFunc={(context) => picture.draw(context, lens)}
    />
  );
  const hovered = dragging ? undefined : pointed?.pixel;
  const hoveredPlace = hovered && pointed && placeOf(pointed);
  const tip = hoveredPlace && props.describe(hoveredPlace);

  return (
    <div className="floor-canvas" ref={measure} style={{ background: cssColour(TERRAIN_PALETTES[theme].rock) }}>
      <div
        ref={frame}
        className="floor-canvas-frame"
        role="application"
        aria-label={only ? `${props.label}, in ${only.name}` : props.label}
        tabIndex={0}
        data-view={`${lens.x / density} ${lens.y / density} ${lens.scale / density}`}
        style={{ cursor: dragging ? 'grabbing' : (props.cursor ?? (tip && props.onPick ? 'pointer' : 'grab')) }}
        {...handlers}
        onPointerMoveCapture={aim}
        onPointerDownCapture={aim}
        onMouseDownCapture={countPress}
      >
        {screen.width > 0 && (
          <Stage
            width={screen.width / density + NUDGE}
            height={screen.height / density + NUDGE}
            onPointerMove={(event) => setPointed(pointedBy(event))}
            onPointerLeave={() => setPointed(undefined)}
            onPointerClick={click}
            onContextMenu={openMenu}
          >
            <Layer
              ref={layer}
              listening={!dragging}
              imageSmoothingEnabled={false}
              scaleX={1 / density}
              scaleY={1 / density}
              offsetX={lens.x}
              offsetY={lens.y}
            >
              {shapeOf(ground, props.underlay?.planOpacity)}
              {props.underlay?.pictures.map(({ picture, opacity }, key) => shapeOf(picture, opacity, key))}
              {props.underMarks?.(lens)}
              {shapeOf(standing, props.underlay?.planOpacity)}
              {props.targets && aimedAt === marks && !dragging && (
                <Targets {...{ marks, lens }} tiles={props.targets} />
              )}
              {props.overMarks?.(lens, hoveredPlace)}
            </Layer>
          </Stage>
        )}
      </div>
      {hovered && tip && <Tip text={tip} x={hovered.x / density} y={hovered.y / density} within={size} />}
    </div>
  );
}

/** Opens towards the middle of the pane, so that it is never cut off. */
function Tip({ text, x, y, within }: Point & { text: string; within: { width: number; height: number } }) {
  const gap = 14;
  const across = x < within.width / 2 ? { left: x + gap } : { right: within.width - x + gap };
  const down = y < within.height - 70 ? { top: y + gap } : { bottom: within.height - y + gap };
  return (
    <div className="floor-canvas-tip" role="tooltip" style={{ ...across, ...down }}>
      {text}
    </div>
  );
}
