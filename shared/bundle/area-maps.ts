import { decodeFile } from '../documents/encoding';
import type { AreaData } from '../floor/floor-data';
import { InputError } from '../input-error';
import { readTiledWorld, type WorldEntry } from '../maps/world/tiled-world';
import type { Bundle } from './bundle';

/** The map of each area, in their order, as the `.world` of a bundle lists them. */
export function areaMapsOf(bundle: Pick<Bundle, 'file'>, world: string, areas: readonly AreaData[]): WorldEntry[] {
  const file = decodeFile(world, bundle.file(world));
  const entries = readTiledWorld(world, (path) => (path === world ? file : undefined));
  if (entries.length !== areas.length) throw new InputError(`${world} does not list one map for each area.`);
  return entries;
}
