import { remembered } from '../../documents/remembered';
import type { DoorRule } from '../../floor/floor-data';
import { statesOf } from '../../floor/mechanics/things';
import { drawnNames, spawnedTypes, switchesOf } from '../../templates/level-supply';
import { doorsInRow, itemsBefore, openerOf, type Gate, type GateKind } from '../../templates/progression-settings';
import type { SpecialRoom } from '../../templates/settings';
import type { FloorSpec } from '../../templates/spec';

/**
 * Where a lock's openers go: at `key_distance`, `anywhere` before it, `spread` over several branches, or in the room
 * `atDoor`. For a carried key the floor holds `nothing`.
 */
export type Wants = 'distant' | 'anywhere' | 'spread' | 'atDoor' | 'nothing';

/** One door of a gate, or its moat. */
export interface Lock {
  gate: Gate;
  /** The gate's, in `progression.gates`. */
  index: number;
  /** Which of its gate's doors it is, from 0. */
  copy: number;
  rule: DoorRule;
  wants: Wants;
  /** How many things are placed to open it. */
  openers: number;
  /** What each of those grants, where the door must tell them from others of their type. */
  grants?: string;
  /** How many of the gate's earlier doors its opener may lie before. */
  slack: number;
  /** The player should stand before it, and only then find what opens it. */
  isShownFirst: boolean;
  /** For a barrier: the rule that held until its switch was used. */
  ruleBefore?: DoorRule;
  /** The special room right behind it. */
  room?: SpecialRoom;
}

type Traits = Pick<Lock, 'rule'> & Partial<Lock>;

function isFoundElsewhere(name: string, index: number, spec: FloorSpec): boolean {
  const ofGates = spec.settings.progression.gates.flatMap((gate, at) => (at === index ? [] : openerOf(gate).subject));
  const carried = Object.keys({ ...spec.carriedIn, ...spec.mayCarryIn });
  return [ofGates, carried, spawnedTypes(spec.settings), drawnNames(spec)].some((names) => names.includes(name));
}

interface Door {
  gate: Gate;
  index: number;
  copy: number;
  states: readonly string[];
}

const TRAITS: Record<GateKind, (subject: string, door: Door, spec: FloorSpec) => Traits> = {
  key: (tag, { gate, copy }, { carriedIn }) => ({
    rule: gate.terrain === undefined ? { keyTag: tag } : { while: { has: tag } },
    slack: copy,
    isShownFirst: gate.terrain !== undefined,
    ...(carriedIn && Object.hasOwn(carriedIn, tag) && { wants: 'nothing', openers: 0 }),
  }),
  lever: (leverId) => ({ rule: { leverId } }),
  puzzle: (puzzleId) => ({ rule: { puzzleId }, wants: 'anywhere' }),
  collect: (has, { gate: { count, of = count }, index }, { settings }) => ({
    rule: { needs: { has, count: count + itemsBefore(settings.progression.gates, index) } },
    wants: 'spread',
    openers: of,
  }),
  defeat(type, { gate: { count }, index }, spec) {
    const grants = isFoundElsewhere(type, index, spec) ? `gate_${index + 1}_${type}` : undefined;
    return { rule: { needs: { has: grants ?? type, count } }, wants: 'atDoor', openers: count, grants };
  },
  // Each barrier asks for the next state, and has a switch of its own before it. Since a switch goes round and round,
  // every move can be taken back, and nobody is shut in.
  switch: (name, { copy, states }) => ({
    rule: { while: { switch: name, is: states[(copy + 1) % states.length]! } },
    ruleBefore: { while: { switch: name, is: states[copy]! } },
    isShownFirst: true,
  }),
};

function listLocks(spec: FloorSpec): Lock[] {
  const { progression, special_rooms } = spec.settings;
  const locks: Lock[] = [];
  progression.gates.forEach((gate, index) => {
    const { kind, subject } = openerOf(gate);
    const states = kind === 'switch' ? statesOf({ switches: switchesOf(spec) }, subject) : [];
    const doors = doorsInRow(kind, gate.count, states);
    for (let copy = 0; copy < doors; copy++) {
      const traits = TRAITS[kind](subject, { gate, index, copy, states }, spec);
      const { rule, wants = 'distant', openers = 1, grants, slack = 0, isShownFirst = false, ruleBefore } = traits;
      const room = copy === doors - 1 ? special_rooms.find(({ type }) => type === gate.room) : undefined;
      locks.push({ gate, index, copy, rule, wants, openers, grants, slack, isShownFirst, ruleBefore, room });
    }
  });
  return locks;
}

/** They are the same for every seed. */
export const locksOf: (spec: FloorSpec) => readonly Lock[] = remembered(listLocks);
