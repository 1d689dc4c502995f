// A floor's Tiled map as Phaser's own tilemap and sprites, kept in step with the state of play.
import type Phaser from 'phaser';
import { tiledMapOf, type PlayState, type Point } from 'portcullis-editor';
import type { Visit } from './visit';

type Sprite = Phaser.GameObjects.Sprite;

/** From the bottom up. A map has `links` and `levers` only if it needs them. */
const OBJECT_LAYERS = ['markers', 'links', 'spawns', 'doors', 'puzzles', 'levers', 'keys'];

const assetKey = ({ floor, place }: Visit) => `level-${floor.level}-${place.area ?? ''}`;

export function loadFloor({ load }: Phaser.Scene, visit: Visit): void {
  const { map, image, tileSize } = tiledMapOf(visit.bundle, visit.floor, visit.place.area);
  const url = URL.createObjectURL(new Blob([image]));
  load.tilemapTiledJSON(assetKey(visit), map);
  // Not as a plain image: `createFromObjects` needs a frame for each tile.
  load.spritesheet(assetKey(visit), url, { frameWidth: tileSize });
  load.once('complete', () => URL.revokeObjectURL(url));
}

export class FloorView {
  readonly map: Phaser.Tilemaps.Tilemap;
  readonly terrain: Phaser.Tilemaps.TilemapLayer;
  /** By layer. A sprite's `getData` gives its object's properties. */
  readonly sprites = new Map<string, Sprite[]>();
  /** The wall that each secret door passes for. */
  private readonly disguises = new Map<Sprite, Phaser.GameObjects.Image>();
  private shutDoors = new Set<Phaser.Tilemaps.Tile>();

  constructor(
    private readonly scene: Phaser.Scene,
    visit: Visit,
  ) {
    this.map = scene.make.tilemap({ key: assetKey(visit) });
    const tileset = this.map.addTilesetImage('portcullis', assetKey(visit))!;
    this.terrain = this.map.createLayer('terrain', tileset) as Phaser.Tilemaps.TilemapLayer;
    this.terrain.setCollisionByProperty({ collides: true });
    for (const name of OBJECT_LAYERS) {
      const sprites = this.map.getObjectLayer(name) ? this.map.createFromObjects(name, {}) : [];
      this.sprites.set(name, sprites as Sprite[]);
    }
    for (const door of this.on('doors')) if (door.getData('secret')) this.disguise(door, tileset.firstgid);
  }

  on(layer: string): Sprite[] {
    return this.sprites.get(layer)!;
  }

  centreOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * this.map.tileWidth, y: (y + 0.5) * this.map.tileHeight };
  }

  /** Walls and shut doors stop the light. Water and the like collide, but can be seen across. */
  isOpaque({ x, y }: Point): boolean {
    const tile = this.terrain.getTileAt(x, y);
    return !tile || (tile.collides && !tile.properties.terrain) || this.shutDoors.has(tile);
  }

  show({ openedDoors, foundDoors, usedEntities }: PlayState): void {
    const isOpen = (door: Sprite) => openedDoors.includes(door.getData('doorId'));
    const used = (layer: string) => this.on(layer).filter((one) => usedEntities.includes(one.getData('entityId')));
    this.shutDoors = new Set(this.on('doors').flatMap((door) => (isOpen(door) ? [] : this.tileUnder(door))));

    // An open one-way door is still in the way of a player who comes back.
    for (const door of this.on('doors').filter(isOpen)) door.setAlpha(door.getData('oneWay') ? 0.7 : 0.2);
    for (const [door, wall] of this.disguises) {
      door.setVisible(foundDoors.includes(door.getData('doorId')));
      wall.setVisible(!door.visible);
    }
    for (const key of used('keys')) key.setVisible(false);
    for (const lever of used('levers')) lever.setFlipX(true).setAlpha(0.6);
    for (const puzzle of used('puzzles')) puzzle.setAlpha(0.35);
  }

  private tileUnder({ x, y }: Sprite): Phaser.Tilemaps.Tile {
    return this.terrain.getTileAtWorldXY(x, y)!;
  }

  /** Covers the door with a copy of the wall that it is set in. The seam is the player's clue. */
  private disguise(door: Sprite, firstgid: number): void {
    const { x, y } = this.tileUnder(door);
    const walls = this.terrain.filterTiles((tile: Phaser.Tilemaps.Tile) => this.isOpaque(tile));
    const distance = (tile: Point) => Math.hypot(tile.x - x, tile.y - y);
    const [wall] = walls.sort((a, b) => distance(a) - distance(b));
    if (wall) this.disguises.set(door, this.scene.add.image(door.x, door.y, door.texture, wall.index - firstgid));
  }
}
