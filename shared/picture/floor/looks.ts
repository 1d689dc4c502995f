import type { EntityKind } from '../../floor/floor-data';
import type { Art } from '../art/art';
import { atLeastAsLightAs, rgb, type Rgb } from '../raster/colour';
import { hasGlyph } from '../raster/glyphs';
import type { CatalogueEntry } from './catalogue-entry';

/** All that a project says of how its floors look. It can be posted to a worker as it is. */
export interface Looks {
  /** The catalogue's, by id. */
  entries: ReadonlyMap<string, CatalogueEntry>;
  art?: Art;
}

export type Material = 'wood' | 'metal' | 'stone' | 'bars';

export interface DoorLook {
  material: Material;
  colour: Rgb;
}

export interface TokenLook {
  glyph: string;
  colour: Rgb;
}

export const BUILT_IN_STYLES = ['wooden_door', 'iron_door', 'stone_door'];

/** Without entries, every id gets a built-in look. */
export function looksFrom(entries: readonly CatalogueEntry[] = [], art?: Art): Looks {
  return { entries: new Map(entries.map((entry) => [entry.id, entry])), art };
}

const NAMED_COLOURS = new Map(
  Object.entries({
    wooden: 0xa9652b,
    wood: 0xa9652b,
    oak: 0xa9652b,
    iron: 0x808080,
    steel: 0x8fa0b3,
    stone: 0xa9a9a9,
    bronze: 0xcd7f32,
    copper: 0xe0875a,
    brass: 0xe2b93b,
    silver: 0xd3dae3,
    gold: 0xffd700,
    golden: 0xffd700,
    bone: 0xeee6cf,
    red: 0xf0524f,
    crimson: 0xe8365a,
    ruby: 0xe8365a,
    green: 0x58c76a,
    jade: 0x4cc79a,
    blue: 0x58a6ff,
    sapphire: 0x58a6ff,
  }),
);

const SPARE_COLOURS = [0xf2705f, 0xf59e42, 0xb5d54a, 0x58c76a, 0x4fc3e8, 0x7c9cff, 0xd68bf0, 0xf283b6];
const PLAIN_KEY = rgb(0xffc53d);
const KIND_COLOURS: Partial<Record<EntityKind, number[]>> = {
  monster: [0xf2705f, 0xf0528a, 0xf58f42, 0xd97ae8],
  trap: [0xf59e42, 0xf2705f, 0xe8d04a],
};

export function wordsOf(id: string): string[] {
  return id.toLowerCase().split(/[^a-z]+/);
}

export function stableChoice<T>(id: string, choices: readonly T[]): T {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 31 + id.charCodeAt(at)) % 65521;
  return choices[hash % choices.length]!;
}

/** The catalogue's colour; or else one that the id names, as `red_key` does; or else one that follows from the id. */
function colourOf(looks: Looks, id: string, spare = SPARE_COLOURS): Rgb {
  const named = wordsOf(id).find((word) => NAMED_COLOURS.has(word));
  return looks.entries.get(id)?.colour ?? rgb(named ? NAMED_COLOURS.get(named)! : stableChoice(id, spare));
}

const MATERIAL_WORDS: [Material, RegExp][] = [
  ['bars', /portcullis|grate|grille|bars/i],
  ['wood', /wood|oak|pine|plank|timber/i],
  ['stone', /stone|marble|granite|rock|slab|brick/i],
  ['metal', /iron|steel|bronze|copper|brass|silver|gold|metal/i],
];

export function doorLook(looks: Looks, style: string): DoorLook {
  const material = MATERIAL_WORDS.find(([, words]) => words.test(style))?.[0];
  return {
    material: material ?? stableChoice<Material>(style, ['wood', 'metal', 'stone']),
    colour: colourOf(looks, style),
  };
}

/** The colour that a key shares with its locks. */
export function keyColour(looks: Looks, tag: string): Rgb {
  // The default tag is on most locks, and grey would hide them on an iron door.
  if (tag === 'iron_key' && !looks.entries.get(tag)?.colour) return PLAIN_KEY;
  return atLeastAsLightAs(colourOf(looks, tag), 140);
}

/** The colour that a lever shares with its doors. */
export const leverColour = (looks: Looks, id: string): Rgb => atLeastAsLightAs(colourOf(looks, id), 140);

const STATE_COLOURS = [0xf59e42, 0x4fc3e8, 0xf283b6, 0xb5d54a, 0xb99cff, 0xf2d750, 0x4cc79a, 0xf2705f];
const STATE_HUES = new Map([
  ...NAMED_COLOURS,
  ...Object.entries({ orange: 0xf59e42, yellow: 0xf2d750, purple: 0xb583ff, pink: 0xf283b6, white: 0xf2f4f8 }),
]);

/** The colour that a state names, or else the one of its place among all the states on its floor. */
export function stateColour(state: string, place: number): Rgb {
  const named = wordsOf(state).find((word) => STATE_HUES.has(word));
  return atLeastAsLightAs(rgb(named ? STATE_HUES.get(named)! : STATE_COLOURS[place % STATE_COLOURS.length]!), 125);
}

/** Links are lettered and coloured in turn, so that both ends of one look alike. */
export const linkLook = (index: number): TokenLook => ({
  glyph: String.fromCharCode(65 + (index % 26)),
  colour: rgb(SPARE_COLOURS.at(-1 - ((index * 3) % SPARE_COLOURS.length))!),
});

export function tokenLook(looks: Looks, kind: EntityKind, id: string): TokenLook {
  const glyph = [looks.entries.get(id)?.glyph ?? '', id.charAt(0)].find(hasGlyph) ?? '?';
  return { glyph, colour: atLeastAsLightAs(colourOf(looks, id, KIND_COLOURS[kind]), 125) };
}
