import type { Stream } from '../../random/streams';
import type { Connectivity } from '../../templates/settings';
import { cornersOf, EAST, pathThrough, SOUTH, xOf, yOf, type Tile } from '../../floor/tile';
import { touchesItself } from './corridor-search';
import type { Corridor, Excavation } from './excavation';
import { pairOf } from './nearby-pairs';

export type CorridorStyle = Connectivity['corridor_style'];

const TRIES = 12;

/**
 * How far to the side a corridor stands at each of `length` steps along its way, from its first tile. It must end up
 * `drift` to the side. `swing`, from 1 down to 0, is how far it may stray from the straight line.
 */
type Profile = (length: number, drift: number, swing: number, roll: () => number) => number[];

interface Shaping {
  map: Excavation;
  profile: Profile;
  roll: () => number;
}

/** `Math.round` may give -0, and one of those makes an engine treat every tile of the path as a fraction. */
const nearest = (value: number): number => Math.round(value) | 0;

/** Short runs between sharp jogs: an uneven staircase on the slant, a zigzag on the level. */
const jagged: Profile = (length, drift, swing, roll) => {
  const offsets: number[] = [];
  const level = 2 * Math.abs(drift) < length;
  let side = roll() < 0.5 ? 1 : -1;
  while (offsets.length < length) {
    const run = 2 + Math.floor(roll() * (level ? 4 : 3));
    const jog = level ? Math.floor(swing * (1.4 * roll() + (side > 0 ? 1 : 0.2))) : 0;
    const offset = nearest((drift * (offsets.length + run / 2)) / length) + (side > 0 ? jog : 0 - jog);
    for (let step = 0; step < run; step++) offsets.push(offset);
    side = -side;
  }
  return offsets;
};

/** Long, rounded bends to either side in turn. They are parabolas, since `Math.sin` differs between machines. */
const organic: Profile = (length, drift, swing, roll) => {
  const offsets: number[] = [];
  let side = roll() < 0.5 ? 1 : -1;
  while (offsets.length < length) {
    const left = length - offsets.length;
    const span = left < 14 ? left : 7 + Math.floor(roll() * Math.min(7, left - 12));
    const depth = side * swing * span * (0.22 + 0.14 * roll());
    for (let step = 0; step < span; step++) {
      const along = (step + 0.5) / span;
      offsets.push(nearest((drift * (offsets.length + 0.5)) / length + 4 * depth * along * (1 - along)));
    }
    side = -side;
  }
  return offsets;
};

/** Reshapes a corridor between the same two entrances, so that a style moves no door. Where nothing fits, it stays. */
export function styleCorridor(map: Excavation, corridor: Corridor, style: CorridorStyle, stream: Stream): void {
  if (style === 'orthogonal' || corridor.corners.length === 1) return;
  const pair = pairOf(corridor.from, corridor.to);
  // Negative aspects keep clear of the draws that placed the corridor.
  let aspect = -2;
  const shaping = { map, profile: style === 'jagged' ? jagged : organic, roll: () => stream.roll(pair, aspect--) };
  map.reshapeCorridor(corridor, () => {
    let path = pathThrough(corridor.corners);
    const whole = reshapeStretch(shaping, path, 1, path.length - 2);
    if (whole) return cornersOf(whole);
    // It goes round something, so each leg is tried alone: the last first, which leaves the others' indices as they are.
    const turns = corridor.corners.map((corner) => path.indexOf(corner));
    for (let leg = turns.length - 1; leg > 0 && turns.length > 2; leg--) {
      path = reshapeStretch(shaping, path, turns[leg - 1]! + 1, turns[leg]! - 1) ?? path;
    }
    return cornersOf(path);
  });
}

/** The path with another way from its tile `first` to its tile `last`, if one fits. */
function reshapeStretch(
  { map, profile, roll }: Shaping,
  path: readonly Tile[],
  first: number,
  last: number,
): Tile[] | undefined {
  const across = xOf(path[last]!) - xOf(path[first]!);
  const down = yOf(path[last]!) - yOf(path[first]!);
  const length = Math.max(Math.abs(across), Math.abs(down));
  if (length < 2) return undefined;
  const [forward, sideways, drift] =
    length === Math.abs(across) ? [Math.sign(across) * EAST, SOUTH, down] : [Math.sign(down) * SOUTH, EAST, across];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const swing = 1 - (attempt >> 1) / (TRIES >> 1);
    const offsets = profile(length, drift, swing, roll);
    offsets.length = length;
    const reshaped = followProfile(path.slice(0, first + 1), offsets, forward, sideways, drift);
    for (let index = last + 1; index < path.length; index++) reshaped.push(path[index]!);
    if (map.fitsCorridor(cornersOf(reshaped)) && !touchesItself(reshaped)) return reshaped;
  }
  return undefined;
}

function followProfile(path: Tile[], offsets: number[], forward: number, sideways: number, drift: number): Tile[] {
  const origin = path.at(-1)!;
  offsets.push(drift);
  let offset = 0;
  for (let step = 0; step < offsets.length; step++) {
    let wanted = offsets[step]!;
    // Out and straight back would put two tiles side by side.
    const next = offsets[Math.min(step + 1, offsets.length - 1)]!;
    if ((wanted - offset) * (next - wanted) < 0)
      wanted = Math.abs(next - wanted) < Math.abs(offset - wanted) ? next : offset;
    for (; offset !== wanted; offset += Math.sign(wanted - offset)) {
      path.push(path[path.length - 1]! + Math.sign(wanted - offset) * sideways);
    }
    if (step < offsets.length - 1) path.push(origin + (step + 1) * forward + offset * sideways);
  }
  return path;
}
