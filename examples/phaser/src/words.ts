import type { Condition, DoorData, EntityData, FloorData, PlayState, Refusal } from 'portcullis-editor';

export const nameOf = (id = ''): string => id.replaceAll(/[_-]/g, ' ');

function describeCondition(condition: Condition): string {
  if ('has' in condition) return `${condition.count ?? 'the'} ${nameOf(condition.has)}`;
  if ('switch' in condition) return `the ${nameOf(condition.switch)} set to ${nameOf(condition.is)}`;
  if ('not' in condition) return `anything but ${describeCondition(condition.not)}`;
  const [parts, join] = 'all' in condition ? [condition.all, ' and '] : [condition.any, ' or '];
  return parts.map(describeCondition).join(join);
}

export function describeRefusal({ reason, subject, condition }: Refusal): string {
  if (condition)
    return `${reason === 'terrain' ? `Crossing the ${nameOf(subject)}` : 'That'} needs ${describeCondition(condition)}.`;
  switch (reason) {
    case 'key':
      return `Locked. It needs the ${nameOf(subject)}.`;
    case 'lever':
      return 'A lever somewhere works this door.';
    case 'puzzle':
      return `Sealed by a puzzle: ${nameOf(subject)}.`;
    case 'shortcut':
      return 'It is barred from the other side.';
    case 'one-way':
      return 'This door goes one way only.';
    case 'blocked':
      return 'You cannot climb that.';
    default:
      // A secret door must answer as a wall does.
      return '';
  }
}

function describeOpening({ keyTag, consumesKey, shortcut }: DoorData): string {
  if (keyTag) return `The ${nameOf(keyTag)} opens the door${consumesKey ? ', and is used up' : ''}.`;
  return shortcut ? 'You lift the bar. The door now opens both ways.' : '';
}

const VERBS: Record<string, string> = { lever: 'pull', monster: 'defeat', feature: 'use', switch: 'use' };

export const verbFor = (kind: EntityData['kind']): string => VERBS[kind] ?? 'take';

function describeUse({ kind, type, grants }: EntityData): string {
  if (kind === 'lever') return 'You pull the lever, and hear a bolt slide back.';
  if (grants) return `You get the ${nameOf(grants)}.`;
  if (kind === 'puzzle') return '';
  return `You ${verbFor(kind)} the ${nameOf(type)}.`;
}

export function describeChange({ doors, entities }: FloorData, before: PlayState, after: PlayState): string {
  const isNew = (list: 'openedDoors' | 'foundDoors' | 'usedEntities', id: number) =>
    after[list].includes(id) && !before[list].includes(id);
  return [
    ...doors.filter(({ id }) => isNew('foundDoors', id)).map(() => 'You find a secret door!'),
    ...doors.filter(({ id }) => isNew('openedDoors', id)).map(describeOpening),
    ...entities.filter(({ id }) => isNew('usedEntities', id)).map(describeUse),
    ...Object.entries(after.switches ?? {})
      .filter(([name, state]) => before.switches?.[name] !== state)
      .map(([name, state]) => `The ${nameOf(name)} is now ${nameOf(state)}.`),
  ].join(' ');
}
