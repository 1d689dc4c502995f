// A floor without doorways has no place for a gate, so the program must have made them itself.
import { counted, shown } from '../../documents/wording';
import type { Shortfall } from '../../dungeon/floor';
import type { DoorData, FloorPlan } from '../../floor/floor-data';
import { mustOpen } from '../../floor/unavoidable';
import { openerOf } from '../../templates/progression-settings';
import type { FloorSpec } from '../../templates/spec';

const OPENER_FIELDS = { key: 'keyTag', lever: 'leverId', puzzle: 'puzzleId' } as const;
const ADVICE = 'Have it make them, or give Portcullis doorways: mark some, or set doorways: auto.';

/** Each gate with the doors that may be its own. Gates that share a consumed key need all their locks together. */
function demandsOf({ settings }: FloorSpec) {
  const needed = new Map<string, number>();
  return settings.progression.gates.map((gate, index) => {
    const { kind, subject } = openerOf(gate);
    const asked = (needed.get(`${kind} ${subject}`) ?? 0) + gate.count;
    needed.set(`${kind} ${subject}`, asked);
    const isOwn = (door: DoorData) => door[OPENER_FIELDS[kind]] === subject;
    return { path: ['progression', 'gates', index], subject, asked, isOwn };
  });
}

/** The first gate that lacks its doors, or else the shortcuts. */
export function missingProgression({ doors }: FloorPlan, spec: FloorSpec): Shortfall | undefined {
  for (const { path, subject, asked, isOwn } of demandsOf(spec)) {
    const got = doors.filter(isOwn).length;
    if (got >= asked) continue;
    const why = `The generator made ${counted(got, 'door')} for ${shown(subject)}, and the gates need ${asked}. ${ADVICE}`;
    return { path, what: 'gate doors', asked, got, why };
  }
  const { shortcuts } = spec.settings.progression;
  const got = doors.filter(({ shortcut }) => shortcut).length;
  if (got >= shortcuts) return undefined;
  const why = `The generator made ${counted(got, 'shortcut')}, and the level needs ${shortcuts}. ${ADVICE}`;
  return { path: ['progression', 'shortcuts'], what: 'shortcuts', asked: shortcuts, got, why };
}

/** The first gate that some player can walk around. Their order is the program's affair. */
export function bypassedGate(plan: FloorPlan, spec: FloorSpec): Shortfall | undefined {
  const gate = demandsOf(spec).find(({ asked, isOwn }) => !mustOpen(plan, isOwn, asked, spec.puzzles));
  if (!gate) return undefined;
  const doors = gate.asked > 1 ? `${gate.asked} doors` : 'a door';
  const why = `A player can reach the stairs without opening ${doors} for ${shown(gate.subject)}. Have the generator close the way round, or remove this gate.`;
  return { path: gate.path, what: 'gates that cannot be walked around', asked: 1, got: 0, why };
}
