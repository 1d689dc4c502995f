import type { FloorData } from '../floor/floor-data';
import { leadsToStairs } from '../floor/proof/check-walkthrough';
import { provePlan } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { hasFixedBoard, type PuzzleDefinition } from '../puzzles/definition';
import { sameBytes, type OutputFile } from './archive';
import { areaMapsOf } from './area-maps';
import type { BundleReader } from './bundle-reader';
import { check, ensure, lackOfBoard, type CheckedFiles } from './checks';
import { formatVersionFor, PLAIN_FORMAT_VERSION } from './format-version';
import type { FloorFormat } from './formats/format';
import { filesInFormat } from './formats/format-files';
import { formatsAmong } from './formats/formats';
import type { Sheet } from './formats/map-sheet';
import { MANIFEST_PATH, PUZZLES_PATH, type FloorListing } from './manifest';
import { FloorRules } from './map-rules';
import { parseJson } from './schema-check';
import { UNPROVED } from './survey';
import { Tilesets, type TilePlan } from './tilesets';

export interface CheckedFloor extends CheckedFiles {
  listing: FloorListing;
  isSound: boolean;
  /** The place of its level in the `TilePlan`. Absent if its maps cannot be written again. */
  index?: number;
  /** It needs a tile that no floor before it with the same checker did. */
  bringsTiles?: boolean;
}

function checkProof(path: string, floor: FloorData, puzzles: PuzzleDefinition[]): void {
  const [told, plan] = [floor.proof, readFloor(floor)];
  const { proof: found, unreachableRooms, assumedKeys, playfield } = provePlan(plan, puzzles);
  ensure(told.verdict === found.verdict, path, `says that it is ${told.verdict}, but it is ${found.verdict}`);
  ensure(told.needsSearch === found.needsSearch, path, 'is wrong about whether a search is needed');
  ensure(String(told.unreachableRooms) === String(unreachableRooms), path, 'is wrong about the rooms out of reach');
  const assumesAlike = JSON.stringify(told.assumedKeys) === JSON.stringify(assumedKeys);
  ensure(assumesAlike, path, 'is wrong about the keys that its way to lose assumes');
  // There may be many good walkthroughs, so this one is played rather than compared.
  const fits =
    found.legs().length === 0 ? told.steps.length === 0 : leadsToStairs(told.steps, plan, puzzles, playfield);
  ensure(fits, path, 'has a walkthrough that does not fit the floor');
}

function checkFormat(
  { path, bytes }: OutputFile,
  { level, seed, verdict }: FloorListing,
  format: FloorFormat,
  area?: string,
): void {
  const told = format.readProperties?.(path, bytes);
  const spelt = format.spell?.(seed) ?? seed;
  const fits = !told || (told.get('level') === level && told.get('seed') === spelt && told.get('verdict') === verdict);
  ensure(fits, path, `is not the map of the ${verdict} floor of level ${level} and seed "${seed}"`);
  if (area === undefined) return;
  ensure(told?.get('area') === (format.spell?.(area) ?? area), path, `is not the map of the area "${area}"`);
}

/**
 * For what only saves the reading of a map, which then finds any fault. A floor that was edited by hand may be sound,
 * and yet have what no writer expects, such as an empty list of areas.
 */
function orUndefined<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/**
 * Checks floors in two passes, as `FloorMaker` made them: first each floor's JSON, then its other files. Reading a map
 * takes several times as long as writing it, so a map that is byte for byte what a sound floor gives is not read. Several
 * checkers can share the floors in any way.
 */
export class FloorChecker {
  private puzzles: PuzzleDefinition[] | undefined;
  private plan: TilePlan | undefined;
  private tilesets: Tilesets | undefined;

  constructor(private readonly bundle: BundleReader) {}

  /** Begins the first pass. Without a plan, every map is read. */
  begin(plan: TilePlan | undefined): void {
    // Puzzles that cannot be read are a problem of their own, and would spoil every proof.
    check({ problems: [], visited: [] }, PUZZLES_PATH, () => (this.puzzles = this.bundle.puzzles()));
    this.plan = this.puzzles && plan;
    this.tilesets = this.plan && new Tilesets(this.plan);
  }

  /** The floors must come in the manifest's order, though some may be left out. */
  checkFloor(listing: FloorListing): CheckedFloor {
    const checked: CheckedFloor = { listing, isSound: false, problems: [], visited: [] };
    checked.isSound = check(checked, listing.path, () => {
      const floor = this.soundFloor(listing);
      checked.problems.push(...this.lackingBoards(floor));
      const index = this.plan?.levels.findIndex(({ spec }) => spec.level === floor.level) ?? -1;
      if (index >= 0)
        Object.assign(checked, { index, bringsTiles: orUndefined(() => this.tilesets!.admit(index, floor)) });
    });
    return checked;
  }

  /** Ends the first pass. */
  settleTiles(bringers: readonly CheckedFloor[]): void {
    if (!this.plan) return;
    this.tilesets = new Tilesets(this.plan);
    for (const { index, listing } of bringers) this.tilesets.admit(index!, this.bundle.floorAt(listing.path));
    this.tilesets.close();
  }

  /** Gives all that both passes found. */
  checkFormats({ listing, isSound, index, ...checked }: CheckedFloor): CheckedFiles {
    // Its hash shows that it is still what fitted the schema in the first pass.
    const floor = isSound ? (parseJson(listing.path, this.bundle.file(listing.path)) as FloorData) : undefined;
    const sheet = floor && index !== undefined ? this.tilesets!.sheetOf(index, floor) : undefined;
    let rules: FloorRules | undefined;
    for (const [name, format] of formatsAmong(this.bundle.manifest.settings.formats)) {
      const path = listing[format.field] ?? '';
      if (!path.endsWith(`.${name}`) && !(format.isOneMap && path.endsWith(`/${name}.world`))) {
        checked.problems.push(`${MANIFEST_PATH} lists no .${name} file for ${listing.path}.`);
        continue;
      }
      if (!format.readProperties) check(checked, path, () => this.bundle.file(path));
      else if (!sheet || !this.checkByWriting(checked, sheet, listing, name, format)) {
        rules ??= floor && new FloorRules(floor);
        check(checked, path, () => this.readMaps(checked, listing, name, format, rules));
      }
    }
    return checked;
  }

  private soundFloor({ path, level, seed, verdict }: FloorListing): FloorData {
    const floor = this.bundle.floorAt(path);
    ensure(floor.level === level && floor.seed === seed, path, `is not the floor of level ${level} and seed "${seed}"`);
    const { generatorVersions, settings, formatVersion } = this.bundle.manifest;
    const isKnown = formatVersionFor(floor) <= Math.max(formatVersion, PLAIN_FORMAT_VERSION);
    ensure(isKnown, path, `uses a rule that format ${formatVersion} lacks`);
    // A floor that was drawn or given has version 0.
    ensure(
      [0, generatorVersions.dungeon].includes(floor.generatorVersion),
      path,
      "names another generator than the manifest's",
    );
    if (this.puzzles) checkProof(path, floor, this.puzzles);
    ensure(floor.proof.verdict === verdict, path, `is ${floor.proof.verdict}, but the manifest says ${verdict}`);
    ensure(!UNPROVED.includes(verdict) || settings.force, path, `is ${verdict}`);
    return floor;
  }

  private *lackingBoards({ entities, seed }: FloorData): Generator<string> {
    for (const { id, conduitData } of this.puzzles ?? []) {
      if (!conduitData || hasFixedBoard({ conduitData }) || this.bundle.hasBoard(id, seed)) continue;
      if (entities.some(({ kind, type }) => kind === 'puzzle' && type === id)) yield lackOfBoard(id, seed);
    }
  }

  /** Whether a floor's files in one format have their hashes, and are just what writing them again gives. */
  private checkByWriting(
    checked: CheckedFiles,
    sheet: Sheet,
    listing: FloorListing,
    name: string,
    format: FloorFormat,
  ): boolean {
    const files = orUndefined(() => filesInFormat(sheet, listing.path.replace(/\.json$/, ''), name, format));
    if (!files || files[0]!.path !== listing[format.field]) return false;
    const isSame = files.every(({ path, bytes }) => orUndefined(() => sameBytes(bytes, this.bundle.file(path))));
    if (isSame) checked.visited.push(...files.map(({ path }) => path));
    return isSame;
  }

  /** @param rules Undefined if the floor itself is unsound. */
  private readMaps(
    checked: CheckedFiles,
    listing: FloorListing,
    name: string,
    format: FloorFormat,
    rules?: FloorRules,
  ): void {
    const { bundle } = this;
    const path = listing[format.field]!;
    const areas = path.endsWith('.world') ? (bundle.floorAt(listing.path).areas ?? []) : undefined;
    const maps = areas ? areaMapsOf(bundle, path, areas).map((map) => map.path) : [path];
    const files: OutputFile[] = areas ? [{ path, bytes: bundle.file(path) }] : [];
    const passed = maps.map((map, k) =>
      check(checked, map, () => {
        const file = { path: map, bytes: bundle.file(map) };
        files.push(file);
        checkFormat(file, listing, format, areas?.[k]!.name);
      }),
    );
    // A file that is unsound by itself has been reported, and would differ in everything.
    if (passed.every(Boolean)) rules?.ensureSameIn(files, name, format);
  }
}
