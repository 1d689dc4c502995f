// How a map reaches the files that it names.
import { isEditorMapFile, isImageFile } from '../../documents/limits';
import type { SourceFile } from '../../documents/types';
import { MapError } from '../drawing/problems';

/** Gives undefined where there is no such file. Paths have forward slashes. */
export type FileSource = (path: string) => SourceFile | undefined;

/** A map, or a file that only maps name. */
export const isMapFileName = (path: string): boolean =>
  isEditorMapFile(path) || isImageFile(path) || /\.txt$/i.test(path);

/** The editors can also save as plain `.json` and `.xml`. */
export const mayBeMapFile = (path: string): boolean => isMapFileName(path) || /\.(?:json|xml)$/i.test(path);

export const isWorldFile = (path: string): boolean => /\.world$/i.test(path);

/** Of the files that a link may lead to. */
export const AREA_EXTENSIONS = ['.tmx', '.tmj', '.json', '.txt'];

export const withoutExtension = (path: string): string => path.replace(/\.(?:tm[jx]|json|txt)$/i, '');

/** Gives what `read` gave for the same request before, while the files that it asked for are as they were. */
export type Keep = <Value>(request: unknown[], files: FileSource, read: (files: FileSource) => Value) => Value;

/** For one reading, in which no file changes. */
export function keepingAll(): Keep {
  const kept = new Map<string, unknown>();
  return (request, files, read) => {
    const key = JSON.stringify(request);
    if (!kept.has(key)) kept.set(key, read(files));
    return kept.get(key) as ReturnType<typeof read>;
  };
}

const ABSOLUTE = /^(?:[a-z]:)?\//i;

/** The path of a file that `from` names. It begins with `../` if it leaves the folder that paths start from. */
export function pathFrom(from: string, named: string): string {
  const written = named.replaceAll('\\', '/');
  const whole = ABSOLUTE.test(written) ? written : folderOf(from) + written;
  const root = ABSOLUTE.exec(whole)?.[0] ?? '';
  const steps: string[] = [];
  for (const step of whole.slice(root.length).split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return root + steps.join('/');
}

/** What the file `from` writes in order to name `path`. */
export function pathTo(from: string, path: string): string {
  const [folders, steps] = [from.split('/').slice(0, -1), path.split('/')];
  let shared = 0;
  while (shared < folders.length && folders[shared] === steps[shared]) shared++;
  return '../'.repeat(folders.length - shared) + steps.slice(shared).join('/');
}

export const isTiledProject = (path: string): boolean => /\.tiled-project$/i.test(path);

const ANY_PROJECT = '*.tiled-project';
/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** A map does not name its project file. So a `FileSource` answers such a path with the first one in that folder. */
export const isProjectSearch = (path: string): boolean => path === folderOf(path) + ANY_PROJECT;

/** For the map's folder, and then each above it that its path tells of. */
export function projectSearchesFor(map: string): string[] {
  const steps = pathFrom('', map).split('/').slice(0, -1);
  const least = ABSOLUTE.test(map) ? 1 : steps.lastIndexOf('..') + 1;
  const depths = Array.from({ length: steps.length - least + 1 }, (_, k) => steps.length - k);
  return depths.map((depth) => [...steps.slice(0, depth), ANY_PROJECT].join('/'));
}

const ANY_FILE = '*';

/** A `FileSource` answers this path with the names in the folder of `path`, one a line. */
export const listingPathOf = (path: string): string => folderOf(path) + ANY_FILE;

export const isListing = (path: string): boolean => path === listingPathOf(path);

export const listingOf = (path: string, names: string[]): SourceFile => ({
  path,
  text: names.filter(mayBeMapFile).sort().join('\n'),
  encoding: 'utf-8',
});

export const namesBeside = (files: FileSource, path: string): string[] =>
  (files(listingPathOf(path))?.text ?? '').split('\n').filter(Boolean);

/** For files that have been read already. */
export function sourceAmong(files: readonly SourceFile[]): FileSource {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const projects = [...byPath.keys()].filter(isTiledProject).sort();
  for (const path of projects.toReversed()) byPath.set(folderOf(path) + ANY_PROJECT, byPath.get(path)!);
  const namesIn = (folder: string) =>
    files.flatMap(({ path }) => (folderOf(path) === folder ? path.slice(folder.length) : []));
  return (path) => (isListing(path) ? listingOf(path, namesIn(folderOf(path))) : byPath.get(path));
}

/** `namedBy` is the file that needs it, if another does. */
export function textOf(files: FileSource, path: string, namedBy?: string): string {
  const file = files(path);
  if (!file) throw new MapError({ file: path }, `There is no such file${namedBy ? `, but ${namedBy} needs it` : ''}.`);
  if (file.unreadable) throw new MapError({ file: path, line: file.unreadable.line }, file.unreadable.message);
  return file.text;
}

const IN_XML = /<(?:tileset|object|image)\s[^<>]*?\b(?:source|template)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g;
const IN_JSON =
  /"(?:source|template|image|relPath|bgRelPath|externalRelPath|fileName)"\s*:\s*("(?:[^"\\\n]|\\["\\/]|\\u[\da-fA-F]{4}){1,1000}")/g;
const NAMED_FILE = /\.(?:tsx|tsj|tx|tj|tmx|tmj|ldtkl|json|xml)$/i;
const XML_ESCAPES: Record<string, string> = { '&amp;': '&', '&apos;': "'", '&quot;': '"', '&lt;': '<', '&gt;': '>' };

export const xmlText = (written: string): string => written.replace(/&\w+;/g, (code) => XML_ESCAPES[code] ?? code);

export const isXml = (text: string): boolean => /^\s*</.test(text);

/** Found without reading the file whole, for hosts that read ahead. */
function pathsIn({ path, text }: SourceFile): string[] {
  const names = isXml(text)
    ? [...text.matchAll(IN_XML)].map(([, a, b]) => xmlText((a ?? b)!))
    : [...text.matchAll(IN_JSON)].map(([, name]) => JSON.parse(name!.replace(/\p{Cc}/gu, '')) as string);
  return [...new Set(names)].map((name) => pathFrom(path, name));
}

/** The tilesets, templates, levels and maps that a file names. */
export const filesNamedBy = (file: SourceFile): string[] => pathsIn(file).filter((path) => NAMED_FILE.test(path));

export const imagesNamedBy = (tileset: SourceFile): string[] => pathsIn(tileset).filter(isImageFile);
