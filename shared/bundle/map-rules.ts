// Whether a floor's map file plays as its JSON does.
import { decodeFile } from '../documents/encoding';
import { listed } from '../documents/wording';
import type { FloorData, Point } from '../floor/floor-data';
import { DOOR_FIELDS } from '../floor/mechanics/doors';
import { valuesIn } from '../floor/mechanics/fields';
import { THING_FIELDS } from '../floor/mechanics/things';
import { LINK_FIELDS } from '../floor/mechanics/ways';
import { tilesOfDoor } from '../floor/rules/lookup';
import { guardedTerrainAt } from '../floor/terrain';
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

const inAnyOrder = <One>(list: readonly One[] | undefined, gistOf: (one: One) => unknown): string[] =>
  (list ?? []).map((one) => JSON.stringify(gistOf(one))).sort();

const tileOf = (point: Point | undefined) => [point?.x, point?.y];

const guardedTiles = (plan: Sketch) =>
  plan.tiles.map((row, y) => Array.from(row, (_, x) => guardedTerrainAt(plan, { x, y })));

/** All that decides how a floor plays, by the words for it. */
const PARTS: Record<string, (plan: Sketch) => unknown> = {
  walls: ({ tiles, blockedSteps, diagonal }) => [
    tiles,
    inAnyOrder(blockedSteps, (step) => [tileOf(step), step.heading]),
    diagonal,
  ],
  terrain: (plan) => plan.terrainRules && [plan.terrainRules, guardedTiles(plan)],
  doors: ({ doors }) => inAnyOrder(doors, (door) => [tilesOfDoor(door), valuesIn(DOOR_FIELDS, door)]),
  things: ({ entities, switches }) => [
    inAnyOrder(entities, (thing) => [tileOf(thing), thing.kind, thing.type, valuesIn(THING_FIELDS, thing)]),
    switches,
  ],
  links: ({ links }) => inAnyOrder(links, (link) => [tileOf(link.from), tileOf(link.to), valuesIn(LINK_FIELDS, link)]),
  start: ({ start, carriedIn, mayCarryIn }) => [tileOf(start), carriedIn, mayCarryIn],
  stairs: ({ stairsDown, otherStairs = [], goal }) => [inAnyOrder([stairsDown, ...otherStairs], tileOf), goal],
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
