// Which of the dropped files belong to one world, before any legend says how its maps are joined.
import type { SourceFile } from '../../../shared/documents/types';
import { InputError } from '../../../shared/input-error';
import { isWorldFile, pathFrom, withoutExtension } from '../../../shared/maps/readers/map-files';
import { namesMentionedIn } from '../../../shared/maps/readers/mentions';
import { namesByPattern } from '../../../shared/maps/world/tiled-world';
import { fileNameOf } from '../../../shared/project/paths';
import { isMap } from './dropped-files';

function byPattern(world: SourceFile, names: string[]): string[] {
  try {
    return namesByPattern(world, names);
  } catch (error) {
    // Reading the world says what is wrong with it.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The places of the dropped maps that a file may lead to. A name in a tileset or a template is looked for beside `root`. */
export function placesLinkedFrom(file: SourceFile, root: string, dropped: SourceFile[]): string[] {
  const names = dropped.filter((one) => isMap(one) && !isWorldFile(one.path)).map(({ path }) => path);
  if (isWorldFile(file.path)) return byPattern(file, names).map((name) => pathFrom(file.path, name));
  const byStem = new Map(names.map((name) => [withoutExtension(name), name]));
  return namesMentionedIn(file).flatMap((mention) => {
    const stem = pathFrom(isMap(file) ? file.path : root, mention);
    const name = byStem.get(fileNameOf(stem));
    return name === undefined ? [] : pathFrom(stem, name);
  });
}

const NAMES_A_START = /"(?:start|player|hero)[^"]{0,12}"/i;

/** A world comes before its maps, and the map with the start before those that it leads to. */
export function rankAsEntry({ path, text }: SourceFile): number {
  if (isWorldFile(path)) return 0;
  return NAMES_A_START.test(text) ? 1 : 2;
}
