// What a level's progression says of a door.
import { listed, spoken } from '../../../shared/documents/wording';
import type { SiteInsight } from '../../../shared/dungeon/insight';
import type { DoorData } from '../../../shared/floor/floor-data';
import { plural } from '../../../shared/floor/mechanics/names';
import { THING_KINDS } from '../../../shared/floor/mechanics/things';
import { type Gate, OPENER_KINDS, openerOf } from '../../../shared/templates/progression-settings';
import type { FloorSpec } from '../../../shared/templates/spec';
import type { Preview } from '../floor-view/preview/preview';
import { puzzleName } from '../floor-view/wording';
import type { Fact } from './fact';

/** What opens it, in words. */
export function gateName(gate: Gate, spec: FloorSpec): string {
  const { kind, subject } = openerOf(gate);
  if (kind === 'puzzle') return puzzleName(spec, subject);
  const name = THING_KINDS[OPENER_KINDS[kind]].name(subject);
  if (gate.terrain !== undefined) return `${name} over ${spoken(gate.terrain)}`;
  if (kind !== 'collect' && kind !== 'defeat') return name;
  const { count, of = count } = gate;
  return of === 1 ? name : `${of > count ? `${count} of ${of}` : count} ${plural(name)}`;
}

export function gateFacts({ spec, floor }: Preview, site: SiteInsight, door: DoorData): Fact[] {
  if (site.overruled)
    return [{ label: 'Kept', text: 'A roll hit, and was set aside so as not to break a gate or strand the player' }];
  const { gates } = spec.settings.progression;
  const gate = gates[door.gate ?? -1];
  if (!site.gate || !gate) return [];
  const { index } = site.gate;
  const [before, after] = [gates[index - 1], gates[index + 1]];
  const order = listed([
    before ? `after ${gateName(before, spec)}` : 'after the start',
    after ? `before ${gateName(after, spec)}` : 'before the stairs',
  ]);
  const facts: (Fact | false)[] = [
    { label: 'Order', text: `${index + 1} of ${gates.length}, ${order}`, path: ['progression', 'gates'] },
    gate.key !== undefined &&
      gate.count > 1 && {
        label: 'Count',
        text: `One of ${gate.count} locks in a row`,
        path: [...site.rulesPath, 'count'],
      },
    gate.room !== undefined && {
      label: 'Room',
      text: `The ${spoken(gate.room)} lies right behind the ${floor.doors.filter((one) => one.gate === index).length > 1 ? 'last of its doors' : 'gate'}`,
      path: [...site.rulesPath, 'room'],
    },
  ];
  return facts.filter((fact) => fact !== false);
}
