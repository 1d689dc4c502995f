import { childSchema, type Schema } from '../documents/schema/schema';
import { isCollection } from '../documents/values';
import { GENERATOR_KEY } from './generator-block';
import type { DoorRules, GuaranteedSpawns, LevelSettings, Spawn, SpecialRoom, TrapRules } from './settings';
import { SPAWN_LISTS } from './settings';
import { settingSchema, TEMPLATE_SCHEMA } from './template-schema';

type Block = Record<string, unknown>;

/** A level as the schema's defaults complete it, before the few rules that a schema cannot state. */
type FilledSpawns = Pick<GuaranteedSpawns, 'mode'> &
  Record<(typeof SPAWN_LISTS)[number], { type: string; count?: number | string | Spawn['count'] }[]>;
type Filled<Stocked> = Omit<Stocked, 'guaranteed_spawns'> & { guaranteed_spawns: FilledSpawns };
type FilledRoom = Filled<Required<SpecialRoom>>;
type FilledLevel = Filled<Omit<LevelSettings, 'special_rooms' | 'secret_rooms' | 'dead_ends'>> & {
  secret_rooms: Filled<LevelSettings['secret_rooms']>;
  dead_ends: Filled<LevelSettings['dead_ends']>;
  special_rooms: FilledRoom[];
  name?: unknown;
  expect?: unknown;
};

const asBlock = (value: unknown): Block => (isCollection(value) ? value : {});

/** Fills in the schema's defaults, and leaves out unknown keys and what is not previewed. */
function fill(value: unknown, schema: Schema): unknown {
  if (schema.items) {
    const itemSchema = childSchema(TEMPLATE_SCHEMA, schema, 0)!;
    return Array.isArray(value) ? value.map((item) => fill(item, itemSchema)) : [];
  }
  if (!schema.properties) return value ?? schema.default;

  const [written, filled]: [Block, Block] = [asBlock(value), {}];
  for (const key of Object.keys(schema.properties)) {
    const keySchema = childSchema(TEMPLATE_SCHEMA, schema, key)!;
    const child =
      keySchema['x-previewed'] === false || key === GENERATOR_KEY ? undefined : fill(written[key], keySchema);
    if (child !== undefined) filled[key] = child;
  }
  return filled;
}

/** Reads `3`, `"3"` or `"2-4"`. A range that runs backwards stays so. */
export function readCount(count: number | string): Spawn['count'] {
  const [first, last = first] = typeof count === 'number' ? [count] : count.split('-').map(Number);
  return { min: first!, max: last! };
}

function finishSpawns(spawns: FilledSpawns): GuaranteedSpawns {
  const list = (name: (typeof SPAWN_LISTS)[number]) =>
    spawns[name].map(({ type, count = 1 }) => ({ type, count: typeof count === 'object' ? count : readCount(count) }));
  return {
    mode: spawns.mode,
    monsters: list('monsters'),
    items: list('items'),
    equipment: list('equipment'),
    map_features: list('map_features'),
  };
}

function finishDoors(rules: DoorRules): DoorRules {
  if (rules.styles.length > 0) return rules;
  return { ...rules, styles: fill([{}], settingSchema(['door_rules', 'styles'])!) as DoorRules['styles'] };
}

const finishTraps = (rules: TrapRules): TrapRules => ({
  ...rules,
  trap_table: rules.trap_table.filter(({ id }) => id !== undefined),
});

function finishRoom({ door_rules, trap_rules, map: _filled, ...room }: FilledRoom, written: Block): SpecialRoom {
  return {
    ...room,
    guaranteed_spawns: finishSpawns(room.guaranteed_spawns),
    ...(written.door_rules ? { door_rules: finishDoors(door_rules) } : {}),
    ...(written.trap_rules ? { trap_rules: finishTraps(trap_rules) } : {}),
    ...(written.map ? { map: written.map } : {}),
  };
}

/** Completes a level's plain value, which must be free of errors. Resolving a resolved level changes nothing. */
export function resolveLevel(plainValue: unknown): LevelSettings {
  const filled = fill(plainValue, settingSchema([])!) as FilledLevel;
  // A name and expectations shape no floor, so editing them must remake none.
  const { map: _filled, name: _name, expect: _expect, ...level } = filled;
  const { map } = asBlock(plainValue) as Pick<LevelSettings, 'map'>;
  const writtenRooms = asBlock(asBlock(plainValue).special_rooms);
  return {
    ...level,
    ...(map && { map }),
    special_rooms: level.special_rooms.map((room, index) => finishRoom(room, asBlock(writtenRooms[index]))),
    secret_rooms: { ...level.secret_rooms, guaranteed_spawns: finishSpawns(level.secret_rooms.guaranteed_spawns) },
    dead_ends: { guaranteed_spawns: finishSpawns(level.dead_ends.guaranteed_spawns) },
    door_rules: finishDoors(level.door_rules),
    guaranteed_spawns: finishSpawns(level.guaranteed_spawns),
    trap_rules: finishTraps(level.trap_rules),
  };
}

/** What a level that the file does not name gets. */
export const DEFAULT_SETTINGS: LevelSettings = resolveLevel({});
