// How LDtk fits a tile to an entity.
import type { Area } from '../drawing/drawing';
import type { EntityDefinition } from './ldtk-model';

/** A part of the tileset's image and the box that it fills, both in pixels. */
export interface Fitting {
  part: Area;
  box: Area;
  isRepeated?: boolean;
}

type Size = Pick<Area, 'width' | 'height'>;

/** A start and a length for each of the two borders and for what lies between. */
const thirds = (start: number, length: number, before: number, after: number) =>
  [
    [start, before],
    [start + before, length - before - after],
    [start + length - after, after],
  ] as const;

function ninths({ x, y, width, height }: Area, [top = 0, right = 0, bottom = 0, left = 0]: number[]): Area[] {
  return thirds(y, height, top, bottom).flatMap((row) =>
    thirds(x, width, left, right).map((column) => ({ x: column[0], y: row[0], width: column[1], height: row[1] })),
  );
}

export function fitTile(part: Area, box: Area, pivot: [number, number], definition?: EntityDefinition): Fitting[] {
  const atPivot = (outer: Area, { width, height }: Size): Area => ({
    x: outer.x + pivot[0] * (outer.width - width),
    y: outer.y + pivot[1] * (outer.height - height),
    width,
    height,
  });
  const scaled = ({ width, height }: Size, scale: number): Size => ({ width: width * scale, height: height * scale });
  const stretches = [box.width / part.width, box.height / part.height];
  switch (definition?.tileRenderMode) {
    case 'Stretch':
      return [{ part, box }];
    case 'Repeat':
      return [{ part, box, isRepeated: true }];
    case 'Cover':
      return [{ part: atPivot(part, scaled(box, 1 / Math.max(...stretches))), box }];
    case 'FullSizeUncropped':
      return [{ part, box: atPivot(box, part) }];
    case 'FullSizeCropped': {
      const size = { width: Math.min(box.width, part.width), height: Math.min(box.height, part.height) };
      return [{ part: atPivot(part, size), box: atPivot(box, size) }];
    }
    case 'NineSlice': {
      const boxes = ninths(box, definition.nineSliceBorders);
      return ninths(part, definition.nineSliceBorders).map((one, k) => ({
        part: one,
        box: boxes[k]!,
        isRepeated: true,
      }));
    }
    default:
      return [{ part, box: atPivot(box, scaled(part, Math.min(...stretches))) }];
  }
}
