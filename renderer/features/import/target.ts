// The level that takes the map, and the edit that gives it one.
import { listed } from '../../../shared/documents/wording';
import type { SourceFile } from '../../../shared/documents/types';
import { withMap } from '../../../shared/templates/map-edits';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { thenName } from '../../../shared/templates/name-edits';
import { host } from '../../base/host/client';
import { notify } from '../../base/ui/notices';
import { rereadMaps } from '../../workspace/analysis/analysis';
import { editFile } from '../../workspace/editing/edits';
import { showViewFor } from '../../workspace/editing/file-actions';
import { selectLevel } from '../../workspace/editing/selection';
import { createFile, fileAt, sourceOf } from '../../workspace/files/files';
import { workspace } from '../../workspace/state/store';
import { lineEdits } from '../../workspace/text/line-edits';

export interface Target {
  templatePath: string;
  level: number;
  /** For a level that is new. */
  name?: string;
}

const EMPTY_TEMPLATE = 'version: "1.0"\n\nlevel_overrides: {}\n';

export const templateOf = (path: string): SourceFile =>
  sourceOf(path) ?? { path, text: EMPTY_TEMPLATE, encoding: 'utf-8' };

export async function ensureTemplate(path: string): Promise<void> {
  if (!fileAt(path)) await createFile(path, EMPTY_TEMPLATE);
}

export function levelsIn(templatePath: string): number[] {
  const levels = workspace().outline.templates.find(({ path }) => path === templatePath)?.levels ?? [];
  return [...new Set(levels.map(({ level }) => level))];
}

function firstTemplatePath(): string {
  let path = 'levels.yaml';
  for (let number = 2; fileAt(path); number++) path = `levels-${number}.yaml`;
  return path;
}

/** The template's first free level. A folder without a template gets one. */
export function newLevelIn(templatePath = workspace().selection.templatePath ?? firstTemplatePath()): Target {
  const levels = levelsIn(templatePath);
  let level = 1;
  while (levels.includes(level)) level++;
  return { templatePath, level };
}

/** The template's part is one undo step. */
export async function importMap({ templatePath, level, name }: Target, settings: MapSettings, copies: SourceFile[]) {
  if (copies.length > 0) {
    await host.addMaps({ files: copies.map(({ path, text, encoding }) => ({ path, text, encoding })) });
    notify(
      'good',
      `Copied in ${listed(
        copies.map(({ path }) => path),
        'and',
        3,
      )}. Edit the map there from now on.`,
    );
  }
  await ensureTemplate(templatePath);
  editFile(templatePath, (file) => {
    const edits = lineEdits(file.text, withMap(file, level, settings).text);
    return name ? thenName(file, edits, level, name) : edits;
  });
  await rereadMaps();
  showViewFor('level');
  selectLevel(templatePath, level);
}
