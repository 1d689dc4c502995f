// The words in a name, and those by which makers of maps commonly say what a thing is.

/** `SecretWall_2` is "secret wall". */
export const wordsOf = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim();

const patterns = new Map<string, RegExp>();

/** Whether a name holds one of the words, in the singular or the plural. */
export function says(name: string, words: string): boolean {
  if (!patterns.has(words)) patterns.set(words, new RegExp(`(?:^| )(?:${words})(?:e?s)?(?: |$)`));
  return patterns.get(words)!.test(wordsOf(name));
}

export const idOf = (name: string): string => wordsOf(name).replaceAll(' ', '_') || name;

/** Written for a game's collision code, whatever the art shows. */
export const COLLISION =
  '[ck]oll?i[sdz]\\S*|solid|blocked|blocking|blocker|impass[ai]ble|unwalkable|(?:no|non|not) ?(?:walk|walkable|pass|passable)|hitbox|boundary|boundaries';
/** Turns the next word round. */
export const NEGATION = 'no|non|not';
export const PASSABLE = 'walkable|passable|can walk|can pass';
export const WALLS = 'wall\\S*|obstacle|block|barrier|mur|muro|pared|parede|mauer|wand|wände';
/** In the way in most games. */
export const SCENERY = 'fence|tree|rock|boulder|cliff|mountain|building|house|pillar|column|statue|hedge|furniture';
export const HAZARDS = {
  water: 'water|sea|ocean|river|lake',
  lava: 'lava',
  pit: 'pit|hole',
  chasm: 'chasm|abyss|void',
};
export const FLOORS = 'floor|ground|walkable|passable|path';
export const CROSSINGS = 'bridge|ladder';
export const SURFACES = 'grass|sand|road|carpet|rug|shallow';
/** What a layer of collisions holds beside its walls. */
export const OPENINGS = 'platform|one ?way|sky|air|empty|none|open|stair|rope|vine|climb|climbable|trigger|zone';
export const BACKDROPS = 'bg|background|decor|decoration|deco';
export const OVERHEAD = 'above|overhead|roof|canopy|ceiling';
export const ORNAMENT = 'top|shadow|decor|decoration|deco|detail|bg|background|overlay|light';

export const MONSTERS = 'enemy|enemies|monster|mob|boss';
export const WARPS = 'warp|teleport|teleporter|portal|transition|exit|entrance|door|stair|ladder';
/** Solid until the player has the means. */
export const BREAKABLE = 'break|breakable|cracked|bombable|destructible';

export const DOORS = 'door|gate|portcullis|lock|porte|puerta|porta|tür';
export const LEVERS = 'lever|switch|button|plate';
export const LOCKS = 'key|lock|locked|require|required|need|unlock';
/** A property that holds what another map would say with a class. */
export const SORTS = 'type|kind|class|state';
