// A floor's `carriedIn` rests on the gates of earlier levels, which an export may have left out.
import { shown } from '../documents/wording';
import { generatorOf } from '../project/floor-spec';
import { journeysInto } from '../templates/key-journeys';
import type { Template } from '../templates/template';

/**
 * A reason for each key that these levels count on, and whose gate nothing has proved. The analysis tries the gates of
 * drawn and generated levels, but it runs no program and makes no floor of a level with errors.
 */
export function unprovedGates(template: Template, levels: readonly number[]): string[] {
  return levels.flatMap((level) =>
    journeysInto(template.keyJourneys, level).flatMap(({ tag, gainedOn, neededOn }) => {
      const isNeeded = generatorOf(template, level) !== undefined || neededOn.some((need) => need.level === level);
      const hasErrors = !template.levels.find((entry) => entry.level === gainedOn)?.settings;
      if (!isNeeded || levels.includes(gainedOn!) || !(hasErrors || generatorOf(template, gainedOn!))) return [];
      const advice = hasErrors ? 'has errors. Mend them' : 'is made by your generator. Export it too';
      return `Level ${level} counts on ${shown(tag)} from a gate of level ${gainedOn}, which ${advice}, so that the gate is proved.`;
    }),
  );
}
