// Paths inside a project, with forward slashes.
export const PINS_FILE = 'portcullis.json';
export const PUZZLES_FILE = 'puzzles.json';
export const CATALOGUE_FILES = ['entities.yaml', 'entities.yml'];

/** With its closing slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** In any letter case, as Windows and macOS find files. */
export const isNamed = (path: string, ...names: string[]): boolean => names.includes(fileNameOf(path).toLowerCase());

/** Where a template looks for its puzzles. */
export const puzzlesPathBeside = (templatePath = ''): string => folderOf(templatePath) + PUZZLES_FILE;
