import type { Measurement } from '../measurement';
import { peakMegabytes, withProject } from '../support/built-app';

const TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 48, map_height: 32 }
    door_rules: { spawn_ratio: 1, locked: { chance: 0.4 } }
`;

async function exportMemory(folder: string): Promise<Measurement> {
  const peakOver = async (floors: number) =>
    Math.round(await peakMegabytes(folder, ['export', '.', '--out', 'bundle.zip', '--seeds', `1..${floors}`]));
  const [few, many] = [await peakOver(1000), await peakOver(10_000)];
  return {
    work: 'Peak memory of exporting 10,000 floors of 48×32',
    against: `1,000 floors (${few} MB)`,
    result: `${(many / few).toFixed(2)} times (${many} MB)`,
    target: 'at most 1.5 times',
    met: many <= few * 1.5,
  };
}

export async function run(): Promise<Measurement[]> {
  return [await withProject({ 'levels.yaml': TEMPLATE }, exportMemory)];
}
