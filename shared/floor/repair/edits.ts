// The changes that a repair is made of.
import type { BlockedStep, DoorData, EntityData, EntityKind, FloorPlan, Point } from '../floor-data';
import type { Clause } from '../mechanics/clause';
import type { DoorMechanic } from '../mechanics/door-mechanic';
import { mechanicsOf } from '../mechanics/doors';
import { samePoint } from '../rules/directions';

/** Each is made `at` a tile. `entity`, `door` and `before` are ids; `before` is the door that a thing is put there for. */
export type FloorEdit =
  | { kind: 'move-thing'; at: Point; to: Point; entity: number; before?: number }
  | { kind: 'add-key' | 'add-switch'; at: Point; thing: { kind: EntityKind; type: string }; before?: number }
  | { kind: 'make-two-way'; at: Point; door: number }
  /** A ledge, by the steps that it refuses. */
  | { kind: 'make-two-way'; at: Point; steps: BlockedStep[] }
  /** A link, by its two ends. */
  | { kind: 'make-two-way'; at: Point; to: Point }
  | { kind: 'add-link'; at: Point; to: Point }
  | { kind: 'remove-lock'; at: Point; door: number };

export type EditKind = FloorEdit['kind'];

/** How much each takes from the design. One removed lock is worse than any three other edits. */
export const EDIT_COSTS: Record<EditKind, number> = {
  'move-thing': 1,
  'add-key': 2,
  'add-switch': 3,
  'make-two-way': 4,
  'add-link': 5,
  'remove-lock': 16,
};

export const costOf = (edits: readonly { kind: EditKind }[]): number =>
  edits.reduce((sum, { kind }) => sum + EDIT_COSTS[kind], 0);

/** Equal for the same edits in any order. */
export const keyOf = (edits: readonly FloorEdit[]): string =>
  edits
    .map((edit) => JSON.stringify(edit))
    .sort()
    .join();

const DROPS = {
  'make-two-way': ({ heading }: Clause) => heading !== undefined,
  // A secret door stops nobody who searches.
  'remove-lock': ({ heading, need }: Clause) => heading === undefined && need?.kind !== 'search',
};

/** The mechanics that an edit of this kind takes from a door. */
export const droppedBy = (kind: keyof typeof DROPS, door: DoorData): DoorMechanic[] =>
  mechanicsOf(door).filter((mechanic) => DROPS[kind](mechanic.compile(door)!));

function without(door: DoorData, mechanics: readonly DoorMechanic[]): DoorData {
  const dropped = mechanics.flatMap(({ fields }) => Object.keys(fields));
  const rest = Object.fromEntries(Object.entries(door).filter(([field]) => !dropped.includes(field))) as DoorData;
  return { ...rest, locked: rest.keyTag !== undefined };
}

function applyEdit(plan: FloorPlan, edit: FloorEdit): FloorPlan {
  const { doors, entities, links = [] } = plan;
  if ('entity' in edit)
    return { ...plan, entities: entities.map((one) => (one.id === edit.entity ? { ...one, ...edit.to } : one)) };
  if ('thing' in edit) {
    const id = entities.reduce((most, one) => Math.max(most, one.id), -1) + 1;
    const added: EntityData = { id, ...edit.thing, ...edit.at };
    return { ...plan, entities: [...entities, added] };
  }
  if ('door' in edit) {
    const change = (door: DoorData) => (door.id === edit.door ? without(door, droppedBy(edit.kind, door)) : door);
    return { ...plan, doors: doors.map(change) };
  }
  if ('steps' in edit) {
    const { blockedSteps = [], ...rest } = plan;
    const kept = blockedSteps.filter(
      (step) => !edit.steps.some((other) => samePoint(step, other) && step.heading === other.heading),
    );
    return kept.length > 0 ? { ...rest, blockedSteps: kept } : rest;
  }
  const link = edit.kind === 'add-link' ? { from: edit.at, to: edit.to } : { from: edit.to, to: edit.at };
  return { ...plan, links: [...links, link] };
}

export const applyEdits = (plan: FloorPlan, edits: readonly FloorEdit[]): FloorPlan => edits.reduce(applyEdit, plan);

/** Whether the floor's regions, or the steps between them, are different afterwards. */
export const changesWays = ({ kind }: FloorEdit): boolean => kind === 'make-two-way' || kind === 'add-link';
