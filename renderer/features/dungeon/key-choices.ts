import { distinct } from '../../../shared/documents/distinct';
import { withRoomRules } from '../../../shared/templates/own-door-rules';
import type { LevelSettings } from '../../../shared/templates/settings';
import type { LevelDetail } from '../../workspace/state/outline';
import type { Preview } from '../floor-view/preview/preview';

/** Of every lock that the level can have: a rolled one, one on this floor, or a gate's. */
export function lockTagsOf(settings: LevelSettings, { floor }: Pick<Preview, 'floor'>): string[] {
  const rules = [settings, ...withRoomRules(settings).special_rooms].map(({ door_rules }) => door_rules!.locked);
  return distinct([
    ...rules.flatMap(({ chance, key_tag }) => (chance > 0 ? key_tag : [])),
    ...floor.doors.flatMap(({ keyTag }) => keyTag ?? []),
    ...settings.progression.gates.flatMap(({ key }) => key ?? []),
  ]);
}

export const keysInCatalogue = ({ catalogue }: LevelDetail): string[] =>
  catalogue.map(({ id }) => id).filter((id) => /(^|_)key($|_)/.test(id));

/** The keys that the project names, for a door that is locked by hand. Those of gates have their own work, so go last. */
export function keysToLockWith(preview: Preview, level: LevelDetail): string[] {
  const { settings, keys = [] } = preview.spec;
  const known = distinct([
    level.written['door_rules.locked.key_tag'] && settings.door_rules.locked.key_tag,
    ...lockTagsOf(settings, preview),
    ...keys.map(({ tag }) => tag),
    ...keysInCatalogue(level),
  ]);
  const isOfGate = (tag: string) => Number(settings.progression.gates.some(({ key }) => key === tag));
  return known.sort((a, b) => isOfGate(a) - isOfGate(b));
}
