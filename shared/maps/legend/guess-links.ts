// Guesses at warps to other maps, from the fields that say where they lead.
import { MAX_SIDE } from '../../floor/floor-shape';
import { compact } from '../../floor/read-floor';
import type { Drawing } from '../drawing/drawing';
import type { Guesses } from './guess-ground';
import { says, WARPS, wordsOf } from './guess-words';
import { fieldOf, type Found } from './inventory';
import { WAY_BACK, type LegendBlock, type LinkLegend } from './legend';

const TOWARDS = 'dest|destination|target|to|goto|next|warp|teleport|link|linked|connects? to|leads? to';
const MAPS = 'map|level|scene|area';
const ARRIVALS = 'spawn|entry|entrance|arrival|player';

const whole = (words: string) => new RegExp(`^(?:${words})$`);
/** `dest_map` leads somewhere on any object. `map` and `target` do so only on one that is called a warp. */
const LEADS_TO_MAP = whole(`(?:${TOWARDS}) (?:${MAPS})(?: name| file| id)?|connects? to|leads? to`);
const MAY_LEAD_TO_MAP = whole(`(?:${MAPS})(?: name| file| id)?|${TOWARDS}`);
const figureAlong = (axis: string) => whole(`(?:(?:${TOWARDS}|${ARRIVALS}) )?(?:tile |pos )?${axis}`);
const [ALONG_X, ALONG_Y] = [figureAlong('x'), figureAlong('y')];
const NAMES_ARRIVAL = whole(
  `(?:(?:${TOWARDS}) )?(?:${ARRIVALS})(?: point)?(?: name)?|(?:${TOWARDS}) (?:name|object|door)`,
);

const isMapFile = (value: unknown): boolean => /^[^\s,]+\.tm[jx]$/i.test(String(value));

/** Too large to be tiles of any map, or too large for this one and all on the corners or centres of tiles. */
function arePixels(figures: number[], { width, height, tileSize }: Drawing): boolean {
  const isOnGrid = figures.every((figure) => tileSize && (2 * figure) % tileSize.width === 0);
  return figures.some((figure) => figure >= (isOnGrid ? Math.max(width, height) : MAX_SIDE));
}

function arrivalOf(one: Found, drawing: Drawing): Pick<LinkLegend, 'to' | 'pixels'> {
  const [x, y, name] = [ALONG_X, ALONG_Y, NAMES_ARRIVAL].map((pattern) =>
    fieldOf(one, (field, values) => pattern.test(wordsOf(field)) && values.length > 0),
  );
  if (x === undefined || y === undefined) return { to: name === undefined ? WAY_BACK : `$${name}` };
  const figures = [...one.fields[x]!, ...one.fields[y]!].map(Number);
  return { to: [`$${x}`, `$${y}`], pixels: arePixels(figures, drawing) || undefined };
}

export function guessWarp(one: Found, drawing: Drawing): LegendBlock | undefined {
  // A layer holds many things, and has the fields of them all.
  if (one.kind === 'valued' || (one.kind === 'layer' && !says(one.name, WARPS))) return undefined;
  const pattern = says(one.name, WARPS) ? MAY_LEAD_TO_MAP : undefined;
  const textField = (words?: RegExp) =>
    fieldOf(one, (field, [value]) => typeof value === 'string' && !!words?.test(wordsOf(field)));
  const area = fieldOf(one, (_, [value]) => isMapFile(value)) ?? textField(LEADS_TO_MAP) ?? textField(pattern);
  if (area === undefined) return undefined;
  return { link: compact({ area: `$${area}`, ...arrivalOf(one, drawing) }), forced: true };
}

/** As in `teleport cave.tmx,6,11,slowly`. */
const COMMAND = /^(\w+) [^\s,]+\.tm[jx](?<gap>[ ,]) *\d+\k<gap> *\d+(\k<gap>.*)?$/i;

/** Keys with stars, for warps that are written as commands. The longer come first, since a last star takes all the rest. */
export function guessCommands({ objects }: Drawing): Guesses {
  const guesses: Guesses = new Map();
  for (const [field, value] of objects.flatMap(({ fields }) => [...fields])) {
    const [, verb, gap, rest] = (typeof value === 'string' && COMMAND.exec(value)) || [];
    if (!verb || !says(verb, WARPS) || field.includes('*')) continue;
    // The commands of one object are told apart by a number.
    const property = field.replace(/(?<=\D)\d+$/, '*');
    const star = (place: number) => `$${place + Number(property !== field)}`;
    const stars = Array.from({ length: rest === undefined ? 3 : 4 }, () => '*').join(gap);
    guesses.set(`${property}=${verb} ${stars}`, { link: { area: star(1), to: [star(2), star(3)] }, forced: true });
  }
  return new Map([...guesses].sort(([a], [b]) => b.length - a.length));
}
