import { median, type Measurement } from '../measurement';
import { peakMegabytes, secondsFor, withProject } from '../support/built-app';
import { PLAIN_SWEEP, PLAIN_TEMPLATE } from '../support/plain-level';

const TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 48, map_height: 32 }
    door_rules: { spawn_ratio: 1, locked: { chance: 0.4 } }
`;

const ROUNDS = 3;

async function exportTimes(folder: string): Promise<Measurement[]> {
  const rounds = [];
  const exportTo = (zip: string, ...options: string[]) =>
    secondsFor(folder, ['export', '.', '--out', zip, '--seeds', '1..1000', ...options]);
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({
      whole: await exportTo(`whole-${round}.zip`),
      maps: await exportTo(`maps-${round}.zip`, '--formats', 'tmj'),
      sweep: await secondsFor(folder, PLAIN_SWEEP),
    });
  }
  const sweep = median(rounds.map((round) => round.sweep));
  const row = (work: string, times: number[]) => ({
    work,
    against: `A sweep of 100,000 seeds: ${sweep.toFixed(2)} s`,
    result: `${median(times).toFixed(2)} s, ${(median(times) / sweep).toFixed(1)} times as long`,
    target: 'at most 1.5 times',
    met: median(times) <= 1.5 * sweep,
  });
  return [
    row(
      'Exporting 1,000 floors of 64×44 to a zip',
      rounds.map(({ whole }) => whole),
    ),
    row(
      'The same without pictures',
      rounds.map(({ maps }) => maps),
    ),
  ];
}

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
  return [
    ...(await withProject({ 'levels.yaml': PLAIN_TEMPLATE }, exportTimes)),
    await withProject({ 'levels.yaml': TEMPLATE }, exportMemory),
  ];
}
