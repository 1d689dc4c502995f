// The floors in a file that `prove` was given.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { decodeFile, mostBytesIn, tooLargeFile } from '../../shared/documents/encoding';
import { plainJson } from '../../shared/documents/shape';
import type { SourceFile } from '../../shared/documents/types';
import { isObject } from '../../shared/documents/values';
import { listed } from '../../shared/documents/wording';
import { countAll } from '../../shared/floor/count-all';
import type { FloorPlan } from '../../shared/floor/floor-data';
import { puzzleMatcher } from '../../shared/floor/floor-puzzles';
import { ignoredFields } from '../../shared/floor/ignored-fields';
import { readFloor } from '../../shared/floor/read-floor';
import { supplyOf, ungivenOn } from '../../shared/floor/ungiven';
import { InputError } from '../../shared/input-error';
import type { MapProblem } from '../../shared/maps/drawing/problems';
import { readMap } from '../../shared/maps/read-map';
import { notJson } from '../../shared/maps/readers/json-file';
import { isListing, isProjectSearch, projectSearchesFor } from '../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { readDrawing } from '../../shared/maps/world/draw-map';
import type { PuzzleDefinition } from '../../shared/puzzles/definition';
import type { MapSettings } from '../../shared/templates/map-settings';
import { isMissing, reasonFor } from '../files/file-errors';
import { listingOnDisk, pathFound } from '../files/map-files';

/** JSON Lines may hold many thousands of floors. */
const MOST_FLOOR_BYTES = 256 * 2 ** 20;

interface FoundFloor {
  /** The file, with the line or the index where it holds several floors. */
  source: string;
  /** Absent when a problem is an error. */
  plan?: FloorPlan;
  problems: MapProblem[];
}

export function readSource(path: string, mostBytes = mostBytesIn(path)): SourceFile | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isFIFO() && !stats.isSocket()) throw new Error('it is not a plain file');
    if (stats.size > mostBytes) return tooLargeFile(path, new Uint8Array(), mostBytes);
    return decodeFile(path, readFileSync(path), mostBytes);
  } catch (error) {
    if (isMissing(error)) return undefined;
    const unreadable = { code: 'cannot-read', message: `Cannot read this file: ${reasonFor(error)}.` };
    return { path, text: '', encoding: 'utf-8', unreadable };
  }
}

/** A map that is proved by itself is in no project of ours, so the search for Tiled's ends at its repository's top. */
function projectAbove(beside: string): SourceFile | undefined {
  for (const search of projectSearchesFor(beside.replaceAll(sep, '/'))) {
    const path = pathFound('', search);
    if (path !== undefined) return readSource(path);
    if (existsSync(join(dirname(search), '.git'))) break;
  }
  return undefined;
}

const refused = (source: string, message: string): FoundFloor => ({
  source,
  problems: [{ file: source, severity: 'error', message }],
});

function ungivenProblems(file: string, plan: FloorPlan | undefined): MapProblem[] {
  const lacks = plan ? ungivenOn([plan], () => supplyOf([plan])) : [];
  return lacks.map(({ message, tile }) => ({ file, severity: 'warning', message, ...(tile && { tile }) }));
}

function attempt<Result>(read: () => Result): Result | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/**
 * A record of a corpus may keep its floor under `floor`, beside a name and the like.
 * @param told The ignored fields that this file has been seen to have, since each is named once.
 */
function floorFrom(source: string, value: unknown, told: Set<string>): FoundFloor {
  const isRecord = isObject(value) && !('tiles' in value) && 'floor' in value;
  const given = isRecord ? value.floor : value;
  const plan = attempt(() => readFloor(given));
  const found =
    plan instanceof InputError
      ? refused(source, plan.message)
      : { source, plan, problems: ungivenProblems(source, plan) };
  const ignored = ignoredFields(given).filter((field) => !told.has(field));
  if (ignored.length === 0) return found;
  for (const field of ignored) told.add(field);
  const message = `Not known, and so ignored: ${listed(ignored)}.`;
  return { ...found, problems: [...found.problems, { file: source, severity: 'info', message }] };
}

/** Goes by the text, since `dungeon --seeds` writes lines under any name. */
const isJsonLines = (text: string): boolean =>
  /^\s*\S[^\r\n]*[\r\n](?:\s*[\r\n])?\{[ \t]*\S/.test(text) && !/^\s*[[{]\s*[\r\n]/.test(text);

function* floorsInJson(file: SourceFile): Generator<FoundFloor> {
  const { path, text } = file;
  const told = new Set<string>();
  const whole = attempt(() => plainJson(text));
  if (Array.isArray(whole)) {
    if (whole.length === 0) yield refused(path, 'It holds no floor.');
    for (const [index, value] of whole.entries()) yield floorFrom(`${path}[${index}]`, value, told);
  } else if (whole instanceof InputError && isJsonLines(text)) {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (line.trim() === '') continue;
      const value = attempt(() => plainJson(line));
      const source = `${path}:${index + 1}`;
      if (value instanceof InputError) yield refused(source, notJson(path, line, value, 'A floor').problem.message);
      else yield floorFrom(source, value, told);
    }
  } else if (whole instanceof InputError) {
    yield { source: path, problems: [notJson(path, text, whole, 'A floor').problem] };
  } else {
    yield floorFrom(path, whole, told);
  }
}

function* floorsAsWritten(named: string, settings: MapSettings): Generator<FoundFloor> {
  const path = named.replaceAll(sep, '/');
  const file = readSource(path, mapFormatOf(path) ? undefined : MOST_FLOOR_BYTES);
  if (!file || mapFormatOf(path, file.text)) {
    // The maps of a world share their tilesets, and each is asked for more than once.
    const read = new Map([[path, file]]);
    const fromDisk = (other: string) => {
      if (isListing(other)) return listingOnDisk('', other);
      return isProjectSearch(other) ? projectAbove(resolve(other)) : readSource(other);
    };
    const files = (other: string) => (read.has(other) ? read : read.set(other, fromDisk(other))).get(other);
    const { map, problems } = readMap(() => readDrawing(path, files, settings), settings);
    yield {
      source: path,
      plan: map && countAll(map.plan),
      problems: [...problems, ...ungivenProblems(path, map?.plan)],
    };
  } else if (file.unreadable) {
    yield refused(path, file.unreadable.message);
  } else if (/\.(?:json|jsonl|ndjson)$/i.test(path) || /^\s*[[{]/.test(file.text)) {
    yield* floorsInJson(file);
  } else {
    yield refused(path, "It is not a floor's JSON, JSON Lines of floors, or a .txt, .tmj, .tmx, .world or .ldtk map.");
  }
}

/** Never throws for what the file holds: a floor that cannot be read comes with its problems, and the rest follow. */
export function* floorsIn(named: string, settings: MapSettings, puzzles?: PuzzleDefinition[]): Generator<FoundFloor> {
  const matchPuzzles = puzzleMatcher(puzzles);
  for (const found of floorsAsWritten(named, settings)) {
    const plan = attempt(() => found.plan && matchPuzzles(found.plan));
    yield plan instanceof InputError ? refused(found.source, plan.message) : { ...found, plan };
  }
}
