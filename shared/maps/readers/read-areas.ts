import type { AreaDrawing, Drawing } from '../drawing/drawing';
import { MapError } from '../drawing/problems';
import { readLdtk, type LdtkChoice } from './ldtk/read-ldtk';
import { textOf, withoutExtension, type FileSource, type Keep } from './map-files';
import { readText } from './read-text';
import { readTiled } from './tiled/read-tiled';

/** Undefined for a file that is no map. Both editors can also save as `.json`, which only the text tells apart. */
export function mapFormatOf(path: string, text = ''): Drawing['format'] | undefined {
  if (/\.txt$/i.test(path)) return 'text';
  if (/\.(?:tm[jx]|world)$/i.test(path)) return 'tiled';
  if (/\.ldtk$/i.test(path)) return 'ldtk';
  if (!/\.json$/i.test(path) || text.includes('"stairsDown"')) return undefined;
  if (text.includes('"layerInstances"')) return 'ldtk';
  return text.includes('"tilewidth"') && text.includes('"layers"') ? 'tiled' : undefined;
}

/** The one map in a file, or the levels of an LDtk project. */
export function readAreas(path: string, files: FileSource, choice: LdtkChoice, keep: Keep): AreaDrawing[] {
  const format = mapFormatOf(path, files(path)?.text);
  if (!format) throw new MapError({ file: path }, 'It is no map: a map is a .txt, .tmj, .tmx, .world or .ldtk file.');
  const text = textOf(files, path);
  if (format === 'ldtk') return readLdtk(path, text, files, choice, keep);
  const name = withoutExtension(path.slice(path.lastIndexOf('/') + 1));
  return [{ name, drawing: format === 'text' ? readText(path, text) : readTiled(path, text, files, keep) }];
}
