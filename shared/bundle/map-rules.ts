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
import { readBack } from './formats/read-back';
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

/** For each of the `PARTS`, its text. */
type Rules = string[];

const rulesOf = (plan: Sketch): Rules => Object.values(PARTS).map((partOf) => JSON.stringify(partOf(plan)));

/** The first file is the map, or the `.world` of the others. */
function rulesIn(files: readonly OutputFile[]): Rules | undefined {
  const { path, bytes } = files[0]!;
  const { map, sketch } = readMap(() =>
    files.length === 1
      ? readBack(path, bytes)
      : readDrawing(path, sourceAmong(files.map((file) => decodeFile(file.path, file.bytes)))),
  );
  const plan = map?.plan ?? sketch;
  return plan && rulesOf(plan);
}

const differingParts = (found: Rules | undefined, due: Rules): string[] =>
  Object.keys(PARTS).filter((_, part) => !found || found[part] !== due[part]);

/**
 * Reading a map tidies it, as by moving a key out of a door, so a map is compared with one that is written afresh, and
 * not only with the floor itself. Formats seldom differ in that, so what one has given is tried on the next first.
 */
export class FloorRules {
  private readonly accepted: Rules[];

  constructor(readonly floor: FloorData) {
    this.accepted = [rulesOf(floor)];
  }

  /** Throws an `InputError` that names what differs. */
  ensureSameIn(files: readonly OutputFile[], name: string, format: FloorFormat): void {
    const found = rulesIn(files);
    if (this.accepted.some((rules) => differingParts(found, rules).length === 0)) return;
    const sheet = new MapSheet(this.floor, new Atlas(looksFrom()), TILESET_PATH);
    const due = rulesIn(filesInFormat(sheet, 'fresh', name, format));
    if (!due) return;
    this.accepted.push(due);
    const differing = differingParts(found, due);
    if (differing.length > 0) {
      throw new InputError(`${files[0]!.path} differs from its floor's JSON in its ${listed(differing, 'and')}.`);
    }
  }
}
