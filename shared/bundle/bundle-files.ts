import manifestSchema from '../../config/schemas/bundle-manifest.schema.json';
import boardSchema from '../../config/schemas/conduit-board.schema.json';
import floorSchema from '../../config/schemas/floor.schema.json';
import templateSchema from '../../config/schemas/level-templates.schema.json';
import pinsSchema from '../../config/schemas/portcullis.schema.json';
import puzzlesSchema from '../../config/schemas/puzzles.schema.json';
import mapSchema from '../../config/schemas/tiled-map.schema.json';
import { addDays } from '../conduit/dates';
import { CONDUIT_GENERATOR_VERSION } from '../conduit/descriptor';
import { encodeFile } from '../documents/encoding';
import { DUNGEON_GENERATOR_VERSION } from '../dungeon/generate';
import type { FloorData } from '../floor/floor-data';
import type { ExportProgress } from '../host/host';
import type { Compressor } from '../picture/raster/png';
import { boardIdFor, hasFixedBoard } from '../puzzles/definition';
import { canonicalPuzzles } from '../puzzles/file/canonical';
import { jsonFile, textFile, type OutputFile } from './archive';
import { BoardShelf, designedBoardPath } from './board-shelf';
import type { FloorFiles, FloorOrder, KeptFloor, SurveyedFloor } from './floor-files';
import { PLAIN_FORMAT_VERSION } from './format-version';
import { BUNDLE_FORMAT, formatManifest, MANIFEST_PATH, PUZZLES_PATH, RUNTIME_PATH, type Manifest } from './manifest';
import { sourcePath, type BundlePlan } from './plan';
import { runtimeScript } from './runtime-script';
import { judgeFloors, type ProvedFloor } from './survey';
import { Tilesets } from './tilesets';
import { namesOf } from '../templates/level-name';

const SCHEMAS = {
  'bundle-manifest': manifestSchema,
  'conduit-board': boardSchema,
  floor: floorSchema,
  'level-templates': templateSchema,
  portcullis: pinsSchema,
  puzzles: puzzlesSchema,
  'tiled-map': mapSchema,
};

/** So much of the floors' JSON waits for the second pass. Beyond that, memory matters more than making a floor twice. */
const MOST_KEPT_CHARACTERS = 16_000_000;

/** The editor only warns of an unknown key and the export keeps it, so a bundle's schemas must let it pass. */
const allowUnknownKeys = (key: string, value: unknown) =>
  key === 'additionalProperties' && value === false ? undefined : value;

export interface BundleTools {
  /** SHA-256 in hexadecimal. Passed in, since the platform's own is many times as fast as a portable one. */
  hash(bytes: Uint8Array): string;
  compressor?: Compressor;
  onProgress: (progress: ExportProgress) => void;
  write(file: OutputFile): void;
  /** The built code of `shared/runtime/`. */
  runtimeCode: string;
}

function* projectFiles({ sources, mapFiles, puzzleFile, puzzles }: BundlePlan): Generator<OutputFile> {
  for (const file of sources) yield { path: sourcePath(file.path), bytes: encodeFile(file) };
  for (const file of mapFiles) yield { path: file.path, bytes: encodeFile(file) };
  for (const [name, schema] of Object.entries(SCHEMAS)) {
    yield textFile(`schemas/${name}.schema.json`, `${JSON.stringify(schema, allowUnknownKeys, 2)}\n`);
  }
  const boardPaths = new Map<string, string>();
  for (const { conduitData, conduitBoard } of puzzles) {
    if (conduitBoard) boardPaths.set(conduitData!.board!, designedBoardPath(conduitBoard));
  }
  yield puzzleFile
    ? textFile(PUZZLES_PATH, canonicalPuzzles(puzzleFile, boardPaths))
    : jsonFile(PUZZLES_PATH, { puzzles: [] });
}

function* fixedBoards(plan: BundlePlan, boards: BoardShelf, tools: BundleTools): Generator<OutputFile> {
  const { daily } = plan.settings;
  for (let day = 0; daily && day < daily.days; day++) {
    tools.onProgress({ stage: 'Writing daily boards', done: day, total: daily.days });
    yield* boards.add({ id: addDays(daily.from, day)! }, {});
  }
  for (const { id, conduitData, conduitBoard } of plan.puzzles) {
    if (conduitBoard) yield* boards.addDesigned(id, conduitBoard);
    else if (conduitData?.puzzleId !== undefined)
      yield* boards.add({ id: conduitData.puzzleId, puzzle: id }, conduitData);
  }
}

function* seededBoards(
  plan: BundlePlan,
  boards: BoardShelf,
  { listing: { seed }, puzzles }: FloorFiles,
): Generator<OutputFile> {
  for (const puzzle of plan.puzzles) {
    const { id, conduitData } = puzzle;
    if (!conduitData || hasFixedBoard(puzzle)) continue;
    if (!puzzles.includes(id)) continue;
    yield* boards.add({ id: boardIdFor(puzzle, seed), puzzle: id, seed }, conduitData);
  }
}

/**
 * Writes a bundle file by file: `begin`, `note` for each floor in the plan's order, `settle`, `add` for each of its
 * `orders`, and `finish`. So every floor is proved before the first is written, and the tilesets, whose sizes each map
 * states, are whole by then.
 */
export class BundleWriter {
  /** What did not stop the export, but should be known. Set by `settle`. */
  warnings: string[] = [];
  readonly orders: (FloorOrder & ProvedFloor)[] = [];
  private surveyedCharacters = 0;
  private readonly tilesets: Tilesets;
  private readonly tileBringers: KeptFloor[] = [];
  private readonly boards = new BoardShelf();
  private readonly manifest: Manifest;

  constructor(
    private readonly plan: BundlePlan,
    private readonly tools: BundleTools,
  ) {
    this.tilesets = new Tilesets(plan);
    const carriedKeys = plan.levels[0]?.spec.keys?.filter(({ carried }) => carried).map(({ tag }) => tag) ?? [];
    this.manifest = {
      format: BUNDLE_FORMAT,
      formatVersion: PLAIN_FORMAT_VERSION,
      generatorVersions: { dungeon: DUNGEON_GENERATOR_VERSION, conduit: CONDUIT_GENERATOR_VERSION },
      settings: plan.settings,
      ...(carriedKeys.length > 0 && { carriedKeys }),
      ...namesOf(plan.levels.map(({ spec, name }) => ({ level: spec.level, name }))),
      floors: [],
      boards: this.boards.listings,
      files: [],
    };
  }

  begin(): void {
    const { plan, tools } = this;
    this.write(projectFiles(plan));
    if (plan.settings.runtime)
      this.write([textFile(RUNTIME_PATH, runtimeScript(plan, this.manifest, tools.runtimeCode))]);
    this.write(fixedBoards(plan, this.boards, tools));
  }

  note({ index, seed, verdict, unmet, json, bringsTiles }: SurveyedFloor): void {
    this.tools.onProgress({ stage: 'Proving floors', done: this.orders.length, total: this.plan.floorCount });
    if (bringsTiles && this.tilesets.admit(index, JSON.parse(json) as FloorData)) {
      this.tileBringers.push({ index, seed, json });
    }
    this.surveyedCharacters += json.length;
    const isKept = this.surveyedCharacters <= MOST_KEPT_CHARACTERS;
    this.orders.push({ index, seed, verdict, unmet, json: isKept ? json : undefined });
  }

  /** Gives the floors that added to the tilesets. Throws an `ExportRefusal` if the floors may not be exported. */
  settle(): KeptFloor[] {
    this.warnings = judgeFloors(this.plan, this.orders);
    this.write(this.tilesets.files(this.tools.compressor));
    return this.tileBringers;
  }

  add(floor: FloorFiles): void {
    const { plan, manifest } = this;
    this.tools.onProgress({ stage: 'Writing floors', done: manifest.floors.length, total: plan.floorCount });
    this.write(floor.files);
    this.write(seededBoards(plan, this.boards, floor));
    manifest.formatVersion = Math.max(manifest.formatVersion, floor.formatVersion);
    manifest.floors.push(floor.listing);
  }

  finish(): Manifest {
    const { manifest } = this;
    manifest.files.sort((a, b) => (a.path < b.path ? -1 : 1));
    this.tools.write(textFile(MANIFEST_PATH, formatManifest(manifest)));
    return manifest;
  }

  private write(files: Iterable<OutputFile>): void {
    for (const file of files) {
      this.manifest.files.push({ path: file.path, sha256: this.tools.hash(file.bytes) });
      this.tools.write(file);
    }
  }
}
