// The sample's own levels, with their shapes, drawn rooms, gates and terrain.
import { floorSpecFor } from '../../shared/project/floor-spec';
import { sourceOf } from '../../shared/sources/source';
import type { FloorSpec } from '../../shared/templates/spec';
import type { Measurement } from '../measurement';
import { secondsFor, withProject } from '../support/built-app';
import { PLAIN_SWEEP, PLAIN_TEMPLATE } from '../support/plain-level';
import { projectOf, sampleTexts, type Texts } from '../support/projects';
import { race, type Work } from '../support/race';

const MOST_FOR_A_SEED = 12;

function specsOf(texts: Texts): FloorSpec[] {
  const project = projectOf(texts);
  return project.templates[0]!.levels.map(({ level }) => floorSpecFor(project, 'levels.yaml', level));
}

function seedsOf(spec: FloorSpec): Work {
  const source = sourceOf(spec);
  return (seed) => source(String(seed)).metrics();
}

function seedRow(spec: FloorSpec, plain: FloorSpec): Measurement {
  const { micros, otherMicros, ratio } = race(seedsOf(spec), seedsOf(plain));
  return {
    work: `A seed of the sample's level ${spec.level}, rejected attempts included`,
    against: `A plain floor of 64×44: ${otherMicros}`,
    result: `${micros}, ${ratio.toFixed(1)} times as long`,
    target: `at most ${MOST_FOR_A_SEED} times`,
    met: ratio <= MOST_FOR_A_SEED,
  };
}

async function bundleRows(sample: Texts, levelCount: number): Promise<Measurement[]> {
  const sweep = await withProject({ 'levels.yaml': PLAIN_TEMPLATE }, (folder) => secondsFor(folder, PLAIN_SWEEP));
  const row = (work: string, seconds: number, most: number): Measurement => ({
    work,
    against: `A plain sweep of 100,000 seeds: ${sweep.toFixed(2)} s`,
    result: `${seconds.toFixed(2)} s, ${(seconds / sweep).toFixed(1)} times as long`,
    target: `at most ${most} times`,
    met: seconds <= most * sweep,
  });
  return withProject(sample, async (folder) => {
    const exportTo = (zip: string, ...options: string[]) =>
      secondsFor(folder, ['export', '.', '--out', zip, '--seeds', `1..${Math.round(1200 / levelCount)}`, ...options]);
    const exported = await exportTo('game.zip');
    await exportTo('all.zip', '--formats', 'tmj,tmx,ldtk,png');
    return [
      row("Exporting 1,200 of the sample's floors", exported, 3),
      row('`verify` of those, in all formats', await secondsFor(folder, ['verify', 'all.zip']), 1.5),
    ];
  });
}

export async function run(): Promise<Measurement[]> {
  const sample = sampleTexts();
  const [specs, [plain]] = [specsOf(sample), specsOf({ 'levels.yaml': PLAIN_TEMPLATE })];
  const seedRows = specs.filter(({ map }) => !map).map((spec) => seedRow(spec, plain!));
  return [...seedRows, ...(await bundleRows(sample, specs.length))];
}
