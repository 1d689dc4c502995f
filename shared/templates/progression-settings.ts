// A level's `progression`: what the player must do there, and in what order.

import type { EntityKind } from '../floor/mechanics/things';

/** For each setting that can say what opens a gate, the kind of thing that it names. */
export const OPENER_KINDS = {
  key: 'key',
  lever: 'lever',
  puzzle: 'puzzle',
  collect: 'item',
  defeat: 'monster',
  switch: 'switch',
} as const satisfies Record<string, EntityKind>;

export type GateKind = keyof typeof OPENER_KINDS;
export const GATE_KINDS = Object.keys(OPENER_KINDS) as GateKind[];

/** It has exactly one of the `GATE_KINDS`. */
export interface Gate extends Partial<Record<GateKind, string>> {
  /** How many locks in a row, each with a key of its own; or how many items or monsters its door asks for. */
  count: number;
  /** How many items lie about. Absent when all are needed. */
  of?: number;
  /** A moat of this stands in place of a key's door. */
  terrain?: string;
  /** The puzzle that gives the key. */
  reward_of?: string;
  /** The `type` of the special room that lies right behind it. */
  room?: string;
  /** Absent when the door takes one of the level's styles. */
  style?: string;
}

export interface Progression {
  gates: Gate[];
  /** As it is written: the least, or a range such as "2-4". */
  key_distance: number | string;
  shortcuts: number;
}

/** The settings that only some kinds of gate have. */
export const KINDS_WITH = {
  count: ['key', 'collect', 'defeat'],
  of: ['collect'],
  terrain: ['key'],
  reward_of: ['key'],
} as const satisfies Partial<Record<keyof Gate, readonly GateKind[]>>;

/** What opens a gate: a key's tag, or the id of a lever, a puzzle, an item, a monster or a switch. */
export function openerOf(gate: Gate): { kind: GateKind; subject: string } {
  const kind = GATE_KINDS.find((one) => gate[one] !== undefined)!;
  return { kind, subject: gate[kind]! };
}

/** Whether `key_distance` applies to what opens it. */
export const keepsDistance = (kind: GateKind): boolean => kind === 'key' || kind === 'lever' || kind === 'switch';

/** How many of a gate's doors stand in a row: one for each key, or for each state of a switch. */
export const doorsInRow = (kind: GateKind, count: number, states: readonly string[]): number =>
  kind === 'key' ? count : kind === 'switch' ? states.length : 1;

/** How many of its item the gates before this one put on the floor. Its door asks for its `count` on top of those. */
export const itemsBefore = (gates: readonly Gate[], index: number): number =>
  gates
    .slice(0, index)
    .reduce((sum, { collect, count, of = count }) => sum + (collect === gates[index]!.collect ? of : 0), 0);

/** In rooms, both ends included. */
export function readKeyDistance(written: Progression['key_distance']): { min: number; max: number } {
  const [min, max = Infinity] = String(written).split('-').map(Number);
  return { min: min!, max };
}

export const statesProgression = ({ gates, shortcuts }: Progression): boolean => gates.length > 0 || shortcuts > 0;
