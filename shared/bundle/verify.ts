import { checkBoard } from '../conduit/checks/check-board';
import { decodeFile } from '../documents/encoding';
import { parseDocument } from '../documents/parse/parse-document';
import { Report } from '../documents/report';
import { counted } from '../documents/wording';
import type { FloorData } from '../floor/floor-data';
import { leadsToStairs } from '../floor/proof/check-walkthrough';
import { provePlan } from '../floor/prove-floor';
import { readFloor } from '../floor/read-floor';
import { InputError } from '../input-error';
import { hasFixedBoard, type PuzzleDefinition } from '../puzzles/definition';
import type { Archive, OutputFile } from './archive';
import { areaMapsOf } from './area-maps';
import { BundleReader } from './bundle-reader';
import { formatVersionFor, PLAIN_FORMAT_VERSION } from './format-version';
import type { FloorFormat } from './formats/format';
import { formatsAmong } from './formats/formats';
import {
  MANIFEST_PATH,
  PUZZLES_PATH,
  RUNTIME_PATH,
  TILESET_PATH,
  type BoardListing,
  type FloorListing,
  type Manifest,
} from './manifest';
import { FloorRules } from './map-rules';
import { runtimeHeading } from './runtime-script';
import { parseJson } from './schema-check';
import { UNPROVED } from './survey';

export interface Verification {
  manifest: Manifest;
  /** A sentence each. Empty for a sound bundle. */
  problems: string[];
}

/** What came of checking some of a bundle's floors. It is plain data, so another thread can find it. */
export interface FloorFindings {
  problems: string[];
  /** The files whose hashes were checked. */
  visited: string[];
}

type Hash = (bytes: Uint8Array) => string;

function ensure(holds: boolean, path: string, fault: string): void {
  if (!holds) throw new InputError(`${path} ${fault}.`);
}

function checkProof(path: string, floor: FloorData, puzzles: PuzzleDefinition[]): void {
  const [told, plan] = [floor.proof, readFloor(floor)];
  const { proof: found, unreachableRooms, assumedKeys } = provePlan(plan, puzzles);
  ensure(told.verdict === found.verdict, path, `says that it is ${told.verdict}, but it is ${found.verdict}`);
  ensure(told.needsSearch === found.needsSearch, path, 'is wrong about whether a search is needed');
  ensure(String(told.unreachableRooms) === String(unreachableRooms), path, 'is wrong about the rooms out of reach');
  const assumesAlike = JSON.stringify(told.assumedKeys) === JSON.stringify(assumedKeys);
  ensure(assumesAlike, path, 'is wrong about the keys that its way to lose assumes');
  // There may be many good walkthroughs, so this one is played rather than compared.
  const fits = found.legs().length === 0 ? told.steps.length === 0 : leadsToStairs(told.steps, plan, puzzles);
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

function checkCounts({ settings: { levels, seeds, where, daily }, floors, boards }: Manifest): void {
  const ensureCount = (listed: string[], asked: number, noun: string) => {
    const { size } = new Set(listed);
    ensure(size === asked, MANIFEST_PATH, `lists ${counted(size, noun)}, but its settings ask for ${asked}`);
  };
  const dates = boards.filter(({ puzzle }) => puzzle === undefined).map(({ id }) => id);
  ensureCount(dates, daily?.days ?? 0, 'daily board');
  if (seeds === 'pinned' || where !== undefined) return;
  const names = floors.map(({ level, seed }) => `${level}:${seed}`);
  ensureCount(names, levels.length * (seeds.to - seeds.from + 1), 'floor');
}

class Verifier {
  readonly problems = new Set<string>();
  /** Files whose hash a deeper check has covered. */
  readonly visited = new Set<string>();
  private readonly unsound = new Set<string>();
  private readonly boardUses: Set<string>;
  private puzzles: PuzzleDefinition[] | undefined;

  constructor(private readonly bundle: BundleReader) {
    this.boardUses = new Set(bundle.manifest.boards.map(({ puzzle, seed }) => JSON.stringify([puzzle, seed])));
  }

  run(present: readonly string[], findings?: readonly FloorFindings[]): void {
    const { settings, files, floors, boards } = this.bundle.manifest;
    for (const path of [settings.template, TILESET_PATH]) this.check(path, () => this.bundle.file(path));
    this.readPuzzles();
    if (settings.runtime) this.check(RUNTIME_PATH, () => this.checkRuntime());
    if (!findings) this.checkFloors(floors);
    for (const { problems, visited } of findings ?? []) {
      for (const problem of problems) this.problems.add(problem);
      for (const path of visited) this.visited.add(path);
    }
    for (const board of boards) this.check(board.path, () => this.checkBoard(board));
    for (const puzzle of this.puzzles ?? []) {
      if (hasFixedBoard(puzzle)) this.expectBoard(puzzle.id);
    }
    for (const { path } of files) if (!this.visited.has(path)) this.check(path, () => this.checkOther(path));

    this.check(MANIFEST_PATH, () => checkCounts(this.bundle.manifest));
    const listed = new Set([MANIFEST_PATH, ...files.map(({ path }) => path)]);
    for (const path of present) if (!listed.has(path)) this.problems.add(`${path} is not among the manifest's files.`);
  }

  readPuzzles(): void {
    this.check(PUZZLES_PATH, () => (this.puzzles = this.bundle.puzzles()));
  }

  checkFloors(floors: readonly FloorListing[]): void {
    const { settings } = this.bundle.manifest;
    for (const floor of floors) {
      let rules: FloorRules | undefined;
      this.check(floor.path, () => (rules = new FloorRules(this.checkFloor(floor))));
      for (const [name, format] of formatsAmong(settings.formats)) {
        const path = floor[format.field];
        if (path?.endsWith(`.${name}`) || (format.isOneMap && path?.endsWith(`/${name}.world`)))
          this.check(path!, () => this.checkFiles(path!, floor, name, format, rules));
        else this.problems.add(`${MANIFEST_PATH} lists no .${name} file for ${floor.path}.`);
      }
    }
  }

  private check(path: string, run: () => unknown): void {
    this.visited.add(path);
    try {
      run();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unsound.add(path);
      this.problems.add(error.message.startsWith(path) ? error.message : `${path}: ${error.message}`);
    }
  }

  private checkFloor({ path, level, seed, verdict }: FloorListing): FloorData {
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
    // Puzzles that cannot be read are a problem of their own, and would spoil every proof.
    if (this.puzzles) checkProof(path, floor, this.puzzles);
    ensure(floor.proof.verdict === verdict, path, `is ${floor.proof.verdict}, but the manifest says ${verdict}`);
    ensure(!UNPROVED.includes(verdict) || settings.force, path, `is ${verdict}`);
    for (const { id, conduitData } of this.puzzles ?? []) {
      if (!conduitData || hasFixedBoard({ conduitData })) continue;
      if (floor.entities.some(({ kind, type }) => kind === 'puzzle' && type === id)) this.expectBoard(id, seed);
    }
    return floor;
  }

  /**
   * @param path A floor's one file in that format, or the `.world` of its maps.
   * @param rules Undefined if the floor itself is unsound.
   */
  private checkFiles(path: string, listing: FloorListing, name: string, format: FloorFormat, rules?: FloorRules): void {
    const { bundle, unsound } = this;
    const areas = path.endsWith('.world') ? (bundle.floorAt(listing.path).areas ?? []) : undefined;
    const maps = areas ? areaMapsOf(bundle, path, areas).map((map) => map.path) : [path];
    const files: OutputFile[] = areas ? [{ path, bytes: bundle.file(path) }] : [];
    maps.forEach((map, k) =>
      this.check(map, () => {
        const file = { path: map, bytes: bundle.file(map) };
        files.push(file);
        checkFormat(file, listing, format, areas?.[k]!.name);
      }),
    );
    // A file that is unsound by itself has been reported, and would differ in everything.
    if (format.readProperties && !maps.some((one) => unsound.has(one))) rules?.ensureSameIn(files, name, format);
  }

  private expectBoard(puzzle: string, seed?: string): void {
    if (this.boardUses.has(JSON.stringify([puzzle, seed]))) return;
    this.problems.add(`The puzzle "${puzzle}" has no board${seed === undefined ? '' : ` for seed "${seed}"`}.`);
  }

  /** The validator's own check of a board, which includes that it has exactly one solution. */
  private checkBoard({ path, id }: BoardListing): void {
    ensure(this.bundle.boardAt(path).puzzleId === id, path, `is not the board "${id}"`);
    const file = decodeFile(path, this.bundle.file(path));
    const [{ root, diagnostics }, report] = [parseDocument(file), new Report(file)];
    if (root) checkBoard(root, report);
    const [error] = root ? report.errors : diagnostics;
    if (error) throw new InputError(error.message);
  }

  /** It is never run, since a bundle may come from anyone. */
  private checkRuntime(): void {
    const heading = runtimeHeading(this.bundle.manifest);
    const found = new TextDecoder().decode(this.bundle.file(RUNTIME_PATH).subarray(0, heading.length));
    ensure(found === heading, RUNTIME_PATH, "is not the script of the manifest's levels and generators");
  }

  private checkOther(path: string): void {
    const bytes = this.bundle.file(path);
    ensure(path !== RUNTIME_PATH, path, "is not asked for by the manifest's settings");
    if (path.startsWith('schemas/')) parseJson(path, bytes);
    ensure(!/^(dungeons|conduit)\/.*\.json$/.test(path), path, "is not among the manifest's floors or boards");
  }
}

/** Checks the manifest's floors from `first` up to but not including `end`. */
export function verifyFloors(archive: Archive, hash: Hash | undefined, first: number, end: number): FloorFindings {
  const bundle = new BundleReader(archive, hash);
  const verifier = new Verifier(bundle);
  verifier.readPuzzles();
  verifier.checkFloors(bundle.manifest.floors.slice(first, end));
  return { problems: [...verifier.problems], visited: [...verifier.visited] };
}

/**
 * Throws an `InputError` when the archive is no bundle, or one of a newer format.
 * @param findings From `verifyFloors`, in order, if all the floors have been checked already.
 */
export function verifyArchive(archive: Archive, hash?: Hash, findings?: readonly FloorFindings[]): Verification {
  const bundle = new BundleReader(archive, hash);
  const verifier = new Verifier(bundle);
  verifier.run(archive.paths, findings);
  return { manifest: bundle.manifest, problems: [...verifier.problems] };
}
