// Makes one drawing of a world's areas, so that one legend reads them all.
import { quoted } from '../../documents/wording';
import { areaAt, inArea, onPlane } from '../../floor/areas';
import { compact } from '../../floor/read-floor';
import { moved } from '../drawing/cover';
import type { AreaDrawing, Drawing, DrawnArea, DrawnObject, Patch } from '../drawing/drawing';
import type { MapProblem } from '../drawing/problems';
import { arrange } from './arrange';

/** The part of a patch that lies in its area, on the plane. Its marks follow `marksBefore` others. */
function patchOnPlane(patch: Patch, area: DrawnArea, marksBefore: number): Patch {
  const [left, top] = [Math.max(0, patch.x), Math.max(0, patch.y)];
  const width = Math.max(0, Math.min(area.width, patch.x + patch.width) - left);
  const height = Math.max(0, Math.min(area.height, patch.y + patch.height) - top);
  const cells = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const first = (top + y - patch.y) * patch.width + left - patch.x;
    for (let x = 0; x < width; x++) {
      const cell = patch.cells[first + x]!;
      if (cell) cells[y * width + x] = cell + marksBefore;
    }
  }
  return { x: area.x + left, y: area.y + top, width, height, cells, offset: patch.offset, area };
}

const objectOnPlane = (object: DrawnObject, area: DrawnArea): DrawnObject => ({
  ...object,
  shape: moved(object.shape, area),
  collision: object.collision?.map((shape) => moved(shape, area)),
  area,
});

/** Maps of different tile sizes cannot be lined up. */
const layerOf = ({ depth = 0, drawing }: AreaDrawing): string => JSON.stringify([depth, drawing.tileSize]);

function notesOn(file: string, given: AreaDrawing[], overlaps: [number, number][]): MapProblem[] {
  const nameOf = (index: number) => quoted(given[index]!.name);
  const messages = overlaps.map(
    ([own, other]) => `The area ${nameOf(own)} lies over ${nameOf(other)}, so only links lead to it or from it.`,
  );
  const sizes = new Set(given.flatMap(({ at, drawing }) => (at ? JSON.stringify(drawing.tileSize) : [])));
  if (sizes.size > 1)
    messages.push('Its maps have tiles of different sizes. Only those of one size join at their edges.');
  return messages.map((message) => ({ file, severity: 'warning', message }));
}

/** `file` is the one that lists the areas, or that leads to the others. */
export function joinAreas(file: string, given: AreaDrawing[]): Drawing {
  const { width, height, corners, overlaps } = arrange(
    given.map((one) => ({ ...one.drawing, at: one.unnamedAt ?? one.at, layer: layerOf(one) })),
  );
  const areas = given.map(({ name, depth, at, unnamedAt, drawing }, k) =>
    compact<DrawnArea>({
      name,
      ...corners[k]!,
      width: drawing.width,
      height: drawing.height,
      depth: depth || undefined,
      worldX: at?.x || undefined,
      worldY: at?.y || undefined,
      file: drawing.file,
      levelIndex: drawing.levelIndex,
      tileSize: drawing.tileSize,
      origin: drawing.origin,
      unnamedAt,
    }),
  );
  const drawings = given.map(({ drawing }) => drawing);
  let marksBefore = 0;
  const patches = drawings.flatMap(({ patches: own, marks }, k) => {
    const placed = own.map((patch) => patchOnPlane(patch, areas[k]!, marksBefore));
    marksBefore += marks.length;
    return placed;
  });
  return {
    format: drawings.find(({ format }) => format !== 'text')?.format ?? 'text',
    file,
    width,
    height,
    areas,
    parts: drawings.flatMap(({ parts }, k) => parts.map((part) => ({ ...part, ...onPlane(areas[k]!, part) }))),
    marks: drawings.flatMap(({ marks }) => marks),
    patches,
    objects: drawings.flatMap(({ objects }, k) => objects.map((object) => objectOnPlane(object, areas[k]!))),
    // The earlier area's count.
    fields: new Map(drawings.toReversed().flatMap(({ fields }) => [...fields])),
    notes: [...drawings.flatMap(({ notes }) => notes), ...notesOn(file, given, overlaps)],
    placeOf(tile) {
      const area = areaAt({ areas }, tile);
      if (!area) return { file };
      return drawings[areas.indexOf(area)]!.placeOf?.(inArea(area, tile)) ?? { file: area.file };
    },
  };
}
