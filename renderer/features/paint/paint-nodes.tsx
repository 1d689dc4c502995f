// The Konva nodes that take the pointer while a map is painted.
import Konva from 'konva';
import { Rect } from 'react-konva';
import type { Point } from '../../../shared/floor/floor-data';
import type { Piece } from '../../../shared/paint/pieces';
import { isInSight, type Lens } from '../floor-view/canvas/lens';
import { tileOf } from '../floor-view/subjects';
import type { Strokes } from './use-stroke';

// The middle button pans, over a piece too.
Konva.dragButtons = [0];

type Press = Konva.KonvaEventObject<PointerEvent>;

function tileUnder({ target }: Konva.KonvaEventObject<Event>, { scale }: Lens): Point {
  const { x, y } = target.getLayer()!.getRelativePointerPosition()!;
  return tileOf({ x: x / scale, y: y / scale });
}

/** Keeps a press of the main button from the frame, which would pan. */
function claims({ evt }: Press): boolean {
  if (evt.button === 0) evt.stopPropagation();
  return evt.button === 0;
}

interface NodeProps {
  lens: Lens;
  strokes: Strokes;
  onTile: (tile: Point) => void;
}

/** Covers the screen, and makes a stroke of each press. */
export function Easel({ lens, strokes, onTile }: NodeProps) {
  function begin(event: Press) {
    if (!claims(event)) return;
    (event.target as Konva.Shape).setPointerCapture(event.pointerId);
    if (strokes.current?.isLoose) strokes.extend(tileUnder(event, lens));
    else strokes.begin(tileUnder(event, lens));
    onTile(tileUnder(event, lens));
  }
  function extend(event: Press) {
    if (!strokes.current?.isLoose && !(event.target as Konva.Shape).hasPointerCapture(event.pointerId)) return;
    strokes.extend(tileUnder(event, lens), event.evt.shiftKey);
    onTile(tileUnder(event, lens));
  }
  return (
    <Rect
      x={lens.x}
      y={lens.y}
      width={lens.width}
      height={lens.height}
      onPointerDown={begin}
      onPointerMove={extend}
      onPointerUp={({ evt }) => evt.button === 0 && strokes.end()}
      onPointerCancel={strokes.cancel}
    />
  );
}

/** An unseen handle on each piece. The canvas shows the piece itself, on the tile where it would land. */
export function Handles({ lens, strokes, onTile, pieces }: NodeProps & { pieces: readonly Piece[] }) {
  const { scale } = lens;
  return pieces
    .filter((piece) => isInSight(piece, lens))
    .map((piece) => {
      const home = { x: piece.x * scale, y: piece.y * scale };
      const corner = tileOf(piece);
      const placeOf = (node: Konva.Node) => ({ x: Math.round(node.x() / scale), y: Math.round(node.y() / scale) });
      return (
        <Rect
          key={`${piece.x} ${piece.y}`}
          {...home}
          width={piece.width * scale}
          height={piece.height * scale}
          draggable
          onPointerDown={(event) => claims(event) && onTile(corner)}
          onDragStart={() => strokes.begin(corner, piece)}
          onDragMove={({ target }) => {
            strokes.extend(placeOf(target));
            onTile(placeOf(target));
          }}
          onDragEnd={({ target }) => {
            target.position(home);
            strokes.end();
          }}
        />
      );
    });
}
