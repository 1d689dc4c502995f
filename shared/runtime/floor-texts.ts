import { isObject } from '../documents/values';
import type { FloorPlan } from '../floor/floor-data';
import { readFloor } from '../floor/read-floor';
import { InputError } from '../input-error';
import { readArgument } from './json-text';

const MOST_KEPT = 8;

function readGiven(value: unknown): FloorPlan {
  if (isObject(value) && 'error' in value) throw new InputError(`It is an error: ${String(value.error)}`);
  return readFloor(value);
}

/** Reads floors, and keeps the latest: a game gives the same text with every step, and reading it takes far longer. */
export function floorReader(): (text: string) => FloorPlan {
  const kept: { text: string; floor: FloorPlan }[] = [];
  return (text) => {
    const known = kept.find((entry) => entry.text === text);
    if (known) return known.floor;
    const floor = readArgument('The floor', text, readGiven);
    kept.unshift({ text, floor });
    kept.splice(MOST_KEPT);
    return floor;
  };
}
