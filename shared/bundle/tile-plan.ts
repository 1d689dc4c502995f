import { decodeFile } from '../documents/encoding';
import { InputError } from '../input-error';
import { analyseProject } from '../project/analyse-project';
import type { Bundle } from './bundle';
import { planBundle, projectPathsOf } from './plan';
import type { TilePlan } from './tilesets';

/** What a bundle's tilesets were made from, going by its copy of the project. Undefined if that cannot be read. */
export function tilePlanOf(bundle: Bundle): TilePlan | undefined {
  const { files, settings } = bundle.manifest;
  const paths = projectPathsOf(files.map(({ path }) => path));
  try {
    const project = analyseProject([...paths].map(([path, own]) => decodeFile(own, bundle.file(path))));
    const { levels, catalogue } = planBundle(project, {
      target: 'bundle',
      templatePath: paths.get(settings.template) ?? '',
      levels: settings.levels,
      seeds: { from: 1, to: 1 },
      force: true,
    });
    return { levels, catalogue };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
