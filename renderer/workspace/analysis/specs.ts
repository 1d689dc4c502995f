import { useEffect, useState } from 'react';
import type { FloorSpec } from '../../../shared/templates/spec';
import { attempt } from '../../base/ui/notices';
import { analyseNow } from './analysis';
import { analysisWorker } from './analysis-client';
import { allFiles } from '../files/files';
import { useIfAllowed } from '../programs/trust';
import { useWorkspace } from '../state/store';

/** Every level of a template that has no error, as the text stands. */
export async function allSpecs(templatePath: string): Promise<FloorSpec[]> {
  await analyseNow();
  return analysisWorker.call('allSpecs', templatePath);
}

/** The selected level as the files on disk have it. Undefined while nothing is unsaved, or if they give no floor. */
export function useSavedSpec(wanted = true): FloorSpec | undefined {
  const templatePath = useWorkspace((state) => state.selection.templatePath);
  const level = useWorkspace((state) => state.selection.level);
  const generation = useWorkspace((state) => state.diskGeneration);
  const needed = useWorkspace((state) => wanted && [...state.files.values()].some(({ unsaved }) => unsaved));
  const key = `${generation}:${level}:${templatePath}`;
  const [found, setFound] = useState<{ key: string; spec?: FloorSpec }>();

  useEffect(() => {
    if (!needed || templatePath === undefined) return;
    const saved = allFiles().map((file) => file.savedSource);
    const request = analysisWorker.call('savedSpec', generation, saved, templatePath, level);
    attempt(request.then((spec) => setFound({ key, spec })));
  }, [needed, key, generation, templatePath, level]);

  return useIfAllowed(needed && found?.key === key ? found.spec : undefined);
}
