import { shaped } from '../../../documents/shape';
import { listed, quoted, shown } from '../../../documents/wording';
import { checkWorldSize } from '../../../floor/check-areas';
import type { Point } from '../../../floor/floor-data';
import { greatest } from '../../../floor/lists';
import { InputError } from '../../../input-error';
import { rectangle } from '../../drawing/cover';
import { addMark, checkSize, labelsOf, TileBudget } from '../../drawing/drawing';
import type { Area, AreaDrawing, Drawing, DrawnObject, Fields, FieldValue, Mark, Patch } from '../../drawing/drawing';
import { MapError, within } from '../../drawing/problems';
import { jsonIn } from '../json-file';
import { pathFrom, textOf, type FileSource, type Keep } from '../map-files';
import { cellsOf, layerLabel, type Cells } from './cells';
import { layOut } from './lay-out';
import { isOutdated, LEVEL, PROJECT } from './model';
import type { LdtkEntity, LdtkLayer, LdtkLevel, LdtkProject, LdtkWorld } from './model';

/** Identifiers that pick a part of an LDtk project. */
export interface LdtkChoice {
  world?: string;
  level?: string;
}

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
export function offsetOfWalls(layers: LdtkLayer[], tileSize: number): Point {
  const grids = layers.filter(({ __type, __gridSize }) => __type === 'IntGrid' && __gridSize === tileSize);
  const candidates = grids.length > 0 ? grids : layers.filter(({ gridTiles }) => gridTiles.length > 0);
  if (!candidates.some((layer) => layer.__pxTotalOffsetX || layer.__pxTotalOffsetY)) return { x: 0, y: 0 };
  const counts = candidates.map(({ intGridCsv, gridTiles }) => intGridCsv?.filter(Boolean).length || gridTiles.length);
  const fullest = candidates[counts.indexOf(greatest(counts))]!;
  return { x: fullest.__pxTotalOffsetX, y: fullest.__pxTotalOffsetY };
}

class LdtkReader {
  readonly marks: Mark[] = [];
  readonly patches: Patch[] = [];
  readonly objects: DrawnObject[] = [];
  /** By the meaning of a layer's values, and then by value. */
  private readonly markNumbers = new Map<string, Map<unknown, number>>();

  constructor(
    private readonly definitions: LdtkProject['defs'],
    private readonly tileSize: number,
    private readonly budget: TileBudget,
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
        this.objects.push({ ...this.readEntity(entity, layer, offset), place: { file, object } });
      }
    }
  }

  /** Each tile takes the cell under its centre, since layers may differ in grid and offset. */
  private readCells(layer: LdtkLayer, source: Cells, area: Area, offset: Point): void {
    const { values, meaning } = source;
    this.budget.spend(Math.max(area.width * area.height, values.length));
    if (!this.markNumbers.has(meaning)) this.markNumbers.set(meaning, new Map());
    const numbers = this.markNumbers.get(meaning)!;
    const cellUnder = (tile: number, shift: number) =>
      Math.floor(((tile + 0.5) * this.tileSize - shift) / layer.__gridSize);
    const cells = new Uint16Array(area.width * area.height);
    const columns = Int32Array.from({ length: area.width }, (_, x) => cellUnder(x, offset.x));
    for (let y = 0; y < area.height; y++) {
      const row = cellUnder(y, offset.y);
      for (let x = 0; x < area.width; x++) {
        const column = columns[x]!;
        const value = column >= 0 && column < layer.__cWid ? (values[row * layer.__cWid + column] ?? 0) : 0;
        if (value === 0) continue;
        if (!numbers.has(value)) numbers.set(value, addMark(this.marks, source.markFor(value)));
        cells[y * area.width + x] = numbers.get(value)!;
      }
    }
    this.patches.push({ ...area, cells });
  }

  private readEntity(entity: LdtkEntity, layer: LdtkLayer, offset: Point): Omit<DrawnObject, 'place'> {
    const { px, __pivot, width, height } = entity;
    const toTiles = ({ x, y }: Point): Point => ({
      x: (x + offset.x) / this.tileSize,
      y: (y + offset.y) / this.tileSize,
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

function loadLevel(file: string, level: LdtkLevel, files: FileSource, keep: Keep): { file: string; level: LdtkLevel } {
  if (level.layerInstances || !level.externalRelPath) return { file, level };
  const path = pathFrom(file, level.externalRelPath);
  const read = (source: FileSource) =>
    within({ file: path }, () => shaped(LEVEL, jsonIn(path, textOf(source, path, file))));
  return { file: path, level: keep(['level', path], files, read) };
}

const worldsOf = (project: LdtkWorld & { worlds: LdtkWorld[] }): LdtkWorld[] =>
  project.worlds.length > 0 ? project.worlds : [project];

function projectIn(file: string, text: string): LdtkProject {
  const json = jsonIn(file, text);
  try {
    return shaped(PROJECT, json);
  } catch (error) {
    if (!(error instanceof InputError) || !isOutdated(json)) throw error;
    throw new InputError(
      'It was saved by an early LDtk, or by its forerunner LEd, in a form that cannot be read. Open it in LDtk 1.0 or later, and save it. If LDtk refuses it too, it must be drawn again.',
    );
  }
}

/** What `level` can pick, even in a world that is too large to be read whole. */
export const ldtkLevelNames = (file: string, text: string): string[] =>
  within({ file }, () => worldsOf(projectIn(file, text)).flatMap(({ levels }) => namesOf(levels)));

/** The levels of one world of an LDtk project. A tile is a cell of its finest IntGrid. */
export function readLdtk(file: string, text: string, files: FileSource, choice: LdtkChoice, keep: Keep): AreaDrawing[] {
  return within({ file }, () => {
    const project = projectIn(file, text);
    const worlds = worldsOf(project);
    const world = choose(file, worlds, choice);
    if (world.levels.length === 0) throw new InputError('It has no levels.');
    checkWorldSize(world.levels.length, 0);
    const paths = world.levels.flatMap(({ externalRelPath }) =>
      externalRelPath ? pathFrom(file, externalRelPath) : [],
    );
    if (new Set(paths).size < paths.length) throw new InputError('Two of its levels name the same file.');
    const loaded = world.levels.map((level) => loadLevel(file, level, files, keep));
    const grids = loaded
      .flatMap(({ level }) => level.layerInstances ?? [])
      .filter(({ __type }) => __type === 'IntGrid');
    const finest = grids.reduce((size, { __gridSize }) => Math.min(size, __gridSize), Infinity);
    const tileSize = grids.length > 0 ? finest : project.defaultGridSize;
    const places = layOut(world.levels, world.worldLayout, tileSize);
    const tiles = places.reduce((sum, { width, height }) => sum + width * height, 0);
    if (places.length > 1) checkWorldSize(places.length, tiles);

    const message = `Of the worlds ${listed(namesOf(worlds).map(shown))}, the first is read. Pick another with world.`;
    const isPicked = worlds.length === 1 || (choice.world ?? choice.level) !== undefined;
    const budget = new TileBudget(tiles);
    const allLevels = worlds.flatMap(({ levels }) => levels);
    const names = new Set<string>();
    return loaded.map(({ file: path, level }, k) => {
      const { identifier: name, worldDepth: depth } = world.levels[k]!;
      const { width, height, at, unnamedAt } = places[k]!;
      within({ file, ...(places.length > 1 && { object: shown(name) }) }, () => checkSize(width, height));
      if (names.has(name)) throw new InputError(`Two of its levels are called ${quoted(name)}.`);
      names.add(name);
      const reader = new LdtkReader(project.defs, tileSize, budget);
      const whole = { x: 0, y: 0, width, height };
      reader.readLevel(path, level, whole);
      const { marks, patches, objects } = reader;
      const drawing: Drawing = {
        format: 'ldtk',
        file,
        levelIndex: allLevels.indexOf(world.levels[k]!),
        width,
        height,
        tileSize: { width: tileSize, height: tileSize },
        parts: [whole],
        marks,
        patches,
        objects,
        fields: fieldsOf(level.fieldInstances),
        notes: isPicked || k > 0 ? [] : [{ file, severity: 'info', message }],
      };
      return { name, drawing, depth, at, unnamedAt };
    });
  });
}
