import { kindOf } from '../floor/mechanics/things';
import { entryIn, TEXT_LEGEND, type Legend } from '../maps/legend/legend';
import { blockOf, cellKey, cellOfGlyph, thingOf, type Cell } from './sheet';

/** Each is one column wide in any coding font, and none is a quote or a backslash. */
const SPARE_GLYPHS = '123456789!$%&*=^_/|-:;,0()[]{}~' + 'àáâãäåçèéêëìíîïñòóôõöùúûüýÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝ';
const FIRST_FURTHER_GLYPH = 0x100;
const TERRAIN_GLYPHS = new Map(Object.entries({ water: '~', grass: ',', lava: '^', chasm: ':' }));

const isPlain = (glyph: string): boolean => SPARE_GLYPHS.includes(glyph) || /[a-z]/.test(glyph);

/** The glyphs that would remind a reader of the cell, best first. */
function remindersOf([value, ...more]: Cell): string[] {
  const { terrain, key, door, lever, link, forced } = blockOf(value!);
  if (more.length > 0) return [];
  if (terrain !== undefined) return [TERRAIN_GLYPHS.get(terrain) ?? '_'];
  if (key !== undefined) return key.toLowerCase().match(/[a-z]/g) ?? [];
  if (door?.key_tag !== undefined) return door.key_tag.toUpperCase().match(/[A-Z]/g) ?? [];
  if (door !== undefined) return door?.search_dc === undefined ? ['=', '|'] : ['%'];
  if (link !== undefined) return forced ? ['0'] : ['&'];
  if (lever !== undefined) return ['/'];
  const thing = thingOf(value!);
  return thing ? [kindOf(thing).glyph, ...(thing.type.toLowerCase().match(/[a-z]/g) ?? [])].filter(isPlain) : [];
}

/** Finds the glyph for a cell, and adds to the legend where there is none. */
export class Glyphs {
  readonly legend: Legend;
  private readonly byCell = new Map<string, string[]>();
  private readonly byGlyph = new Map<string, Cell>();
  private readonly taken: Set<string>;

  /** @param ownsLetters Whether a letter that is not drawn may be given another meaning than its usual one. */
  constructor(
    legend: Legend,
    rows: readonly string[],
    private readonly ownsLetters: boolean,
  ) {
    this.legend = { ...legend };
    this.taken = new Set(rows.join(''));
    for (const glyph of new Set(['#', '.', ...Object.keys(legend), ...Object.keys(TEXT_LEGEND)])) {
      if (Array.from(glyph).length === 1 && glyph.trim() !== '') this.note(glyph, cellOfGlyph(legend, glyph));
    }
  }

  /** Two doors side by side would be read as one, so the second must `avoid` the glyph of the first. */
  for(cell: Cell, avoid: readonly (string | undefined)[] = []): string {
    const glyph = this.byCell.get(cellKey(cell))?.find((known) => !avoid.includes(known)) ?? this.define(cell);
    this.taken.add(glyph);
    return glyph;
  }

  cellOf(glyph: string): Cell {
    return this.byGlyph.get(glyph) ?? cellOfGlyph(this.legend, glyph);
  }

  private note(glyph: string, cell: Cell): void {
    this.byGlyph.set(glyph, cell);
    this.byCell.set(cellKey(cell), [...(this.byCell.get(cellKey(cell)) ?? []), glyph]);
  }

  private isFree(glyph: string): boolean {
    if (this.taken.has(glyph) || entryIn(this.legend, glyph) !== undefined) return false;
    return this.ownsLetters || entryIn(TEXT_LEGEND, glyph) === undefined;
  }

  private define(cell: Cell): string {
    let glyph = [...remindersOf(cell), ...Array.from(SPARE_GLYPHS)].find((candidate) => this.isFree(candidate));
    for (let code = FIRST_FURTHER_GLYPH; glyph === undefined; code++) {
      const letter = String.fromCodePoint(code);
      if (/\p{L}/u.test(letter) && this.isFree(letter)) glyph = letter;
    }
    const usual = entryIn(TEXT_LEGEND, glyph);
    if (usual) this.byCell.delete(cellKey([usual].flat()));
    this.legend[glyph] = cell.length === 1 ? cell[0]! : cell;
    this.note(glyph, cell);
    return glyph;
  }
}
