import { useCallback } from 'react';
import { useShallow } from 'zustand/shallow';
import { levelAmong, levelTitle, namesOf, type NamedLevel } from '../../../shared/templates/level-name';
import type { Outline } from './outline';
import { useWorkspace, workspace } from './store';

const levelsIn = ({ templates }: Outline, templatePath: string | undefined): NamedLevel[] =>
  templates.find(({ path }) => path === templatePath)?.levels ?? [];

/** A level of the selected template, with its name as it stands. */
export const selectedLevel = (level: number): NamedLevel =>
  levelAmong(levelsIn(workspace().outline, workspace().selection.templatePath), level);

/** By number. Typing renders nothing again unless it changes a name. */
export const useLevelNames = (templatePath: string | undefined): Record<string, string> | undefined =>
  useWorkspace(useShallow(({ outline }) => namesOf(levelsIn(outline, templatePath)).levelNames));

export function useLevelTitles(templatePath: string | undefined): (level: number) => string {
  const names = useLevelNames(templatePath);
  return useCallback((level) => levelTitle({ level, name: names?.[level] }), [names]);
}
