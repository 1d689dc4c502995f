// A floor's files in one format. For Tiled, a world is a folder with a map for each area, and a `.world` that places them.
import type { Compressor } from '../../picture/raster/png';
import { jsonFile, type OutputFile } from '../archive';
import { areaSheets } from './area-sheets';
import type { FloorFormat } from './format';
import type { Sheet } from './map-sheet';

/** The `.world` comes first. `folder` lies beside where a single map would. */
function worldFiles(sheet: Sheet, folder: string, extension: string, format: FloorFormat): OutputFile[] {
  const { tileSize } = sheet.atlas;
  const sheets = areaSheets(sheet, `../${sheet.image}`);
  const maps = sheets.map(({ name, corner, width, height }) => ({
    fileName: `${name}.${extension}`,
    x: corner.x * tileSize,
    y: corner.y * tileSize,
    width: width * tileSize,
    height: height * tileSize,
  }));
  return [
    jsonFile(`${folder}/${extension}.world`, { type: 'world', maps, onlyShowAdjacentMaps: false }),
    ...sheets.map((own, k) => ({ path: `${folder}/${maps[k]!.fileName}`, bytes: format.write(own) })),
  ];
}

/** The first is the one that the manifest lists. `stem` is the floor's path without an extension. */
export function filesInFormat(
  sheet: Sheet,
  stem: string,
  extension: string,
  format: FloorFormat,
  compressor?: Compressor,
): OutputFile[] {
  if (sheet.floor.areas && format.isOneMap) return worldFiles(sheet, stem, extension, format);
  return [{ path: `${stem}.${extension}`, bytes: format.write(sheet, compressor) }];
}
