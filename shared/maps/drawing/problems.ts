import type { Severity, ValuePath } from '../../documents/types';
import type { Point } from '../../floor/floor-data';
import { InputError } from '../../input-error';

export interface MapPlace {
  file: string;
  /** Both from 1. */
  line?: number;
  column?: number;
  /** In words: `object 12 (Door)`. */
  object?: string;
  /** The area whose `rows` the line counts in. */
  area?: string;
}

/** Lines to add to a `map` block. */
export interface LegendAdditions {
  legend: Record<string, unknown>;
  ignore: string[];
}

export interface MapProblem extends MapPlace {
  severity: Severity;
  message: string;
  /** The tile to show. */
  tile?: Point;
  /** The setting at fault, inside the `map` block, where the map itself is not. */
  setting?: ValuePath;
  /** Where the map has names that its legend lacks: a guess at what they mean. */
  additions?: LegendAdditions;
  /** A better way to write the tile in `setting`. */
  rewritten?: [area: string, x: number, y: number];
  /** A legend's entry matches nothing here. That is no fault if the legend serves other maps too. */
  isIdleEntry?: boolean;
}

/** `file:line:column`, or `file, object`. */
export const describePlace = ({ file, line, column, object }: MapPlace): string =>
  [[file, line, column].filter((part) => part !== undefined).join(':'), object].filter(Boolean).join(', ');

export const describeProblem = (problem: MapProblem): string => `${describePlace(problem)}: ${problem.message}`;

/** A fault that leaves nothing to read. */
export class MapError extends InputError {
  readonly problem: MapProblem;

  constructor(place: MapPlace & Pick<MapProblem, 'setting'>, message: string) {
    const problem: MapProblem = { ...place, severity: 'error', message };
    super(describeProblem(problem));
    this.problem = problem;
  }
}

/** Lays any `InputError` that has no place yet at this one. */
export function within<Result>(place: MapPlace, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof MapError) ? new MapError(place, error.message) : error;
  }
}
