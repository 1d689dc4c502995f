// An LDtk level's layers as LDtk draws them. All is in pixels until it becomes a stamp.
import { plainJson, shaped } from '../../documents/shape';
import type { Point } from '../../floor/floor-data';
import type { Area } from '../drawing/drawing';
import { offsetOfWalls } from '../readers/ldtk/read-ldtk';
import { pathFrom, textOf, type FileSource } from '../readers/map-files';
import { filled, layerOf, rgbaOf, StampList, upright } from './artwork';
import type { ArtLayer, Artwork, Stamp } from './artwork';
import { fitTile, type Fitting } from './ldtk-entity';
import { ART_LEVEL, ART_PROJECT } from './ldtk-model';
import type { ArtLevel, ArtProject, EntityInstance, LayerInstance } from './ldtk-model';
import type { ArtPlace } from '../drawing/art-places';

class LdtkArtReader {
  private readonly tileSize: number;

  constructor(
    private readonly place: ArtPlace,
    private readonly definitions: ArtProject['defs'],
    private readonly samples: Artwork['samples'],
  ) {
    this.tileSize = place.tileSize.width;
  }

  readLevel(level: ArtLevel): ArtLayer[] {
    const layers = level.layerInstances ?? [];
    const walls = offsetOfWalls(layers, this.tileSize);
    // LDtk lists the top layer first. Hidden ones are read too, for the pictures of their tiles.
    const drawn = layers.toReversed().flatMap((layer) => {
      const offset = { x: layer.__pxTotalOffsetX - walls.x, y: layer.__pxTotalOffsetY - walls.y };
      const tiles = this.tilesOf(layer, offset);
      const values = { ...this.valuesOf(layer, offset), standsInFor: tiles.stamps[0]?.image };
      const entities = layerOf(layer.entityInstances.flatMap((entity) => this.entityStamps(entity, offset)));
      const colour = rgbaOf(undefined, layer.__opacity);
      return layer.visible ? [values, tiles, entities].map((one) => ({ ...one, colour })) : [];
    });
    return [this.backgroundOf(level, walls), ...drawn].filter(({ stamps }) => stamps.length > 0);
  }

  private inTiles({ x, y, width, height }: Area): Area {
    const size = this.tileSize;
    return { x: x / size, y: y / size, width: width / size, height: height / size };
  }

  private tilesetOf(uid: number | null | undefined) {
    const tileset = this.definitions.tilesets.find((one) => one.uid === uid);
    return tileset?.relPath ? { ...tileset, image: pathFrom(this.place.file, tileset.relPath) } : undefined;
  }

  private stampOf(image: string, { part, box, isRepeated }: Fitting): Stamp {
    const at = this.inTiles(box);
    const pixels = isRepeated ? box : part;
    const placing = upright(at, { width: at.width / pixels.width, height: at.height / pixels.height });
    return { image, part, ...placing, repeat: isRepeated ? { x: [0, box.width], y: [0, box.height] } : undefined };
  }

  private backgroundOf({ __bgColor, bgRelPath, bgPos, __bgPos, pxWid, pxHei }: ArtLevel, walls: Point): ArtLayer {
    const stamps = __bgColor ? [filled({ ...this.place, x: 0, y: 0 }, rgbaOf(__bgColor))] : [];
    if (!bgRelPath || !__bgPos) return layerOf(stamps);
    const { topLeftPx, scale, cropRect } = __bgPos;
    const [x, y, width, height] = cropRect;
    const isRepeated = bgPos === 'Repeat';
    const [left, top] = [topLeftPx[0] - walls.x, topLeftPx[1] - walls.y];
    const box = { x: left, y: top, width: width * scale[0], height: height * scale[1] };
    const stamp = this.stampOf(pathFrom(this.place.file, bgRelPath), { part: { x, y, width, height }, box });
    return layerOf([...stamps, isRepeated ? { ...stamp, repeat: { x: [-pxWid, pxWid], y: [-pxHei, pxHei] } } : stamp]);
  }

  private valuesOf(layer: LayerInstance, offset: Point): ArtLayer {
    const { __identifier, __cWid: width, __cHei: height, __gridSize: size, layerDefUid, intGridCsv } = layer;
    const values = this.definitions.layers.find(({ uid }) => uid === layerDefUid)?.intGridValues ?? [];
    const list = new StampList<unknown>();
    const make = (value: unknown) => {
      const named = values.find((other, k) => (other.value ?? k + 1) === value);
      if (!named?.color) return undefined;
      const stamp = filled(this.inTiles({ x: 0, y: 0, width: size, height: size }), rgbaOf(named.color));
      this.samples.set(named.identifier || `${__identifier}:${String(value)}`, stamp);
      return stamp;
    };
    const cells = Uint32Array.from(intGridCsv ?? [], (value) => list.numberOf(value, make));
    const { x, y } = this.inTiles({ ...offset, width, height });
    if (size === this.tileSize) return { stamps: list.stamps, uses: { x, y, width, height, cells } };
    const step = size / this.tileSize;
    const uses = [...cells].flatMap((cell, k) =>
      cell ? [cell - 1, x + (k % width) * step, y + Math.floor(k / width) * step] : [],
    );
    return { stamps: list.stamps, uses: Float64Array.from(uses) };
  }

  private tilesOf(layer: LayerInstance, offset: Point): ArtLayer {
    const tileset = this.tilesetOf(layer.__tilesetDefUid);
    if (!tileset) return layerOf([]);
    const { tilePivotX = 0, tilePivotY = 0 } =
      this.definitions.layers.find(({ uid }) => uid === layer.layerDefUid) ?? {};
    const size = tileset.tileGridSize ?? layer.__gridSize;
    const [left, top] = [tilePivotX * (layer.__gridSize - size), tilePivotY * (layer.__gridSize - size)];
    const tiles = [...layer.autoLayerTiles, ...layer.gridTiles];
    const list = new StampList<string>();
    const uses = new Float64Array(tiles.length * 3);
    tiles.forEach(({ px, src: [x, y], t, f, a }, k) => {
      const flipped = (across: number, down: number) => {
        const box = {
          x: left + across * size,
          y: top + down * size,
          width: across ? -size : size,
          height: down ? -size : size,
        };
        return this.stampOf(tileset.image, { part: { x, y, width: size, height: size }, box });
      };
      const number = list.numberOf(`${x} ${y} ${f} ${a}`, () => {
        this.samples.set(`${tileset.identifier}:${t}`, flipped(0, 0));
        return { ...flipped(f & 1, (f >> 1) & 1), colour: rgbaOf(undefined, a) };
      });
      uses.set([number - 1, (px[0] + offset.x) / this.tileSize, (px[1] + offset.y) / this.tileSize], k * 3);
    });
    return { stamps: list.stamps, uses };
  }

  private entityStamps(entity: EntityInstance, offset: Point): Stamp[] {
    const { __identifier, __pivot, __smartColor, __tile, px, width, height } = entity;
    const definition = this.definitions.entities.find(({ identifier }) => identifier === __identifier);
    const box = { x: offset.x + px[0] - __pivot[0] * width, y: offset.y + px[1] - __pivot[1] * height, width, height };
    const colour = __smartColor ?? definition?.color;
    const opacity = definition?.hollow ? 0 : definition?.fillOpacity;
    const fill = colour ? [filled(this.inTiles(box), rgbaOf(colour, opacity))] : [];
    const tileset = this.tilesetOf(__tile?.tilesetUid);
    if (!tileset || !__tile) return fill;
    const part = { x: __tile.x, y: __tile.y, width: __tile.w, height: __tile.h };
    if (!this.samples.has(__identifier))
      this.samples.set(__identifier, this.stampOf(tileset.image, { part, box: part }));
    const pieces = fitTile(part, box, __pivot, definition).map((fitting) => this.stampOf(tileset.image, fitting));
    return [...fill, ...pieces.map((stamp) => ({ ...stamp, colour: rgbaOf(undefined, definition?.tileOpacity) }))];
  }
}

/** Gives a reader of levels, which reads each project once. */
export function ldtkArtReader(files: FileSource, samples: Artwork['samples']): (place: ArtPlace) => ArtLayer[] {
  const projects = new Map<string, ArtProject>();
  return (place) => {
    const { file, levelIndex = 0 } = place;
    if (!projects.has(file)) projects.set(file, shaped(ART_PROJECT, plainJson(textOf(files, file))));
    const { worlds, levels, defs } = projects.get(file)!;
    const listed = shaped(
      ART_LEVEL,
      (worlds.length > 0 ? worlds.flatMap((world) => world.levels) : levels)[levelIndex],
    );
    const apart = !listed.layerInstances && listed.externalRelPath;
    const level = apart ? shaped(ART_LEVEL, plainJson(textOf(files, pathFrom(file, apart), file))) : listed;
    return new LdtkArtReader(place, defs, samples).readLevel(level);
  };
}
