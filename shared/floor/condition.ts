// What a door, a thing, a terrain, a link or the stairs may ask of the player.

/** The player holds `count` of the name, or one. */
export interface Holding {
  has: string;
  count?: number;
}

export interface SwitchState {
  switch: string;
  is: string;
}

export type Condition = Holding | SwitchState | { all: Condition[] } | { any: Condition[] } | { not: Condition };

/** How many of `all`, `any` and `not` may stand over one name. */
export const MAX_CONDITION_DEPTH = 32;
export const MAX_COUNT = 1_000_000;

/** What a condition is asked of. */
export interface Holdings {
  count(name: string): number;
  stateOf(switchName: string): string;
}

export function holds(condition: Condition, holdings: Holdings): boolean {
  if ('has' in condition) return holdings.count(condition.has) >= (condition.count ?? 1);
  if ('switch' in condition) return holdings.stateOf(condition.switch) === condition.is;
  if ('not' in condition) return !holds(condition.not, holdings);
  const isMet = (part: Condition): boolean => holds(part, holdings);
  return 'all' in condition ? condition.all.every(isMet) : condition.any.some(isMet);
}

/** An atom of a condition, and whether an odd number of `not` stand over it. */
export interface Literal {
  atom: Holding | SwitchState;
  negated: boolean;
}

export function literalsOf(condition: Condition, negated = false): Literal[] {
  if ('has' in condition || 'switch' in condition) return [{ atom: condition, negated }];
  if ('not' in condition) return literalsOf(condition.not, !negated);
  return ('all' in condition ? condition.all : condition.any).flatMap((part) => literalsOf(part, negated));
}

export function withAtoms(condition: Condition, change: (atom: Holding | SwitchState) => Condition): Condition {
  const again = (part: Condition) => withAtoms(part, change);
  if ('has' in condition || 'switch' in condition) return change(condition);
  if ('not' in condition) return { not: again(condition.not) };
  return 'all' in condition ? { all: condition.all.map(again) } : { any: condition.any.map(again) };
}

/** Undefined if nothing is asked. */
export function allOf(conditions: readonly (Condition | undefined)[]): Condition | undefined {
  const asked = conditions.filter((condition) => condition !== undefined);
  return asked.length > 1 ? { all: asked } : asked[0];
}
