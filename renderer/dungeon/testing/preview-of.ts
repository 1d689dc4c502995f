import { looksFrom } from '../../../shared/picture/looks';
import { resolveLevel } from '../../../shared/templates/resolve-level';
import type { Preview } from '../preview/preview';
import { previewApi } from '../preview/preview-api';

export function previewOf(level: object, seed = '1'): Preview {
  const spec = { level: 1, settings: resolveLevel(level), puzzles: [] };
  return { ...previewApi.explain(spec, seed), spec, templatePath: 'levels.yaml', looks: looksFrom() };
}
