// A map in a file belongs to the editor that drew it, so a repair only says what to do there.
import { distinct } from '../../documents/distinct';
import { quoted } from '../../documents/wording';
import { areaAt, inArea } from '../../floor/areas';
import type { Point } from '../../floor/floor-data';
import type { FloorEdit } from '../../floor/repair/edits';
import type { Drawing } from '../../maps/drawing/drawing';
import { applyLegend } from '../../maps/legend/apply-legend';
import { marksAt } from '../../maps/legend/marks-at';
import { sourceAmong } from '../../maps/readers/map-files';
import { drawMap, type MapSettings } from '../../maps/world/draw-map';
import type { RepairRequest } from './level-repair';

const fileAt = (drawing: Drawing, tile: Point): string => (areaAt(drawing, tile) ?? drawing).file;

/** The tile's top left corner, as its own editor counts. */
function pixelsOf(drawing: Drawing, tile: Point): string | undefined {
  const area = areaAt(drawing, tile);
  const { tileSize, origin = { x: 0, y: 0 } } = area ?? drawing;
  const { x, y } = area ? inArea(area, tile) : tile;
  return tileSize && `${(origin.x + x) * tileSize.width},${(origin.y + y) * tileSize.height}`;
}

function objectToMove(drawing: Drawing, edit: FloorEdit): string | undefined {
  if (edit.kind !== 'move-thing') return undefined;
  // The smallest is the thing, and not a room or a zone that it lies in.
  const spanOf = (points: Point[]) => Math.max(...points.map(({ x }) => x)) - Math.min(...points.map(({ x }) => x));
  const [object] = marksAt(drawing, edit.at)
    .flatMap((mark) => mark.object ?? [])
    .sort((a, b) => spanOf(a.shape.points) - spanOf(b.shape.points));
  const pixels = pixelsOf(drawing, edit.to);
  if (!object || !pixels) return undefined;
  const name = [object.labels[0] && quoted(object.labels[0].name), drawing.format === 'tiled' && `(ID ${object.id})`];
  return `The object ${name.filter(Boolean).join(' ')} goes on the tile that begins at pixel ${pixels}.`;
}

/** Such as `Make this change in keep.tmx. The object "Key" (ID 7) goes on the tile that begins at pixel 96,32.` */
export function whereToEdit({ files, templatePath }: RepairRequest, map: MapSettings): (edits: FloorEdit[]) => string {
  const { drawing } = applyLegend(drawMap(templatePath, map, sourceAmong(files)), map);
  return (edits) => {
    const paths = distinct(edits.map(({ at }) => fileAt(drawing, at)));
    return [
      `Make this change in ${paths.join(' and ')}.`,
      ...edits.flatMap((edit) => objectToMove(drawing, edit) ?? []),
    ].join(' ');
  };
}
