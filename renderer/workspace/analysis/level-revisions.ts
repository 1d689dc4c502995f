import { shallow } from 'zustand/vanilla/shallow';
import { remembered } from '../../../shared/documents/remembered';
import type { Project } from '../../../shared/project/types';
import type { Template } from '../../../shared/templates/template';
import { levelKey } from '../state/outline';

const textOf = remembered((settings: object) => JSON.stringify(settings));
const withCollections = (_: string, value: unknown) =>
  value instanceof Set || value instanceof Map ? [...value] : value;

/** What a level takes from the rest of its template. */
function surroundingsOf({ keys, switches, generator, levelKeys }: Template): string {
  const ofOtherLevels = keys.some(({ carried }) => carried) && JSON.stringify(levelKeys, withCollections);
  return JSON.stringify([keys, switches, generator]) + ofOtherLevels;
}

/** Gives each level a number that stays for as long as its floors must, without making a spec of every level. */
export class LevelRevisions {
  #known = new Map<string, { inputs: unknown[]; revision: number }>();
  /** A worker that starts again must not repeat the numbers of the last. */
  #last = Date.now() * 1000;

  take({ templates, puzzleFiles }: Project): void {
    const before = this.#known;
    this.#known = new Map();
    for (const template of templates) {
      const surroundings = surroundingsOf(template);
      const puzzles = puzzleFiles.find(({ path }) => path === template.puzzlesPath)?.puzzles;
      for (const { level, settings, generator, map, roomDrawings = [] } of template.levels) {
        const key = levelKey(template.path, level);
        const own = [settings && textOf(settings), generator && textOf(generator), map, ...roomDrawings];
        const [inputs, kept] = [[surroundings, puzzles, ...own], before.get(key)];
        this.#known.set(key, kept && shallow(kept.inputs, inputs) ? kept : { inputs, revision: ++this.#last });
      }
    }
  }

  /** Undefined for a level that its file does not name. */
  of(templatePath: string, level: number): number | undefined {
    return this.#known.get(levelKey(templatePath, level))?.revision;
  }
}
