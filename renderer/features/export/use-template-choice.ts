import { useState } from 'react';
import { InputError } from '../../../shared/input-error';
import { PINS_FILE, readPins, type Pin } from '../../../shared/project/pins';
import { sourceOf } from '../../workspace/files/files';
import { useWorkspace, workspace } from '../../workspace/state/store';
import type { LevelChoice } from './choices';

/** None while their file has errors, which the Problems list shows. */
function currentPins(): Pin[] {
  try {
    return readPins(sourceOf(PINS_FILE));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The template to export, at first the one that is previewed, and what it offers. */
export function useTemplateChoice() {
  const { templates, puzzleFiles } = useWorkspace((state) => state.outline);
  const [chosen, choose] = useState(workspace().selection.templatePath);
  const [pins] = useState(currentPins);
  const template = templates.find(({ path }) => path === chosen) ?? templates[0];
  const byNumber = new Map(template?.levels.map((entry) => [entry.level, entry]));
  const levels = [...byNumber.values()].map(({ level, name, summary }): LevelChoice => {
    const seeds = pins.filter((pin) => pin.template === template?.path && pin.level === level).map(({ seed }) => seed);
    return { level, name, summary, pins: new Set(seeds).size };
  });
  return {
    paths: templates.map(({ path }) => path),
    path: template?.path,
    choose,
    levels,
    puzzles: puzzleFiles.find(({ path }) => path === template?.puzzlesPath)?.puzzles ?? [],
  };
}
