// The sample's own levels, with their shapes, drawn rooms, gates and terrain.
import { floorSpecFor } from '../../shared/project/floor-spec';
import { sourceOf } from '../../shared/sources/source';
import type { FloorSpec } from '../../shared/templates/spec';
import type { Measurement } from '../measurement';
import { PLAIN_TEMPLATE } from '../support/plain-level';
import { projectOf, sampleTexts, type Texts } from '../support/projects';
import { race, warmedUp, type Work } from '../support/race';

const MOST_FOR_A_SEED = 12;

function specsOf(texts: Texts): FloorSpec[] {
  const project = projectOf(texts);
  return project.templates[0]!.levels.map(({ level }) => floorSpecFor(project, 'levels.yaml', level));
}

function seedsOf(spec: FloorSpec): Work {
  const source = sourceOf(spec);
  return warmedUp((seed) => source(String(seed)).metrics());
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

export function run(): Measurement[] {
  const [specs, [plain]] = [specsOf(sampleTexts()), specsOf({ 'levels.yaml': PLAIN_TEMPLATE })];
  return specs.filter(({ map }) => !map).map((spec) => seedRow(spec, plain!));
}
