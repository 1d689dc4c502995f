import { plainJson, shaped } from '../../../documents/shape';
import { listed, quoted, shown } from '../../../documents/wording';
import type { Point } from '../../../floor/floor-data';
import { InputError } from '../../../input-error';
import { rectangle } from '../../drawing/cover';
import { addMark, checkSize, labelsOf, NO_FIELDS, TileBudget } from '../../drawing/drawing';
import type { Area, Drawing, DrawnObject, Fields, FieldValue, Mark, Patch } from '../../drawing/drawing';
import { MapError, within } from '../../drawing/problems';
import { pathFrom, textOf, type FileSource } from '../map-files';
import { cellsOf, layerLabel, type Cells } from './cells';
import { layOut } from './lay-out';
import { LEVEL, PROJECT } from './model';
import type { LdtkEntity, LdtkLayer, LdtkLevel, LdtkProject, LdtkWorld } from './model';

/** Identifiers that pick a part of an LDtk project. */
export interface LdtkChoice {
  world?: string;
  level?: string;
}

const MOST_LEVELS = 5000;

/** `cellAt` turns a cell of the field's layer into a tile. */
function fieldsOf(instances: LdtkEntity['fieldInstances'], cellAt = (cell: Point) => cell): Fields {
  const valueOf = (value: unknown): FieldValue => {
    if (Array.isArray(value)) return value.map(valueOf);
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return value;
    const { entityIid, cx, cy } = (value ?? {}) as Record<string, unknown>;
    if (typeof cx === 'number' && typeof cy === 'number') return cellAt({ x: cx, y: cy });
    return typeof entityIid === 'string' ? entityIid : '';
  };
  return new Map(instances.map((field) => [field.__identifier, valueOf(field.__value)]));
}

/** How far a level's walls are shifted, in pixels: the offset of its fullest IntGrid whose cells are the floor's tiles. */
function offsetOfWalls(layers: LdtkLayer[], tileSize: number): Point {
  const grids = layers.filter(({ __type, __gridSize }) => __type === 'IntGrid' && __gridSize === tileSize);
  const candidates = grids.length > 0 ? grids : layers.filter(({ gridTiles }) => gridTiles.length > 0);
  if (!candidates.some((layer) => layer.__pxTotalOffsetX || layer.__pxTotalOffsetY)) return { x: 0, y: 0 };
  const counts = candidates.map(({ intGridCsv, gridTiles }) => intGridCsv?.filter(Boolean).length || gridTiles.length);
  const fullest = candidates[counts.indexOf(counts.reduce((a, b) => Math.max(a, b)))]!;
  return { x: fullest.__pxTotalOffsetX, y: fullest.__pxTotalOffsetY };
}

class LdtkReader {
  readonly marks: Mark[] = [];
  readonly patches: Patch[] = [];
  readonly objects: DrawnObject[] = [];
  private readonly budget = new TileBudget();
  /** By the meaning of a layer's values, and then by value. */
  private readonly markNumbers = new Map<string, Map<unknown, number>>();

  constructor(
    private readonly definitions: LdtkProject['defs'],
    private readonly tileSize: number,
  ) {}

  readLevel(file: string, { identifier, layerInstances }: LdtkLevel, area: Area): void {
    const walls = offsetOfWalls(layerInstances ?? [], this.tileSize);
    // LDtk lists the top layer first.
    for (const layer of (layerInstances ?? []).toReversed()) {
      const offset = { x: layer.__pxTotalOffsetX - walls.x, y: layer.__pxTotalOffsetY - walls.y };
      const place = { file, object: `layer ${quoted(layer.__identifier)} of ${shown(identifier)}` };
      within(place, () => {
        if (layer.__type !== 'Entities') this.budget.spend(layer.__cWid * layer.__cHei);
        for (const cells of cellsOf(layer, this.definitions)) this.readCells(layer, cells, area, offset);
      });
      for (const entity of layer.entityInstances) {
        const object = `${shown(entity.__identifier)} at pixel ${entity.px.join(',')} of ${shown(identifier)}`;
        this.objects.push({ ...this.readEntity(entity, layer, area, offset), place: { file, object } });
      }
    }
  }

  /** Each tile takes the cell under its centre, since layers may differ in grid and offset. */
  private readCells(layer: LdtkLayer, source: Cells, area: Area, offset: Point): void {
    const { values, meaning } = source;
    this.budget.spend(Math.max(area.width * area.height, values.length));
    if (!this.markNumbers.has(meaning)) this.markNumbers.set(meaning, new Map([[0, 0]]));
    const numbers = this.markNumbers.get(meaning)!;
    const cellUnder = (tile: number, shift: number) =>
      Math.floor(((tile + 0.5) * this.tileSize - shift) / layer.__gridSize);
    const cells = new Uint16Array(area.width * area.height);
    for (let y = 0; y < area.height; y++) {
      const row = cellUnder(y, offset.y);
      for (let x = 0; x < area.width; x++) {
        const column = cellUnder(x, offset.x);
        const value = column >= 0 && column < layer.__cWid ? (values[row * layer.__cWid + column] ?? 0) : 0;
        if (!numbers.has(value)) numbers.set(value, addMark(this.marks, source.markFor(value)));
        cells[y * area.width + x] = numbers.get(value)!;
      }
    }
    this.patches.push({ ...area, cells });
  }

  private readEntity(entity: LdtkEntity, layer: LdtkLayer, area: Area, offset: Point): Omit<DrawnObject, 'place'> {
    const { px, __pivot, width, height } = entity;
    const toTiles = ({ x, y }: Point): Point => ({
      x: area.x + (x + offset.x) / this.tileSize,
      y: area.y + (y + offset.y) / this.tileSize,
    });
    const cellAt = (cell: Point): Point => {
      const { x, y } = toTiles({ x: (cell.x + 0.5) * layer.__gridSize, y: (cell.y + 0.5) * layer.__gridSize });
      return { x: Math.floor(x), y: Math.floor(y) };
    };
    const corners = rectangle({ x: px[0] - __pivot[0] * width, y: px[1] - __pivot[1] * height, width, height });
    return {
      id: entity.iid ?? `#${this.objects.length + 1}`,
      labels: [...labelsOf('entity', entity.__identifier), ...labelsOf('tag', ...entity.__tags), ...layerLabel(layer)],
      fields: fieldsOf(entity.fieldInstances, cellAt),
      shape: { points: corners.map(toTiles), isClosed: true },
    };
  }
}

const namesOf = (things: { identifier?: string | null }[]): string[] => things.flatMap((one) => one.identifier ?? []);

function choose(file: string, worlds: LdtkWorld[], choice: LdtkChoice): LdtkWorld {
  const missing = (setting: keyof LdtkChoice, known: string[]) => {
    const others = known.length > 0 ? ` It has ${listed(known.map(shown))}.` : '';
    return new MapError({ file, setting: [setting] }, `It has no ${setting} ${quoted(choice[setting]!)}.${others}`);
  };
  const named = worlds.filter(({ identifier }) => choice.world === undefined || identifier === choice.world);
  if (named.length === 0) throw missing('world', namesOf(worlds));
  if (choice.level === undefined) return named[0]!;
  const levels = named.flatMap((world) => world.levels);
  const level = levels.find(({ identifier }) => identifier === choice.level);
  if (!level) throw missing('level', namesOf(levels));
  return { levels: [level] };
}

function loadLevel(file: string, level: LdtkLevel, files: FileSource): { file: string; level: LdtkLevel } {
  if (level.layerInstances || !level.externalRelPath) return { file, level };
  const path = pathFrom(file, level.externalRelPath);
  return { file: path, level: within({ file: path }, () => shaped(LEVEL, plainJson(textOf(files, path, file)))) };
}

const worldsOf = (project: LdtkWorld & { worlds: LdtkWorld[] }): LdtkWorld[] =>
  project.worlds.length > 0 ? project.worlds : [project];

/** What `level` can pick, even in a world that is too large to be read whole. */
export const ldtkLevelNames = (file: string, text: string): string[] =>
  within({ file }, () => worldsOf(shaped(PROJECT, plainJson(text))).flatMap(({ levels }) => namesOf(levels)));

/** A world of an LDtk project as one drawing. A tile is a cell of its finest IntGrid. */
export function readLdtk(file: string, text: string, files: FileSource, choice: LdtkChoice): Drawing {
  return within({ file }, () => {
    const project = shaped(PROJECT, plainJson(text));
    const worlds = worldsOf(project);
    const world = choose(file, worlds, choice);
    if (world.levels.length === 0) throw new InputError('It has no levels.');
    if (world.levels.length > MOST_LEVELS) throw new InputError(`It has over ${MOST_LEVELS} levels.`);
    const paths = world.levels.flatMap(({ externalRelPath }) =>
      externalRelPath ? pathFrom(file, externalRelPath) : [],
    );
    if (new Set(paths).size < paths.length) throw new InputError('Two of its levels name the same file.');
    const loaded = world.levels.map((level) => loadLevel(file, level, files));
    const grids = loaded
      .flatMap(({ level }) => level.layerInstances ?? [])
      .filter(({ __type }) => __type === 'IntGrid');
    const finest = grids.reduce((size, { __gridSize }) => Math.min(size, __gridSize), Infinity);
    const tileSize = grids.length > 0 ? finest : project.defaultGridSize;
    const { movedDepths, ...ground } = layOut(world.levels, world.worldLayout, tileSize);
    checkSize(ground.width, ground.height, loaded.length > 1 ? ' Pick one of its levels with level.' : '');

    const reader = new LdtkReader(project.defs, tileSize);
    loaded.forEach((one, k) => reader.readLevel(one.file, one.level, ground.parts[k]!));
    const notes = movedDepths.map((depth) => `The levels at depth ${depth} lie over others, so they go to the right.`);
    if (worlds.length > 1 && (choice.world ?? choice.level) === undefined) {
      notes.push(`Of the worlds ${listed(namesOf(worlds).map(shown))}, the first is read. Pick another with world.`);
    }
    const { marks, patches, objects } = reader;
    return {
      format: 'ldtk',
      file,
      ...ground,
      marks,
      patches,
      objects,
      fields: loaded.length === 1 ? fieldsOf(loaded[0]!.level.fieldInstances) : NO_FIELDS,
      notes: notes.map((message) => ({ file, severity: 'info', message })),
    };
  });
}
