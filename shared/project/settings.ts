// What portcullis.json says about its folder, besides the pins.
import ignore from 'ignore';
import { itemsOf, nodeAt, stringOf, type DocumentNode } from '../documents/nodes';
import { parseDocument } from '../documents/parse/parse-document';
import type { SourceFile } from '../documents/types';
import { isNamed, PINS_FILE } from './paths';

interface ProjectSettings {
  game?: string;
  ignore: string[];
}

/** Takes what is sound, so that a mistake in a pin does not bring the ignored files back. */
export const settingsIn = (root: DocumentNode | undefined): ProjectSettings => ({
  game: stringOf(nodeAt(root, 'game')),
  ignore: itemsOf(nodeAt(root, 'ignore')).flatMap((pattern) => stringOf(pattern) ?? []),
});

export const readSettings = (file: SourceFile | undefined): ProjectSettings =>
  settingsIn(file && parseDocument(file).root);

/** Tests a path from the folder of portcullis.json, as .gitignore does. A folder's path ends in a slash. */
export function ignoredBy(settings: ProjectSettings): (path: string) => boolean {
  // People on Windows write paths with backslashes, and a shell's completion starts them with a dot.
  const patterns = settings.ignore.map((pattern) => pattern.replaceAll('\\', '/').replace(/^(!?)\.\//, '$1/'));
  const rules = ignore({ allowRelativePaths: true }).add(patterns);
  return (path) => !isNamed(path, PINS_FILE) && rules.ignores(path);
}
