import type { ValuePath } from '../../../shared/documents/types';
import { counted } from '../../../shared/documents/wording';
import type { Preview } from '../floor-view/preview/preview';
import { puzzleName } from '../floor-view/wording';
import { sourcesOfKey } from './rule-facts';

const SETTINGS_THAT_PLACE = { key: ['locked', 'key_placement'], puzzle: ['puzzle', 'ids'], lever: [] };

/** The keys, puzzles and levers that the player can never get, each with the setting that placed it or left it out. */
export function obstaclesOf({ floor, insight, spec }: Preview): { text: string; path: ValuePath }[] {
  return insight.barriers
    .filter(({ obtainable }) => !obtainable)
    .map(({ kind, subject, doorIds }) => {
      const placed =
        kind === 'key'
          ? sourcesOfKey(floor, subject)[0]
          : floor.entities.find((one) => one.kind === kind && one.type === subject);
      const { rulesPath, rolls } = insight.sites.find(({ doorId }) => doorId === doorIds[0])!;
      const name = kind === 'puzzle' ? puzzleName(spec, subject) : `the ${kind} ${subject}`;
      return {
        text: `${placed ? 'The player cannot reach' : 'This floor lacks'} ${name}, so ${counted(doorIds.length, 'door')} can never open.`,
        path: placed ? insight.entityPaths[placed.id]! : [...rulesPath, ...(rolls ? SETTINGS_THAT_PLACE[kind] : [])],
      };
    });
}
