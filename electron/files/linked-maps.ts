// The maps of a world that no file names outright: those that links lead to, and those that fit a world's patterns.
import { groupBy } from '../../shared/documents/group-by';
import { remembered } from '../../shared/documents/remembered';
import type { SourceFile } from '../../shared/documents/types';
import { InputError } from '../../shared/input-error';
import { folderOf, isWorldFile, listingPathOf, pathFrom, withoutExtension } from '../../shared/maps/readers/map-files';
import { namesMentionedIn } from '../../shared/maps/readers/mentions';
import { mapFormatOf } from '../../shared/maps/readers/read-areas';
import { namesByPattern } from '../../shared/maps/world/tiled-world';

export const mayBeArea = ({ path, text }: SourceFile): boolean =>
  ['tiled', 'text'].includes(mapFormatOf(path, text) ?? '');

const mentionsOf = remembered(namesMentionedIn);

export class LinkedMaps {
  /** A tileset or a legend may hold the name, so each is looked for beside every map. */
  private readonly names: Set<string>;
  private readonly folders = new Set<string>();
  private readonly listings = new Map<string, Map<string, string[]>>();

  constructor(
    private readonly readOne: (path: string) => Promise<SourceFile | undefined>,
    names: string[],
  ) {
    this.names = new Set(names.map(withoutExtension));
  }

  /** The paths that are worth reading now that this file has been. */
  async after(file: SourceFile): Promise<string[]> {
    if (isWorldFile(file.path)) return this.byPattern(file);
    const fresh = mentionsOf(file).filter((name) => !this.names.has(name));
    const stems = [...this.folders].flatMap((folder) => fresh.map((name) => pathFrom(folder, name)));
    for (const name of fresh) this.names.add(name);
    const folder = folderOf(file.path);
    if (mayBeArea(file) && !this.folders.has(folder)) {
      this.folders.add(folder);
      for (const name of this.names) stems.push(pathFrom(folder, name));
    }
    const found: string[] = [];
    for (const stem of stems) found.push(...((await this.pathsBeside(stem)).get(stem) ?? []));
    return found;
  }

  /** By the path without its extension. */
  private async pathsBeside(path: string): Promise<Map<string, string[]>> {
    const folder = folderOf(path);
    if (!this.listings.has(folder)) {
      const names = ((await this.readOne(listingPathOf(path)))?.text ?? '').split('\n').filter(Boolean);
      const paths = names.map((name) => folder + name).filter((one) => one !== withoutExtension(one));
      this.listings.set(folder, groupBy(paths, withoutExtension));
    }
    return this.listings.get(folder)!;
  }

  private async byPattern(world: SourceFile): Promise<string[]> {
    const folder = folderOf(world.path);
    const names = [...(await this.pathsBeside(world.path)).values()].flat().map((path) => path.slice(folder.length));
    try {
      return namesByPattern(world, names).map((name) => folder + name);
    } catch (error) {
      // The checks say what is wrong with it.
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}
