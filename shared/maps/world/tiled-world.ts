// Tiled's `.world`: which maps there are, and where each lies.
import * as v from 'valibot';
import { plainJson, shaped } from '../../documents/shape';
import type { SourceFile } from '../../documents/types';
import { quoted } from '../../documents/wording';
import type { Point } from '../../floor/floor-data';
import { InputError } from '../../input-error';
import { within } from '../drawing/problems';
import { jsonIn } from '../readers/json-file';
import { namesBeside, pathFrom, textOf, type FileSource } from '../readers/map-files';
import { mapFormatOf } from '../readers/read-areas';

const numberOr = (usual: number) => v.nullish(v.pipe(v.number(), v.minValue(-(2 ** 31)), v.maxValue(2 ** 31)), usual);

const PATTERN = v.object({
  regexp: v.string(),
  multiplierX: numberOr(1),
  multiplierY: numberOr(1),
  offsetX: numberOr(0),
  offsetY: numberOr(0),
});

const WORLD = v.object({
  maps: v.nullish(v.array(v.object({ fileName: v.string(), x: numberOr(0), y: numberOr(0) })), []),
  patterns: v.nullish(v.array(PATTERN), []),
});

/** In pixels. */
export interface WorldEntry extends Point {
  path: string;
}

/** A group that repeats, and holds a repeat or a choice, can take years over one file name. */
const REPEATS_TWICE = /[*+}|][^(]*\)[*+{]/;

function matcherOf(regexp: string): RegExp {
  const refuse = (reason: string) => new InputError(`The pattern ${quoted(regexp)} ${reason}`);
  if (REPEATS_TWICE.test(regexp.replace(/\\./g, '_'))) throw refuse('repeats a group that holds a repeat or a choice.');
  let captures: number;
  try {
    captures = new RegExp(`${regexp}|`).exec('')!.length - 1;
  } catch {
    throw refuse('is no regular expression.');
  }
  if (captures !== 2) throw refuse('needs two groups in brackets, for x and for y.');
  return new RegExp(regexp);
}

/** As in Tiled, a capture that is no whole number counts as 0. */
const wholeIn = (capture = ''): number => (/^[-+]?\d{1,9}$/.test(capture) ? Number(capture) : 0);

function entriesByPattern(file: string, pattern: v.InferOutput<typeof PATTERN>, files: FileSource): WorldEntry[] {
  const matcher = matcherOf(pattern.regexp);
  return namesBeside(files, file).flatMap((name) => {
    const match = matcher.exec(name);
    const path = pathFrom(file, name);
    if (!match || path === file || mapFormatOf(path, files(path)?.text) !== 'tiled') return [];
    const x = wholeIn(match[1]) * pattern.multiplierX + pattern.offsetX;
    return { path, x, y: wholeIn(match[2]) * pattern.multiplierY + pattern.offsetY };
  });
}

/** For a host that reads ahead. */
export function namesByPattern({ text }: SourceFile, names: string[]): string[] {
  const matchers = shaped(WORLD, plainJson(text)).patterns.map(({ regexp }) => matcherOf(regexp));
  return names.filter((name) => matchers.some((matcher) => matcher.test(name)));
}

/** A map that is listed twice lies where it is listed first. */
export function readTiledWorld(file: string, files: FileSource): WorldEntry[] {
  return within({ file }, () => {
    const { maps, patterns } = shaped(WORLD, jsonIn(file, textOf(files, file)));
    const entries = new Map<string, WorldEntry>();
    for (const entry of [
      ...maps.map(({ fileName, x, y }) => ({ path: pathFrom(file, fileName), x, y })),
      ...patterns.flatMap((pattern) => entriesByPattern(file, pattern, files)),
    ]) {
      if (!entries.has(entry.path)) entries.set(entry.path, entry);
    }
    if (entries.size > 0) return [...entries.values()];
    throw new InputError(patterns.length > 0 ? 'No map in its folder fits its patterns.' : 'It lists no maps.');
  });
}
