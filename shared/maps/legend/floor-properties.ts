// What an exported map, or its one LDtk level, says of the floor as a whole.
import type { FloorPlan } from '../../floor/floor-data';
import type { Fields } from '../drawing/drawing';
import type { Properties } from './vocabulary';
import { writtenValue } from './written-rules';

const asJson = (table: object | undefined) => table && JSON.stringify(table);

export function floorProperties(floor: FloorPlan): Properties {
  const { level, seed, diagonal, carriedIn, mayCarryIn, switches, goal } = floor;
  return {
    level,
    seed,
    diagonal,
    carriedIn: asJson(carriedIn),
    mayCarryIn: asJson(mayCarryIn),
    switches: asJson(switches),
    goal: writtenValue(goal),
  };
}

function carriedFrom(text: unknown): Record<string, number> | undefined {
  if (typeof text !== 'string') return undefined;
  try {
    const entries = Object.entries(JSON.parse(text) as object);
    const counts = entries.filter(([, count]) => Number.isSafeInteger(count) && count > 0);
    return counts.length > 0 ? Object.fromEntries(counts) : undefined;
  } catch {
    // Another game's property of the same name.
    return undefined;
  }
}

export function readFloorProperties(
  fields: Fields,
): Partial<Pick<FloorPlan, 'level' | 'seed' | 'diagonal' | 'carriedIn' | 'mayCarryIn'>> {
  const [level, seed] = [fields.get('level'), fields.get('seed')];
  return {
    level: typeof level === 'number' && Number.isSafeInteger(level) && level >= 0 ? level : undefined,
    seed: (typeof seed === 'string' && seed) || undefined,
    diagonal: fields.get('diagonal') === true || undefined,
    carriedIn: carriedFrom(fields.get('carriedIn')),
    mayCarryIn: carriedFrom(fields.get('mayCarryIn')),
  };
}
