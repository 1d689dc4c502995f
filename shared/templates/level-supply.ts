// What a level's settings and drawings put on its floors, besides what its gates do.
import type { Switches } from '../floor/floor-data';
import { namesGivenBy } from '../floor/mechanics/things';
import { SPAWN_LISTS, type LevelSettings } from './settings';
import type { FloorSpec } from './spec';

type Drawn = Pick<FloorSpec, 'map' | 'roomDrawings'>;

export const drawingsOf = ({ map, roomDrawings = [] }: Drawn) =>
  [map, ...roomDrawings].flatMap((drawing) => drawing?.plan ?? []);

export const drawnNames = (level: Drawn): string[] =>
  drawingsOf(level).flatMap(({ entities }) => entities.flatMap(namesGivenBy));

/** From every block of `guaranteed_spawns`. */
export const spawnedTypes = (settings: LevelSettings): string[] =>
  [settings, settings.dead_ends, settings.secret_rooms, ...settings.special_rooms].flatMap(({ guaranteed_spawns }) =>
    SPAWN_LISTS.flatMap((list) => guaranteed_spawns[list].map(({ type }) => type)),
  );

/** A drawing's own win over the template's. */
export const switchesOf = (level: Drawn & Pick<FloorSpec, 'switches'>): Switches =>
  Object.assign({ ...level.switches }, ...drawingsOf(level).map(({ switches }) => switches));
