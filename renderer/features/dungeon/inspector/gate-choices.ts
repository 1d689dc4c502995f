// What a gate's settings may be changed to without making the level an error.
import { distinct } from '../../../../shared/documents/distinct';
import { switchesOf } from '../../../../shared/templates/level-supply';
import {
  GATE_KINDS,
  KINDS_WITH,
  openerOf,
  type Gate,
  type GateKind,
} from '../../../../shared/templates/progression-settings';
import type { FloorSpec } from '../../../../shared/templates/spec';
import type { LevelDetail } from '../../../workspace/state/outline';
import { keysInCatalogue } from '../key-choices';

const USUAL_KEYS = ['bronze_key', 'silver_key', 'gold_key', 'boss_key'];

const isConsumed = (key: unknown, { keys = [] }: FloorSpec): boolean =>
  keys.some(({ tag, consumed }) => tag === key && consumed);

const othersThan = (gate: Gate | undefined, { settings }: FloorSpec): Gate[] =>
  settings.progression.gates.filter((other) => other !== gate);

/** Whether a gate other than `own` has a name that can serve only once. */
export function isTaken(kind: GateKind, name: string, spec: FloorSpec, own?: Gate): boolean {
  if (!['key', 'lever', 'puzzle'].includes(kind) || (kind === 'key' && isConsumed(name, spec))) return false;
  return othersThan(own, spec).some((gate) => gate[kind] === name || (kind === 'puzzle' && gate.reward_of === name));
}

/** What could open a gate of the kind, the likeliest first. */
export function namesFor(
  kind: GateKind,
  spec: FloorSpec,
  level: LevelDetail,
  puzzleIds: string[],
  own?: Gate,
): string[] {
  const orElse = (names: string[], usual: string[]) => (names.length > 0 ? names : usual);
  const inCatalogue = (wanted: string) =>
    level.catalogue.filter(({ section, use }) => section === wanted && !use).map(({ id }) => id);
  const known: Record<GateKind, string[]> = {
    key: [...orElse(keysInCatalogue(level), USUAL_KEYS), ...(spec.keys ?? []).map(({ tag }) => tag)],
    lever: Array.from({ length: spec.settings.progression.gates.length + 1 }, (_, index) => `lever_${index + 1}`),
    puzzle: puzzleIds,
    collect: orElse(inCatalogue('items'), ['gem']),
    defeat: orElse(inCatalogue('monsters'), ['guard']),
    switch: orElse(Object.keys(switchesOf(spec)), ['crystal']),
  };
  return distinct(known[kind]).filter((name) => !isTaken(kind, name, spec, own));
}

/** Whether the setting means anything on this gate. */
export function hasSetting(gate: Gate, name: string): boolean {
  const { kind } = openerOf(gate);
  if (GATE_KINDS.some((one) => one === name)) return name === kind;
  if (gate.terrain !== undefined && (name === 'count' || name === 'style')) return false;
  const kinds: Partial<Record<string, readonly GateKind[]>> = KINDS_WITH;
  return kinds[name]?.includes(kind) ?? true;
}

/** Why the gate `own` cannot become `changed`. */
export function objectionTo(changed: Gate, own: Gate, spec: FloorSpec): string | undefined {
  const { kind } = openerOf(own);
  const { [kind]: name, key, count, of = count, terrain, reward_of } = changed;
  if (name === undefined) return 'A gate needs this. To be rid of it, remove the gate.';
  if (isTaken(kind, name, spec, own)) return `Another gate already needs ${name}.`;
  if (of < count) return `The door cannot ask for ${count} of only ${of}.`;
  if (key !== undefined && count > 1 && !isConsumed(key, spec)) return 'Several locks need a consumed key.';
  if (reward_of !== undefined && count > 1) return 'A puzzle gives only one key.';
  if (terrain === undefined) return undefined;
  if (isConsumed(key, spec)) return 'A moat needs a key that is not consumed.';
  const isInUse = [
    ...othersThan(own, spec).map((gate) => gate.terrain),
    ...spec.settings.terrain.patches.map(({ type }) => type),
  ];
  return isInUse.includes(terrain) ? `This level has ${terrain} elsewhere, and a terrain has one rule.` : undefined;
}

/** The gate's own room, and the special rooms that the other gates leave over. */
export function roomsFor(gate: Gate, spec: FloorSpec): string[] {
  const { settings, map, program } = spec;
  const others = othersThan(gate, spec);
  const rooms = (map ?? program) ? [] : settings.special_rooms;
  const free = rooms.filter(({ type, count }) => others.filter(({ room }) => room === type).length < count);
  return distinct([gate.room, ...free.map(({ type }) => type)]).sort();
}
