// A first legend for a map, from what its parts are called.
import { ENTITY_KINDS } from '../../floor/floor-data';
import type { Drawing, Label } from '../drawing/drawing';
import { settleEnds } from './guess-ends';
import { guessGround, type Guesses } from './guess-ground';
import { guessCommands } from './guess-links';
import { guessSteps } from './guess-steps';
import { isRequirement, ThingGuesser } from './guess-things';
import { COLLISION, ORNAMENT, says, WALLS } from './guess-words';
import { inventoryOf, type Found } from './inventory';
import { DEFAULT_KEY, type Legend, type LegendBlock, type LegendEntry, type LegendValue } from './legend';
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
    if (kind === 'terrain' || isRequirement(one) || (kind === 'layer' && says(name, ORNAMENT))) continue;
    const [door, link] = [guesser.guessDoor(one), guesser.guessLink(one)];
    // A layer called Items holds pictures of many things, and each tile of a picture would count as one.
    const isGround = (kind === 'layer' && tiles > 0) || says(name, `${COLLISION}|${WALLS}`);
    const withLink = (value: LegendValue): LegendEntry => (link ? [value, link] : value);
    const guess = door ? withLink(door) : isGround ? undefined : (link ?? guesser.guessThing(one));
    if (guess) guesses.set(name, guess);
    if (kind === 'valued') continue;
    for (const [valued, lock] of door ? guesser.guessLocks(one) : []) guesses.set(valued, withLink(lock));
    for (const [valued, key] of guesser.guessContents(one)) guesses.set(valued, key);
  }
  return guesses;
}

/** A chest that collides is still in the way, though the name that makes it a chest is looked up first. */
function keepWalls({ marks, objects }: Drawing, guesses: Guesses): void {
  const solid = new Map<string, LegendBlock>();
  for (const mark of [...marks, ...objects]) {
    const [first, ...others] = namesOf(mark).filter(({ name }) => guesses.has(name));
    const guess = first && guesses.get(first.name);
    if (typeof guess !== 'object' || Array.isArray(guess) || !ENTITY_KINDS.some((kind) => kind in guess)) continue;
    // The shape of a key or a monster only says where it is touched.
    const collides = others.some(({ name }) => guesses.get(name) === 'wall') || (mark.collision && guess.feature);
    if (collides) solid.set(first!.name, guess);
  }
  for (const [name, guess] of solid) guesses.set(name, ['wall', guess]);
}

/** An entry adds nothing if another always comes before it. */
function dropShadowed({ marks, objects }: Drawing, guesses: Guesses): void {
  const needed = new Set([DEFAULT_KEY]);
  for (const mark of [...marks, ...objects]) {
    const known = namesOf(mark).filter(({ name }) => guesses.has(name));
    const counts = ({ name, kind }: Label) => (kind !== 'layer' ? kind === known[0]!.kind : name === known[0]!.name);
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
  settleEnds(drawing, inventory, things);
  const hasOwnWalls = inventory.some(({ name, needsNoLegend }) => name === 'wall' && needsNoLegend);
  const rest = open.filter(({ name }) => !things.has(name));
  const guesses = new Map([...guessGround(drawing, rest, guessSteps(drawing), hasOwnWalls), ...things]);
  keepWalls(drawing, guesses);
  dropShadowed(drawing, guesses);
  return Object.fromEntries([...guesses, ...guessCommands(drawing)]);
}
