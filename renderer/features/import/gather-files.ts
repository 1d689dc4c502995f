// Finds the files that a map consists of, and for a map from outside, a free place for them in the project.
import type { SourceFile } from '../../../shared/documents/types';
import {
  filesNamedBy,
  imagesNamedBy,
  isTiledProject,
  pathFrom,
  projectSearchesFor,
  withoutExtension,
} from '../../../shared/maps/readers/map-files';
import { mapFormatOf } from '../../../shared/maps/readers/read-areas';
import { fileNameOf } from '../../../shared/project/paths';
import { placesLinkedFrom } from './linked-files';

/** As the host's `readMaps`. */
type ReadMaps = (paths: string[]) => Promise<SourceFile[]>;

export interface Gathered {
  /** Of the map, in the project. */
  path: string;
  /** The map and all that it names, each at its path in the project. */
  files: SourceFile[];
  /** Those of `files` that are not there yet. */
  copies: SourceFile[];
  /** Named, but neither in the project nor among the dropped files. */
  missing: string[];
}

const isNamesake = (a: string, b: string): boolean => fileNameOf(a).toLowerCase() === fileNameOf(b).toLowerCase();
const isSame = (a: SourceFile, b: SourceFile): boolean => !a.unreadable && !b.unreadable && a.text === b.text;
const isOutside = (path: string): boolean => /^(?:\.\.|[a-z]:)?\//i.test(path);

/** A map can be read without its images, so only those that were dropped are looked for. */
const imagesBrought = (file: SourceFile, dropped: SourceFile[]): string[] =>
  imagesNamedBy(file).filter((place) => dropped.some(({ path }) => isNamesake(path, place)));

/** A dropped file has only a name, so it goes wherever a file of that name is asked for. */
function laidOut(path: string, map: SourceFile, dropped: SourceFile[]): { brought: SourceFile[]; wanted: string[] } {
  const wanted = new Set([path]);
  // No file names Tiled's project, so it goes beside the map.
  const project = dropped.findLast((one) => isTiledProject(one.path));
  if (project && mapFormatOf(map.path, map.text) === 'tiled') wanted.add(pathFrom(path, project.path));
  const brought: SourceFile[] = [];
  for (const place of wanted) {
    const file = place === path ? map : dropped.findLast((one) => isNamesake(one.path, place));
    if (!file) continue;
    brought.push({ ...file, path: place });
    const placed = brought.at(-1)!;
    for (const named of [...filesNamedBy(placed), ...placesLinkedFrom(placed, path, dropped)]) wanted.add(named);
    for (const image of imagesBrought(placed, dropped)) wanted.add(image);
  }
  return { brought, wanted: [...wanted] };
}

function gathered(path: string, present: SourceFile[], offered: SourceFile[]): Gathered {
  const isAmong = (files: SourceFile[], place: string) => files.some((file) => file.path === place);
  const copies = offered.filter((file) => !isAmong(present, file.path));
  const files = [...present, ...copies];
  const missing = [...new Set([path, ...files.flatMap(filesNamedBy)])].filter((place) => !isAmong(files, place));
  return { path, files, copies, missing };
}

/** Dropped files stand in for those that the project lacks. */
export async function gatherInPlace(path: string, dropped: SourceFile[], read: ReadMaps): Promise<Gathered> {
  const maps = await read([path]);
  const images = maps.flatMap((file) => imagesBrought(file, dropped));
  const present = images.length > 0 ? await read([path, ...images]) : maps;
  const linked = present
    .flatMap((file) => placesLinkedFrom(file, path, dropped))
    .filter((place) => !present.some((file) => withoutExtension(file.path) === withoutExtension(place)));
  const offered = [...new Set([...gathered(path, present, []).missing, ...linked, ...images])].flatMap((place) => {
    const file = dropped.findLast((one) => isNamesake(one.path, place));
    return file ? laidOut(place, file, dropped).brought : [];
  });
  const places = new Map(offered.map((file) => [file.path, file]));
  return gathered(path, present, [...places.values()]);
}

const MOST_TRIES = 100;

/** How many folders up from the map its files reach. */
function reachOf(map: SourceFile, dropped: SourceFile[]): number {
  const { wanted } = laidOut(map.path, map, dropped);
  return Math.max(...wanted.map((path) => path.split('/').filter((step) => step === '..').length));
}

/** The map goes in `folder`, or if another file is in the way there, in a folder of its own below that. */
async function gatherAsCopy(map: SourceFile, dropped: SourceFile[], folder: string, read: ReadMaps): Promise<Gathered> {
  const reach = reachOf(map, dropped);
  const stem = map.path.replace(/\.[^.]*$/, '');
  const ownFolder = (n: number) => `${folder}${stem}${n > 1 ? `-${n}` : ''}/${'map/'.repeat(reach)}`;
  for (let attempt = reach < folder.split('/').length ? 0 : 1; attempt < MOST_TRIES; attempt++) {
    const path = (attempt === 0 ? folder : ownFolder(attempt)) + map.path;
    const { brought, wanted } = laidOut(path, map, dropped);
    const present = await read([...wanted, ...projectSearchesFor(path)]);
    const inside = brought.filter((file) => !isOutside(file.path));
    const isInTheWay = (there: SourceFile) => inside.some((file) => file.path === there.path && !isSame(file, there));
    if (!present.some(isInTheWay)) return gathered(path, present, inside);
  }
  throw new Error(`${folder} has no free place for ${map.path}.`);
}

/** A page is not told where a dropped file lies, so one of the project's own is known by its name and its text. */
export async function gatherDropped(
  map: SourceFile,
  dropped: SourceFile[],
  project: { maps: string[]; folder: string; read: ReadMaps },
): Promise<Gathered> {
  const { maps, folder, read } = project;
  const namesakes = maps.filter((path) => isNamesake(path, map.path));
  const twin = (await read(namesakes)).find((file) => namesakes.includes(file.path) && isSame(file, map));
  return twin ? gatherInPlace(twin.path, dropped, read) : gatherAsCopy(map, dropped, folder, read);
}
