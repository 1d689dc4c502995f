// How every command turns its PATH into a project.
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { refusalFor } from '../../shared/documents/report';
import { listed } from '../../shared/documents/wording';
import type { StoredFile } from '../../shared/host/host';
import { InputError } from '../../shared/input-error';
import { analyseProject } from '../../shared/project/analyse-project';
import { errorsIn, templateAt } from '../../shared/project/floor-spec';
import { mayBeTemplate } from '../../shared/project/recognise';
import type { Project } from '../../shared/project/types';
import type { Template } from '../../shared/templates/template';
import { readCompanions } from '../files/companions';
import { codeOf, reasonFor } from '../files/file-errors';
import { anywhereFrom, withMapFiles } from '../files/map-files';
import { readProjectFile } from '../files/project-files';
import { listProjectFiles } from '../files/scan-folder';
import { UsageError } from '../terminal/exit-status';

export interface ProjectFiles {
  /** As the call gave it. Every path in the project is relative to it. */
  folder: string;
  /** The file that the call named, if it named one and not a folder. */
  named?: string;
  files: StoredFile[];
}

export interface LoadedProject extends Omit<ProjectFiles, 'files'> {
  project: Project;
}

export interface LoadedTemplate extends LoadedProject {
  template: Template;
}

/** A folder gives all its files. A file gives itself, and the catalogue, puzzles and pins beside it. */
export async function readOwnFiles(path: string): Promise<ProjectFiles> {
  const stats = await stat(path).catch((error: unknown) => {
    const reason = codeOf(error) === 'ENOENT' ? 'there is no such file or folder' : reasonFor(error);
    throw new UsageError(`Cannot read ${path}: ${reason}.`);
  });
  if (stats.isDirectory()) return { folder: path, files: await listProjectFiles(path) };

  const [folder, named] = [dirname(path), basename(path)];
  const own = await readProjectFile(folder, named);
  if (!own || own.unreadable?.code === 'cannot-read') {
    throw new UsageError(`${path}: ${own?.unreadable?.message ?? 'There is no such file.'}`);
  }
  return { folder, named, files: [own, ...(await readCompanions(folder, named))] };
}

/** As `readOwnFiles`, with the maps and the art that they name. */
export async function readProjectAt(path: string): Promise<ProjectFiles> {
  const own = await readOwnFiles(path);
  return { ...own, files: await withMapFiles(own.files, anywhereFrom(own.folder)) };
}

/** Throws a `UsageError` for a path that cannot be read. What is wrong in the files is in `project.diagnostics`. */
export async function loadProject(path: string): Promise<LoadedProject> {
  const { files, ...place } = await readProjectAt(path);
  return { ...place, project: analyseProject(files) };
}

function onlyTemplate({ folder, project }: LoadedProject): Template {
  const [template] = project.templates;
  const paths = project.files.filter(({ path, kind }) => mayBeTemplate(path, kind)).map(({ path }) => path);
  if (template && paths.length === 1) return template;
  if (template) {
    throw new UsageError(
      `${folder} holds ${paths.length} level templates. Name one of them: ${listed(paths, 'or', 50)}.`,
    );
  }
  const errors = project.files.filter(({ kind }) => kind === 'broken').flatMap(({ path }) => errorsIn(project, path));
  if (errors.length > 0) throw refusalFor(`${folder} holds no level template that can be read:`, errors);
  throw new InputError(`${folder} holds no level template: no YAML file there has level_overrides.`);
}

/** The template that `path` names, or the only one in that folder. Among several it refuses to guess. */
export async function loadTemplate(path: string): Promise<LoadedTemplate> {
  const loaded = await loadProject(path);
  const { named, project } = loaded;
  if (named === undefined) return { ...loaded, template: onlyTemplate(loaded) };
  return { ...loaded, template: templateAt(project, named) };
}
