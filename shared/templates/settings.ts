// A level with every default filled in. Keys are the YAML's own, so one path names a setting in both.
import type { DoorOverride } from './door-overrides';
import type { MapSettings } from './map-settings';
import type { Progression } from './progression-settings';
import type { RoomShapeWeights } from './room-shapes';

export const SPAWN_LISTS = ['monsters', 'items', 'equipment', 'map_features'] as const;

export interface LevelParameters {
  max_rooms: number;
  min_room_size: number;
  max_room_size: number;
  map_width: number;
  map_height: number;
}

export type KeyPlacement = 'reachable' | 'anywhere' | 'none';

/** An entry of `keys`, which stands beside the levels and holds for all of them. */
export interface KeyRule {
  tag: string;
  consumed: boolean;
  carried?: boolean;
}

export interface DoorRules {
  spawn_ratio: number;
  /** Never empty. */
  styles: { type: string; weight: number }[];
  locked: { chance: number; key_tag: string; key_placement: KeyPlacement };
  secret: { chance: number; search_dc: number };
  puzzle: { chance: number; ids: string[] };
}

export interface Spawn {
  type: string;
  /** Inclusive. */
  count: { min: number; max: number };
}

export interface GuaranteedSpawns {
  mode: 'additional' | 'replace';
  monsters: Spawn[];
  items: Spawn[];
  equipment: Spawn[];
  map_features: Spawn[];
}

export interface TrapRules {
  density: number;
  trap_table: { id: string; weight: number }[];
}

export interface SpecialRoom {
  type: string;
  count: number;
  placement: 'random' | 'largest' | 'smallest';
  /** 0 when any room will do. */
  min_room_size: number;
  guaranteed_spawns: GuaranteedSpawns;
  /** Absent when the room follows the level's. */
  door_rules?: DoorRules;
  /** Absent when the room follows the level's. */
  trap_rules?: TrapRules;
  puzzles: string[];
  /** As it is written. Absent when the room is one of those that the floor has anyway. */
  map?: MapSettings & { rotate?: boolean };
}

export interface SecretRooms {
  target_per_floor: number;
  min_room_size: number;
  connection_bias: 'any' | 'dead_end';
  guaranteed_spawns: GuaranteedSpawns;
}

export interface Connectivity {
  min_connectivity: 'mst' | 'mst_plus_loops';
  loop_count: number;
  corridor_style: 'orthogonal' | 'jagged' | 'organic';
  door_every_n_tiles: number;
}

export interface TerrainRules {
  pools: string;
  patches: { type: string; share: number }[];
}

export interface LevelSettings {
  /** As it is written. Absent on a level that is generated. */
  map?: MapSettings;
  /** The level's own. It changes the look and not the floor. */
  tileset?: string;
  parameters: LevelParameters;
  layout: 'scattered' | 'packed';
  room_shapes: RoomShapeWeights;
  terrain: TerrainRules;
  connectivity: Connectivity;
  special_rooms: SpecialRoom[];
  secret_rooms: SecretRooms;
  dead_ends: { guaranteed_spawns: GuaranteedSpawns };
  progression: Progression;
  /** A condition that must hold for the player to descend. */
  goal?: string;
  /** A query that every floor must meet. */
  require?: string;
  max_attempts: number;
  door_overrides: DoorOverride[];
  door_rules: DoorRules;
  guaranteed_spawns: GuaranteedSpawns;
  trap_rules: TrapRules;
  puzzles: string[];
}
