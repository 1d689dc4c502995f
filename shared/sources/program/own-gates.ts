// A floor without doorways has no place for a gate, so the program must have made them itself.
import { counted, shown } from '../../documents/wording';
import type { Shortfall } from '../../dungeon/floor';
import type { DoorData, FloorPlan } from '../../floor/floor-data';
import { plural } from '../../floor/mechanics/names';
import { namesGivenBy } from '../../floor/mechanics/things';
import { mustCross, mustHold, mustOpen, mustSwitchTwice } from '../../floor/unavoidable';
import { itemsBefore, openerOf, type GateKind } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';

const ADVICE = 'Have it make them, or give Portcullis doorways: mark some, or set doorways: auto.';

/** What one gate asks of a floor. */
interface Demand {
  /** What the floor must have, and how many it has. */
  noun: string;
  asked: number;
  got: number;
  /** To follow "without". */
  deed: string;
  isUnavoidable(): boolean;
}

type DemandOf = (subject: string, index: number, plan: FloorPlan, spec: FloorSpec) => Demand;

/** Gates that share a consumed key need all their locks together. */
const doorsWith =
  (kind: GateKind, field: keyof DoorData): DemandOf =>
  (subject, index, plan, { settings, puzzles }) => {
    const sharing = settings.progression.gates.slice(0, index + 1).filter((gate) => gate[kind] === subject);
    const asked = sharing.reduce((sum, { count }) => sum + count, 0);
    const isOwn = (door: DoorData) => door[field] === subject;
    const deed = `opening ${asked > 1 ? `${asked} doors` : 'a door'} for ${shown(subject)}`;
    const isUnavoidable = () => mustOpen(plan, isOwn, asked, puzzles);
    return { noun: 'door', asked, got: plan.doors.filter(isOwn).length, deed, isUnavoidable };
  };

const moat: DemandOf = (key, index, plan, { settings, puzzles }) => {
  const terrain = settings.progression.gates[index]!.terrain!;
  return {
    noun: 'moat',
    asked: 1,
    got: Number(plan.terrainRules?.[terrain]?.while !== undefined),
    deed: `crossing ${shown(terrain)} with ${shown(key)}`,
    isUnavoidable: () => mustCross(plan, terrain, key, puzzles),
  };
};

const collection: DemandOf = (item, index, plan, { settings: { progression }, puzzles }) => {
  const { count, of = count } = progression.gates[index]!;
  const before = itemsBefore(progression.gates, index);
  return {
    noun: 'item',
    asked: before + of,
    got: plan.entities.filter((entity) => namesGivenBy(entity).includes(item)).length,
    deed: `collecting ${before + count} of ${shown(item)}`,
    isUnavoidable: () => mustHold(plan, item, before + count, puzzles),
  };
};

const combat: DemandOf = (type, index, plan, { settings, puzzles }) => {
  const { count } = settings.progression.gates[index]!;
  const isOwn = (entity: FloorPlan['entities'][number]) => entity.kind === 'monster' && entity.type === type;
  const monsters = plan.entities.filter(isOwn);
  // A door may ask for a name that some of them grant, to tell those from the rest.
  const names = new Set(monsters.flatMap(namesGivenBy));
  for (const other of plan.entities) if (!isOwn(other)) for (const name of namesGivenBy(other)) names.delete(name);
  return {
    noun: 'monster',
    asked: count,
    got: monsters.length,
    deed: `defeating ${count} of ${shown(type)}`,
    isUnavoidable: () => [...names].some((name) => mustHold(plan, name, count, puzzles)),
  };
};

const barriers: DemandOf = (name, _index, plan, { puzzles }) => ({
  noun: 'switch',
  asked: 1,
  got: plan.entities.filter(({ kind, type }) => kind === 'switch' && type === name).length,
  deed: `using ${shown(name)} twice`,
  isUnavoidable: () => mustSwitchTwice(plan, name, puzzles),
});

const DEMANDS: Record<GateKind, DemandOf> = {
  key: doorsWith('key', 'keyTag'),
  lever: doorsWith('lever', 'leverId'),
  puzzle: doorsWith('puzzle', 'puzzleId'),
  collect: collection,
  defeat: combat,
  switch: barriers,
};

const demandsOn = (plan: FloorPlan, spec: FloorSpec) =>
  spec.settings.progression.gates.map((gate, index) => {
    const { kind, subject } = openerOf(gate);
    const demand = (gate.terrain === undefined ? DEMANDS[kind] : moat)(subject, index, plan, spec);
    return { ...demand, subject, path: ['progression', 'gates', index] };
  });

/** The first gate that lacks its parts, or else the shortcuts. */
export function missingProgression(plan: FloorPlan, spec: FloorSpec): Shortfall | undefined {
  for (const { path, subject, noun, asked, got } of demandsOn(plan, spec)) {
    if (got >= asked) continue;
    const why = `The generator made ${got} ${got === 1 ? noun : plural(noun)} for ${shown(subject)}, and the gates need ${asked}. ${ADVICE}`;
    return { path, what: `gate ${plural(noun)}`, asked, got, why };
  }
  const { shortcuts } = spec.settings.progression;
  const got = plan.doors.filter(({ shortcut }) => shortcut).length;
  if (got >= shortcuts) return undefined;
  const why = `The generator made ${counted(got, 'shortcut')}, and the level needs ${shortcuts}. ${ADVICE}`;
  return { path: ['progression', 'shortcuts'], what: 'shortcuts', asked: shortcuts, got, why };
}

/** The first gate that some player can walk around. Their order is the program's affair. */
export function bypassedGate(plan: FloorPlan, spec: FloorSpec): Shortfall | undefined {
  const gate = demandsOn(plan, spec).find((demand) => !demand.isUnavoidable());
  if (!gate) return undefined;
  const why = `A player can reach the stairs without ${gate.deed}. Have the generator close the way round, or remove this gate.`;
  return { path: gate.path, what: 'gates that cannot be walked around', asked: 1, got: 0, why };
}
