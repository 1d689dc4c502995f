// The files that a map's links lead to.
import { groupBy } from '../../documents/group-by';
import type { Drawing, DrawnArea } from '../drawing/drawing';
import { Casting } from '../legend/casting';
import { areaPatterns, namesArea, RISES } from '../legend/destinations';
import { Findings } from '../legend/findings';
import { switchesIn, type MapOptions } from '../legend/legend';
import { folded } from '../legend/names';
import { AREA_EXTENSIONS, pathFrom, withoutExtension, type FileSource } from '../readers/map-files';
import { mapFormatOf } from '../readers/read-areas';

const ANYWHERE = { tile: { x: 0, y: 0 } };

export interface LinkedArea {
  /** As it is written. */
  name: string;
  isIgnored: boolean;
}

export function areasLinkedFrom(drawing: Drawing, options: MapOptions): LinkedArea[] {
  const casting = new Casting(drawing, options, new Findings(drawing), switchesIn(options.switches));
  const roles = [...drawing.marks, ...drawing.objects].flatMap((mark) => casting.rolesOf(mark, ANYWHERE) ?? []);
  const names = roles.flatMap((role) => (role.is === 'link-to' ? (role.area ?? []) : []));
  const patterns = names.length > 0 ? areaPatterns(drawing, options) : [];
  return [...new Set(names)]
    .filter((name) => !RISES.has(name))
    .map((name) => ({ name, isIgnored: namesArea(patterns, name) }));
}

/** The map beside `from` that has this name. Without an extension, one of the same kind comes first. */
export function mapCalled(name: string, from: string, files: FileSource): string | undefined {
  const path = pathFrom(from, name);
  const extensions = new Set([from.slice(withoutExtension(from).length), ...AREA_EXTENSIONS]);
  // A game may name what its build makes of the file, such as the JSON of a .tmx.
  const candidates = [path, ...[...extensions].map((extension) => withoutExtension(path) + extension)];
  return candidates.find((candidate) => {
    const file = candidate === withoutExtension(candidate) ? undefined : files(candidate);
    return file && ['tiled', 'text'].includes(mapFormatOf(candidate, file.text) ?? '');
  });
}

/** A link names an area or its file. Where areas are named by their files, the file beside the link's own comes first. */
export function areaFinder(areas: DrawnArea[], areNamedByFile: boolean): NonNullable<Drawing['findArea']> {
  const byName = new Map(areas.map((area) => [area.name, area]));
  const byFile = new Map(areas.toReversed().map((area) => [withoutExtension(area.file), area]));
  const anyCase = groupBy(areas, ({ name }) => folded(name));
  return (name, from) => {
    const alike = anyCase.get(folded(name));
    const named = byName.get(name) ?? (alike?.length === 1 ? alike[0] : undefined);
    const inFile = byFile.get(withoutExtension(pathFrom(from.file, name)));
    if (areNamedByFile) return inFile ?? named;
    return byName.get(name) ?? (inFile?.file === from.file ? undefined : inFile) ?? named;
  };
}
