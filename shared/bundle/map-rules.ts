// Whether a floor's map file plays as its JSON does.
import { decodeFile } from '../documents/encoding';
import { listed } from '../documents/wording';
import type { FloorData } from '../floor/floor-data';
import { InputError } from '../input-error';
import type { Sketch } from '../maps/legend/apply-legend';
import { readMap } from '../maps/read-map';
import { sourceAmong } from '../maps/readers/map-files';
import { readDrawing } from '../maps/world/draw-map';
import { Atlas } from '../picture/floor/atlas';
import { looksFrom } from '../picture/floor/looks';
import type { OutputFile } from './archive';
import { filesInFormat } from './formats/format-files';
import type { FloorFormat } from './formats/format';
import { MapSheet } from './formats/map-sheet';
import { TILESET_PATH } from './manifest';

const inAnyOrder = (list: readonly object[] = []): string[] =>
  list.map((one) => JSON.stringify({ ...one, id: undefined })).sort();

/** All that decides how a floor plays, by the words for it. */
const PARTS: Record<string, (plan: Sketch) => unknown> = {
  walls: ({ tiles, blockedSteps, diagonal }) => [tiles, inAnyOrder(blockedSteps), diagonal],
  terrain: ({ terrainRules, terrain, terrainTypes }) =>
    terrainRules && [terrainRules, terrain?.map((row) => Array.from(row, (glyph) => terrainTypes?.[glyph]))],
  doors: ({ doors }) => inAnyOrder(doors),
  things: ({ entities, switches }) => [inAnyOrder(entities), switches],
  links: ({ links }) => inAnyOrder(links),
  start: ({ start, carriedIn, mayCarryIn }) => [start, carriedIn, mayCarryIn],
  stairs: ({ stairsDown, otherStairs, goal }) => [stairsDown, inAnyOrder(otherStairs), goal],
};

/** The first file is the map, or the `.world` of the others. */
function planIn(files: readonly OutputFile[]): Sketch | undefined {
  const source = sourceAmong(files.map(({ path, bytes }) => decodeFile(path, bytes)));
  const { map, sketch } = readMap(() => readDrawing(files[0]!.path, source));
  return map?.plan ?? sketch;
}

/**
 * Throws an `InputError` that names what differs. Reading a map tidies it, as by moving a key out of a door, so it is
 * compared with a map that is written afresh, and not with the floor itself.
 */
export function ensureSameRules(
  files: readonly OutputFile[],
  floor: FloorData,
  name: string,
  format: FloorFormat,
): void {
  const sheet = new MapSheet(floor, new Atlas(looksFrom()), TILESET_PATH);
  const [found, due] = [planIn(files), planIn(filesInFormat(sheet, 'fresh', name, format))];
  if (!due) return;
  const differing = Object.entries(PARTS).flatMap(([words, partOf]) =>
    found && JSON.stringify(partOf(found)) === JSON.stringify(partOf(due)) ? [] : words,
  );
  if (differing.length > 0) {
    throw new InputError(`${files[0]!.path} differs from its floor's JSON in its ${listed(differing, 'and')}.`);
  }
}
