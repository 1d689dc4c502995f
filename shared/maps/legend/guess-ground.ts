// Guesses at what blocks the way. A game that has collision data goes by that alone, and the rest of its map is art.
import { centreTile, isOn } from '../drawing/cover';
import type { Drawing, Mark } from '../drawing/drawing';
import { Casting } from './casting';
import { Findings } from './findings';
import { COLLISION, CROSSINGS, FLOORS, HAZARDS, MONSTERS, NEGATION, ORNAMENT, OVERHEAD } from './guess-words';
import { BACKDROPS, OPENINGS, PASSABLE, says, SCENERY, SURFACES, WALLS, wordsOf } from './guess-words';
import type { Found } from './inventory';
import { DEFAULT_KEY, type LegendEntry, type LegendValue } from './legend';
import { namesOf } from './names';
import { paint } from './paint';

export type Guesses = Map<string, LegendEntry>;

/** Of the tiles with one name, the share that must collide for the name to be only their art. */
const COVERED_SHARE = 0.3;

const isNo = (value: string): boolean => /^(?:false|0|no|none|off)$/i.test(value);
const isYes = (value: string): boolean => /^(?:true|1)$/i.test(value);

/** A game may keep walls of their own for its monsters, its shots or its camera. */
const isForOthers = (name: string): boolean =>
  says(name, COLLISION) && says(name, `${MONSTERS}|npc|camera|bullet|projectile`) && !says(name, 'player|hero|boss');

function isCollision({ name, kind }: Found): boolean {
  if (kind !== 'valued') return says(name, COLLISION) && !says(name, `(?:${NEGATION}) (?:${COLLISION})|${ORNAMENT}`);
  const [property, value] = [name.slice(0, name.indexOf('=')), name.slice(name.indexOf('=') + 1)];
  if (says(property, COLLISION)) return value !== '' && !isNo(value) && !isYes(value) && !says(property, 'mask|layer');
  return says(property, PASSABLE) ? isNo(value) : says(value, COLLISION);
}

/** Only water has a word to say on swimming. A figure is a speed, which is 0 until the player has learnt how. */
function isForSwimmers({ name, kind, tiles }: Found): boolean {
  const [property = '', value = ''] = name.split('=');
  const saysSo = kind === 'property' || (kind === 'valued' && /^[\d.]+$/.test(value) && !isYes(value));
  return tiles > 0 && saysSo && says(property, 'swim|swimmable|surf|surfable');
}

/** What a name's words say that it looks like. */
function looksOf({ name, kind }: Found): LegendValue | undefined {
  const words = kind === 'valued' ? name.slice(name.indexOf('=') + 1) : name;
  if (kind === 'layer' && says(words, `${ORNAMENT}|${OVERHEAD}`)) return undefined;
  // A way to a place is not the place.
  if (kind === 'name' && /^(?:to|from|go|enter|exit|leave) /.test(wordsOf(name))) return undefined;
  if (says(words, CROSSINGS) && kind !== 'entity' && kind !== 'class') return 'floor';
  if (kind === 'value' && says(words, `${BACKDROPS}|(?:${NEGATION}) (?:${COLLISION})`)) return 'floor';
  if (says(words, WALLS)) return 'wall';
  // Or else it would be wall, as one of the values of a layer called Collisions.
  if (says(words, `${FLOORS}|${SURFACES}`)) return kind === 'value' ? 'floor' : undefined;
  const terrain = Object.entries(HAZARDS).find(([, alike]) => says(words, alike))?.[0];
  if (terrain) return { terrain, walkable: false };
  return says(words, SCENERY) || (kind === 'terrain' && says(words, 'brick')) ? 'wall' : undefined;
}

/** For each name, the share of its tiles and objects that collide by these guesses, or by their own shapes. */
function sharesCovered(drawing: Drawing, guesses: Guesses): (name: string) => number {
  const [options, findings] = [{ legend: Object.fromEntries(guesses) }, new Findings(drawing)];
  const { ground } = paint(drawing, new Casting(drawing, options, findings), options, findings);
  const tallies = new Map<string, { all: number; covered: number }>();
  const note = (mark: Mark, all: number, covered: number) => {
    for (const { name } of namesOf(mark)) {
      const sum = tallies.get(name) ?? { all: 0, covered: 0 };
      tallies.set(name, { all: sum.all + all, covered: sum.covered + (mark.collision ? all : covered) });
    }
  };
  const [all, covered] = [new Uint32Array(drawing.marks.length + 1), new Uint32Array(drawing.marks.length + 1)];
  for (const { x, y, width, cells } of drawing.patches) {
    cells.forEach((cell, k) => {
      if (cell === 0) return;
      all[cell]!++;
      if (!ground.isOpen({ x: x + (k % width), y: y + Math.floor(k / width) })) covered[cell]!++;
    });
  }
  drawing.marks.forEach((mark, k) => note(mark, all[k + 1]!, covered[k + 1]!));
  for (const object of drawing.objects) {
    const tile = centreTile(object.shape);
    note(object, 1, Number(isOn(ground, tile) && !ground.isOpen(tile)));
  }
  return (name) => (tallies.get(name)?.covered ?? 0) / (tallies.get(name)?.all || 1);
}

/** Where nothing says wall: the one value of an IntGrid, or else all that is not called floor. */
function lastResort({ width, height }: Drawing, found: Found[]): Guesses {
  const values = found.filter(({ kind }) => kind === 'value');
  const floors = found.filter(({ name, kind, tiles }) => tiles > 0 && kind !== 'valued' && says(name, FLOORS));
  if (values.length === 1 && !looksOf(values[0]!)) return new Map([[values[0]!.name, 'wall']]);
  const guesses: Guesses = new Map(floors.map(({ name }) => [name, 'floor']));
  const hasRest = floors.length > 0 && floors.every(({ tiles }) => tiles < width * height);
  return hasRest ? guesses.set(DEFAULT_KEY, 'wall') : new Map();
}

/** Each value of an IntGrid of walls gets an entry of its own, so that no wall is guessed unseen. */
function guessValues({ marks }: Drawing, all: Found[], guesses: Guesses): void {
  const open = new Set(all.filter(({ kind }) => kind === 'value').map(({ name }) => name));
  for (const mark of marks) {
    const [name = '', ...layers] = mark.labels.map((label) => label.name);
    if (!open.has(name) || guesses.has(name)) continue;
    if (layers.some((layer) => guesses.get(layer) === 'wall'))
      guesses.set(name, isForOthers(name) || says(name, OPENINGS) ? 'floor' : 'wall');
  }
}

/** `all` lacks the names of doors and things. `steps` are the guesses at ledges. */
export function guessGround(drawing: Drawing, all: Found[], steps: Guesses, hasOwnWalls: boolean): Guesses {
  const found = all.filter(({ name }) => !isForOthers(name));
  const walls = found.filter(isCollision).map(({ name }) => [name, 'wall'] as const);
  const guesses: Guesses = new Map([...walls, ...steps]);
  for (const { name } of found.filter(isForSwimmers)) guesses.set(name, { terrain: 'water', while: 'swimming' });
  const marks = [...drawing.marks, ...drawing.objects];
  const collides = (mark: Mark) => mark.collision !== undefined || namesOf(mark).some(({ name }) => guesses.has(name));
  const hasCollision = marks.some(collides);
  const looks = found.flatMap((one) => {
    const value = guesses.has(one.name) ? undefined : looksOf(one);
    return value ? { ...one, value } : [];
  });
  const shareOf = hasCollision && looks.length > 0 ? sharesCovered(drawing, guesses) : undefined;
  for (const { name, kind, value } of looks) {
    // An IntGrid is collision data itself, and so are walls that no other such data covers.
    const counts = !shareOf || kind === 'value' || (says(name, WALLS) && shareOf(name) < COVERED_SHARE);
    if (counts) guesses.set(name, value);
  }
  guessValues(drawing, all, guesses);
  const hasWalls = hasOwnWalls || hasCollision || [...guesses.values()].includes('wall');
  return hasWalls ? guesses : new Map([...lastResort(drawing, found), ...guesses]);
}
