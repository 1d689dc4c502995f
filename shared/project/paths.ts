// Paths inside a project, with forward slashes.
import { folderOf } from '../maps/readers/map-files';

export const PINS_FILE = 'portcullis.json';
export const PUZZLES_FILE = 'puzzles.json';
export const CATALOGUE_FILES = ['entities.yaml', 'entities.yml'];

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** In any letter case, as Windows and macOS find files. */
export const isNamed = (path: string, ...names: string[]): boolean => names.includes(fileNameOf(path).toLowerCase());

/** Where a template looks for its puzzles. */
export const puzzlesPathBeside = (templatePath = ''): string => folderOf(templatePath) + PUZZLES_FILE;
