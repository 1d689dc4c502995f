// A floor's Tiled map as Phaser's own tilemap and sprites, kept in step with the state of play.
import type Phaser from 'phaser';
import { conditionHolds, placeOf, tiledMapOf, type Point } from 'portcullis-editor';
import type { Visit } from './visit';

type Sprite = Phaser.GameObjects.Sprite;

/** From the bottom up. A map has `links`, `levers` and `switches` only if it needs them. */
const OBJECT_LAYERS = ['markers', 'links', 'spawns', 'doors', 'puzzles', 'levers', 'switches', 'keys'];

/** For each heading, the side of a tile as two corners. */
const SIDES = { n: [0, 0, 1, 0], e: [1, 0, 1, 1], s: [0, 1, 1, 1], w: [0, 0, 0, 1] } as const;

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
  /** How each switch stands, written under it. */
  private readonly captions = new Map<Sprite, Phaser.GameObjects.Text>();
  private shutDoors = new Set<Phaser.Tilemaps.Tile>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly visit: Visit,
  ) {
    this.map = scene.make.tilemap({ key: assetKey(visit) });
    const tileset = this.map.addTilesetImage('portcullis', assetKey(visit))!;
    this.terrain = this.map.createLayer('terrain', tileset) as Phaser.Tilemaps.TilemapLayer;
    this.terrain.setCollisionByProperty({ collides: true });
    this.drawBlockedSteps();
    for (const name of OBJECT_LAYERS) {
      const sprites = this.map.getObjectLayer(name) ? this.map.createFromObjects(name, {}) : [];
      this.sprites.set(name, sprites as Sprite[]);
    }
    for (const door of this.on('doors')) if (door.getData('secret')) this.disguise(door, tileset.firstgid);
    const style = { fontSize: 28, fontFamily: 'sans-serif', backgroundColor: '#14161c' };
    for (const sprite of this.on('switches')) {
      const caption = scene.add.text(sprite.x, sprite.y + this.map.tileHeight / 2, '', style);
      this.captions.set(sprite, caption.setOrigin(0.5).setScale(this.map.tileWidth / 80));
    }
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

  show(): void {
    const { floor, state } = this.visit;
    const { openedDoors, foundDoors, usedEntities } = state;
    // A map has each condition as text.
    const holds = (condition?: string) => conditionHolds(floor, state, condition);
    const barrierOf = (door: Sprite) => door.getData('while') as string | undefined;
    const isOpen = (door: Sprite) => openedDoors.includes(door.getData('doorId'));
    const used = (layer: string) => this.on(layer).filter((one) => usedEntities.includes(one.getData('entityId')));
    const isHidden = (door: Sprite) => door.getData('secret') && !foundDoors.includes(door.getData('doorId'));
    // A barrier is seen over.
    const isShut = (door: Sprite) => (barrierOf(door) ? isHidden(door) : !isOpen(door));
    this.shutDoors = new Set(
      this.on('doors')
        .filter(isShut)
        .map((door) => this.tileUnder(door)),
    );

    // An open one-way door is still in the way of a player who comes back.
    for (const door of this.on('doors').filter(isOpen)) door.setAlpha(door.getData('oneWay') ? 0.7 : 0.2);
    for (const door of this.on('doors').filter(barrierOf)) door.setAlpha(holds(barrierOf(door)) ? 0.25 : 1);
    for (const [door, wall] of this.disguises) {
      door.setVisible(!isHidden(door));
      wall.setVisible(!door.visible);
    }
    for (const link of this.on('links')) link.setAlpha(holds(link.getData('while')) ? 1 : 0.35);
    for (const [sprite, caption] of this.captions) caption.setText(this.visit.stateOf(sprite.name));
    for (const thing of [...used('keys'), ...used('spawns')]) thing.setVisible(false);
    for (const lever of used('levers')) lever.setFlipX(true).setAlpha(0.6);
    for (const puzzle of used('puzzles')) puzzle.setAlpha(0.35);
  }

  /** A line along each side that cannot be crossed. It is just inside the tile that cannot be left, so a fence is two. */
  private drawBlockedSteps(): void {
    const size = this.map.tileWidth;
    const pen = this.scene.add.graphics().lineStyle(size / 8, 0xf2d49b);
    const along = (tile: number, corner: number) => (tile + 0.06 + 0.88 * corner) * size;
    const { floor, place } = this.visit;
    for (const step of floor.blockedSteps ?? []) {
      const { x, y, area } = placeOf(floor, step);
      if (area !== place.area) continue;
      const [left, top, right, bottom] = SIDES[step.heading];
      pen.lineBetween(along(x, left), along(y, top), along(x, right), along(y, bottom));
    }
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
