import type { ValidateFunction } from 'ajv';
import validateBoard from '../../config/schemas/conduit-board.schema.json?first-error-validator';
import validateFloor from '../../config/schemas/floor.schema.json?first-error-validator';
import type { ConduitDescriptor } from '../conduit/descriptor';
import { decodeFile } from '../documents/encoding';
import type { FloorData } from '../floor/floor-data';
import { InputError } from '../input-error';
import { analyseProject } from '../project/analyse-project';
import { boardFilesIn } from '../project/link-boards';
import type { PuzzleDefinition } from '../puzzles/definition';
import type { Archive } from './archive';
import type { Bundle } from './bundle';
import { hashOf } from './file-names';
import { PUZZLES_PATH, readManifest, type BoardListing, type Manifest } from './manifest';
import { ensureSchema, parseJson } from './schema-check';

export class BundleReader implements Bundle {
  readonly manifest: Manifest;
  private readonly hashes: Map<string, string>;
  private readonly boardUses: Set<string>;

  constructor(
    private readonly archive: Pick<Archive, 'read'>,
    private readonly hash = hashOf,
  ) {
    this.manifest = readManifest(archive);
    this.hashes = new Map(this.manifest.files.map(({ path, sha256 }) => [path, sha256]));
    this.boardUses = new Set(this.manifest.boards.map(({ puzzle, seed }) => JSON.stringify([puzzle, seed])));
  }

  hasBoard(puzzleId: string, seed?: string): boolean {
    return this.boardUses.has(JSON.stringify([puzzleId, seed]));
  }

  file(path: string): Uint8Array {
    if (!this.hashes.has(path)) throw new InputError(`${path} is not among the manifest's files.`);
    const bytes = this.archive.read(path);
    if (!bytes) throw new InputError(`${path} is missing.`);
    if (this.hash(bytes) !== this.hashes.get(path)) {
      throw new InputError(`${path} has changed since the export: its hash is not the manifest's.`);
    }
    return bytes;
  }

  json(path: string, validate: ValidateFunction): unknown {
    const value = parseJson(path, this.file(path));
    ensureSchema(path, value, validate);
    return value;
  }

  floorAt(path: string): FloorData {
    return this.json(path, validateFloor) as FloorData;
  }

  boardAt(path: string): ConduitDescriptor {
    return this.json(path, validateBoard) as ConduitDescriptor;
  }

  floor(level: number, seed: string | number): FloorData {
    const listing = this.manifest.floors.find((floor) => floor.level === level && floor.seed === String(seed));
    if (!listing) throw new InputError(`The bundle has no floor for level ${level} and seed "${seed}".`);
    return this.floorAt(listing.path);
  }

  puzzles(): PuzzleDefinition[] {
    const bytes = this.file(PUZZLES_PATH);
    // The validator forgives comments, which a game's own reader would not.
    parseJson(PUZZLES_PATH, bytes);
    const file = decodeFile(PUZZLES_PATH, bytes);
    const boards = boardFilesIn(file).map((path) => decodeFile(path, this.file(path)));
    const { puzzleFiles, diagnostics } = analyseProject([file, ...boards]);
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) throw new InputError(`${PUZZLES_PATH}:${error.line}: ${error.message}`);
    if (!puzzleFiles[0]) throw new InputError(`${PUZZLES_PATH} holds no list of puzzles.`);
    return puzzleFiles[0].puzzles.flatMap(({ definition }) => definition ?? []);
  }

  puzzleBoard(puzzleId: string, seed?: string | number): ConduitDescriptor {
    const wanted = seed?.toString();
    return this.board(
      (board) => board.puzzle === puzzleId && (board.seed === undefined || board.seed === wanted),
      `the puzzle "${puzzleId}"${wanted === undefined ? ' without a seed' : ` on seed "${wanted}"`}`,
    );
  }

  dailyBoard(date: string): ConduitDescriptor {
    return this.board((board) => board.puzzle === undefined && board.id === date, date);
  }

  private board(matches: (board: BoardListing) => boolean, wanted: string): ConduitDescriptor {
    const listing = this.manifest.boards.find(matches);
    if (!listing) throw new InputError(`The bundle has no board for ${wanted}.`);
    return this.boardAt(listing.path);
  }
}
