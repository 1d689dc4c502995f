import { useState } from 'react';
import { InputError } from '../../../shared/input-error';
import { PINS_FILE, readPins, type Pin } from '../../../shared/project/pins';
import { mayBeTemplate } from '../../../shared/project/recognise';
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

/** The one that is previewed, unless the open one cannot be, as it does not parse. */
function firstChoice(): string | undefined {
  const { activePath = '', outline, selection } = workspace();
  const kind = outline.kinds.get(activePath);
  return kind === 'broken' && mayBeTemplate(activePath, kind) ? activePath : selection.templatePath;
}

/** The template to export, and what it offers. */
export function useTemplateChoice() {
  const { kinds, templates, puzzleFiles, diagnostics } = useWorkspace((state) => state.outline);
  const [chosen, choose] = useState(firstChoice);
  const [pins] = useState(currentPins);
  const paths = [...kinds.keys()].filter((path) => mayBeTemplate(path, kinds.get(path))).toSorted();
  const current = paths.find((path) => path === chosen) ?? paths[0];
  const template = templates.find(({ path }) => path === current);
  const error = diagnostics.find(({ file, severity }) => file === current && severity === 'error');
  const isBroken = current !== undefined && kinds.get(current) === 'broken';
  const byNumber = new Map(template?.levels.map((entry) => [entry.level, entry]));
  const levels = [...byNumber.values()].map(({ level, name, summary }): LevelChoice => {
    const seeds = pins.filter((pin) => pin.template === template?.path && pin.level === level).map(({ seed }) => seed);
    return { level, name, summary, pins: new Set(seeds).size };
  });
  return {
    paths,
    path: current,
    /** Why it cannot be exported at all. */
    fault: isBroken && error ? `${current} cannot be read. Line ${error.line}: ${error.message}` : undefined,
    choose,
    levels,
    puzzles: puzzleFiles.find(({ path }) => path === template?.puzzlesPath)?.puzzles ?? [],
  };
}
