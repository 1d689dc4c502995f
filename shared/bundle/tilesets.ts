import type { EntityData, EntityKind, FloorData } from '../floor/floor-data';
import type { Art } from '../picture/art/art';
import { Atlas, type AtlasContents } from '../picture/floor/atlas';
import { looksFrom } from '../picture/floor/looks';
import { coversOf, type Cover } from '../picture/floor/scenery';
import { encodePng, type Compressor } from '../picture/raster/png';
import type { LevelSettings, SpecialRoom } from '../templates/settings';
import type { FloorSpec } from '../templates/spec';
import type { OutputFile } from './archive';
import { MapSheet, objectLayers } from './formats/map-sheet';
import { TILESET_PATH } from './manifest';
import type { BundlePlan } from './plan';

type Named = Pick<EntityData, 'kind' | 'type'>;

function entitiesOf({ door_rules, guaranteed_spawns, trap_rules }: LevelSettings | SpecialRoom): Named[] {
  const named = (kind: EntityKind, entries: { type: string }[]) => entries.map(({ type }) => ({ kind, type }));
  return [
    ...named('key', door_rules ? [{ type: door_rules.locked.key_tag }] : []),
    ...named('monster', guaranteed_spawns.monsters),
    ...named('item', guaranteed_spawns.items),
    ...named('equipment', guaranteed_spawns.equipment),
    ...named('feature', guaranteed_spawns.map_features),
    ...named('trap', trap_rules?.trap_table.map(({ id }) => ({ type: id })) ?? []),
  ];
}

function terrainIn({ room_shapes, terrain }: LevelSettings): Cover[] {
  const patches = terrain.patches.map(({ type }) => ({ name: type, walkable: true }));
  return room_shapes.pool > 0 ? [...patches, { name: terrain.pools, walkable: false }] : patches;
}

const stylesOf = ({ door_rules }: LevelSettings | SpecialRoom): string[] =>
  door_rules?.styles.map(({ type }) => type) ?? [];

/** A tile for each id and lock that the levels name. That does not depend on the seeds, so other seeds share them. */
function contentsOf(specs: FloorSpec[]): AtlasContents {
  const scopes = specs.flatMap(({ settings }) => [settings, ...settings.special_rooms]);
  const locking = scopes.filter(({ door_rules }) => door_rules && door_rules.locked.chance > 0);
  return {
    doorStyles: scopes.flatMap(stylesOf),
    locks: locking.flatMap((scope) =>
      stylesOf(scope).map((style) => ({ style, keyTag: scope.door_rules!.locked.key_tag })),
    ),
    entities: scopes.flatMap(entitiesOf),
    scenery: ['pillar', 'cave', ...specs.flatMap(({ settings }) => terrainIn(settings))],
    spent: new Set(specs[0]?.keys?.filter(({ consumed }) => consumed).map(({ tag }) => tag)),
  };
}

/** What of a plan decides its tilesets. */
export type TilePlan = Pick<BundlePlan, 'levels' | 'catalogue'>;

interface Tileset {
  path: string;
  atlas: Atlas;
}

/** The tilesets of a bundle's maps: one for each kind of art among its levels, the built-in one included. */
export class Tilesets {
  private readonly byArt = new Map<Art | undefined, Tileset>();
  /** By the level's place in the plan. */
  private readonly byLevel: Tileset[];

  constructor({ levels, catalogue }: TilePlan) {
    for (const art of new Set(levels.length > 0 ? levels.map((level) => level.art) : [undefined])) {
      const specs = levels.filter((level) => level.art === art).map(({ spec }) => spec);
      const path = this.byArt.size === 0 ? TILESET_PATH : `tileset-${this.byArt.size + 1}.png`;
      this.byArt.set(art, { path, atlas: new Atlas(looksFrom(catalogue, art), contentsOf(specs)) });
    }
    this.byLevel = levels.map(({ art }) => this.byArt.get(art)!);
  }

  /** Adds the tiles that a floor needs beyond those, and tells whether there were any. */
  admit(index: number, floor: FloorData): boolean {
    const { atlas } = this.byLevel[index]!;
    const before = atlas.tiles.length;
    if (atlas.looks.art) atlas.groundTiles(floor);
    else for (const cover of new Set(coversOf(floor))) if (cover) atlas.sampleTile(cover);
    objectLayers(floor, atlas);
    return atlas.tiles.length > before;
  }

  sheetOf(index: number, floor: FloorData): MapSheet {
    const { path, atlas } = this.byLevel[index]!;
    return new MapSheet(floor, atlas, `../../${path}`);
  }

  close(): void {
    for (const { atlas } of this.byArt.values()) atlas.close();
  }

  *files(compressor?: Compressor): Generator<OutputFile> {
    for (const { path, atlas } of this.byArt.values()) yield { path, bytes: encodePng(atlas.draw(), { compressor }) };
  }
}
