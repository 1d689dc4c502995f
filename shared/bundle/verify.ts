import { checkBoard } from '../conduit/checks/check-board';
import { decodeFile } from '../documents/encoding';
import { parseDocument } from '../documents/parse/parse-document';
import { Report } from '../documents/report';
import { counted } from '../documents/wording';
import { InputError } from '../input-error';
import { hasFixedBoard, type PuzzleDefinition } from '../puzzles/definition';
import type { Archive } from './archive';
import { BundleReader } from './bundle-reader';
import { check, ensure, lackOfBoard, type CheckedFiles } from './checks';
import { FloorChecker } from './floor-checker';
import { MANIFEST_PATH, PUZZLES_PATH, RUNTIME_PATH, TILESET_PATH, type BoardListing, type Manifest } from './manifest';
import { runtimeHeading } from './runtime-script';
import { parseJson } from './schema-check';
import { tilePlanOf } from './tile-plan';

export interface Verification {
  manifest: Manifest;
  /** A sentence each. Empty for a sound bundle. */
  problems: string[];
}

function checkCounts({ settings: { levels, seeds, where, daily }, floors, boards }: Manifest): void {
  const ensureCount = (listed: string[], asked: number, noun: string) => {
    const { size } = new Set(listed);
    ensure(size === asked, MANIFEST_PATH, `lists ${counted(size, noun)}, but its settings ask for ${asked}`);
  };
  const dates = boards.filter(({ puzzle }) => puzzle === undefined).map(({ id }) => id);
  ensureCount(dates, daily?.days ?? 0, 'daily board');
  const names = floors.map(({ level, seed }) => `${level}:${seed}`);
  ensure(new Set(names).size === names.length, MANIFEST_PATH, 'lists a floor twice');
  if (seeds === 'pinned' || where !== undefined) return;
  ensureCount(names, levels.length * (seeds.to - seeds.from + 1), 'floor');
}

/** The validator's own check of a board, which includes that it has exactly one solution. */
function checkBoardFile(bundle: BundleReader, { path, id }: BoardListing): void {
  ensure(bundle.boardAt(path).puzzleId === id, path, `is not the board "${id}"`);
  const file = decodeFile(path, bundle.file(path));
  const [{ root, diagnostics }, report] = [parseDocument(file), new Report(file)];
  if (root) checkBoard(root, report);
  const [error] = root ? report.errors : diagnostics;
  if (error) throw new InputError(error.message);
}

/** It is never run, since a bundle may come from anyone. */
function checkRuntime(bundle: BundleReader): void {
  const heading = runtimeHeading(bundle.manifest);
  const found = new TextDecoder().decode(bundle.file(RUNTIME_PATH).subarray(0, heading.length));
  ensure(found === heading, RUNTIME_PATH, "is not the script of the manifest's levels and generators");
}

function checkOther(bundle: BundleReader, path: string): void {
  const bytes = bundle.file(path);
  ensure(path !== RUNTIME_PATH, path, "is not asked for by the manifest's settings");
  if (path.startsWith('schemas/')) parseJson(path, bytes);
  ensure(!/^(dungeons|conduit)\/.*\.json$/.test(path), path, "is not among the manifest's floors or boards");
}

/**
 * Checks all but the floors, and adds what was found of those.
 * @param present The paths in the archive.
 */
export function finishVerifying(
  bundle: BundleReader,
  present: readonly string[],
  floors: readonly CheckedFiles[],
): Verification {
  const { manifest } = bundle;
  const { settings, files, boards } = manifest;
  const checked: CheckedFiles = { problems: [], visited: [] };
  let puzzles: PuzzleDefinition[] = [];
  for (const path of [settings.template, TILESET_PATH]) check(checked, path, () => bundle.file(path));
  check(checked, PUZZLES_PATH, () => (puzzles = bundle.puzzles()));
  if (settings.runtime) check(checked, RUNTIME_PATH, () => checkRuntime(bundle));
  for (const { problems, visited } of floors) {
    checked.problems.push(...problems);
    checked.visited.push(...visited);
  }
  for (const board of boards) check(checked, board.path, () => checkBoardFile(bundle, board));
  for (const puzzle of puzzles) {
    if (hasFixedBoard(puzzle) && !bundle.hasBoard(puzzle.id)) checked.problems.push(lackOfBoard(puzzle.id));
  }
  const visited = new Set(checked.visited);
  for (const { path } of files) if (!visited.has(path)) check(checked, path, () => checkOther(bundle, path));

  check(checked, MANIFEST_PATH, () => checkCounts(manifest));
  const listed = new Set([MANIFEST_PATH, ...files.map(({ path }) => path)]);
  for (const path of present)
    if (!listed.has(path)) checked.problems.push(`${path} is not among the manifest's files.`);
  return { manifest, problems: [...new Set(checked.problems)] };
}

/** On one thread. Throws an `InputError` when the archive is no bundle, or one of a newer format. */
export function verifyArchive(archive: Archive, hash?: (bytes: Uint8Array) => string): Verification {
  const bundle = new BundleReader(archive, hash);
  const checker = new FloorChecker(bundle);
  checker.begin(tilePlanOf(bundle));
  const floors = bundle.manifest.floors.map((listing) => checker.checkFloor(listing));
  checker.settleTiles(floors.filter(({ bringsTiles }) => bringsTiles));
  return finishVerifying(
    bundle,
    archive.paths,
    floors.map((floor) => checker.checkFormats(floor)),
  );
}
