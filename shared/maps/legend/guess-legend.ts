// A first legend for a map, from what its parts are called.
import type { Drawing, Label } from '../drawing/drawing';
import { guessGround, type Guesses } from './guess-ground';
import { guessEnd, ThingGuesser } from './guess-things';
import { COLLISION, ORNAMENT, says, WALLS } from './guess-words';
import { inventoryOf, type Found } from './inventory';
import { DEFAULT_KEY, type Legend, type LegendValue } from './legend';
import { namesOf } from './names';

/** Each name is compared with the others, and no one edits a longer legend. */
const MOST_NAMES = 500;

/** As roguelikes draw them. */
const GLYPHS: Record<string, LegendValue> = {
  '-': 'wall',
  '|': 'wall',
  '█': 'wall',
  ',': 'floor',
  _: 'floor',
  '·': 'floor',
  "'": 'door',
  '~': { terrain: 'water', walkable: false },
  '"': { terrain: 'grass', walkable: true },
  '^': { trap: 'trap' },
  $: { item: 'gold' },
  '!': { item: 'potion' },
};

function guessThings(drawing: Drawing, found: Found[]): Guesses {
  const guesser = new ThingGuesser(found, drawing);
  const guesses: Guesses = new Map();
  for (const one of found) {
    const { name, kind, tiles } = one;
    // An object's ticked `key` says that it needs one, and a terrain is ground.
    if (kind === 'terrain' || (kind === 'property' && tiles === 0) || (kind === 'layer' && says(name, ORNAMENT)))
      continue;
    const door = guesser.guessDoor(one);
    // A layer called Items holds pictures of many things, and each tile of a picture would count as one.
    const isGround = (kind === 'layer' && tiles > 0) || says(name, `${COLLISION}|${WALLS}`);
    const guess = door ?? (isGround ? undefined : guesser.guessThing(one));
    if (guess) guesses.set(name, guess);
    if (door && kind !== 'valued') for (const [valued, lock] of guesser.guessLocks(one)) guesses.set(valued, lock);
  }
  return guesses;
}

/** An object's own name may say where the floor begins or ends, though its class is one that many share. */
function addNamedEnds({ objects }: Drawing, found: Found[], guesses: Guesses): void {
  const names = objects.flatMap(({ labels }) => labels.filter(({ kind }) => kind === 'name').map(({ name }) => name));
  for (const end of ['start', 'stairs'] as const) {
    const isMarked = [...guesses.values()].includes(end) || found.some(({ name }) => name === end);
    const name = isMarked ? undefined : names.find((one) => guessEnd(one) === end);
    if (name) guesses.set(name, end);
  }
}

/** An entry adds nothing if another always comes before it. */
function dropShadowed({ marks, objects }: Drawing, guesses: Guesses): void {
  const needed = new Set([DEFAULT_KEY]);
  for (const mark of [...marks, ...objects]) {
    const known = namesOf(mark).filter(({ name }) => guesses.has(name));
    const counts = ({ name, kind }: Label) =>
      kind !== 'layer' ? kind === known[0]!.kind : name === known[0]!.name || guesses.get(name) === 'ignore';
    for (const { name } of known.filter(counts)) needed.add(name);
  }
  for (const name of guesses.keys()) if (!needed.has(name)) guesses.delete(name);
}

/** It leaves out what needs no legend, and what it can make nothing of. */
export function guessLegend(drawing: Drawing, inventory = inventoryOf(drawing)): Legend {
  const open = inventory.filter(({ kind, needsNoLegend }) => !needsNoLegend && kind !== 'tile').slice(0, MOST_NAMES);
  if (drawing.format === 'text') {
    return Object.fromEntries(open.flatMap(({ name }) => (Object.hasOwn(GLYPHS, name) ? [[name, GLYPHS[name]!]] : [])));
  }
  const things = guessThings(drawing, open);
  addNamedEnds(drawing, inventory, things);
  const hasOwnWalls = inventory.some(({ name, needsNoLegend }) => name === 'wall' && needsNoLegend);
  const rest = open.filter(({ name }) => !things.has(name));
  const guesses = new Map([...guessGround(drawing, rest, hasOwnWalls), ...things]);
  dropShadowed(drawing, guesses);
  return Object.fromEntries(guesses);
}
