// Plain data, such as JSON gives.

/** A list or an object. */
export const isCollection = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  isCollection(value) && !Array.isArray(value);

/** The order of an object's keys counts. */
export const isSameValue = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** `high` wins if the bounds cross. */
export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));
