import type { LevelSettings } from '../../templates/settings';
import { formatMean } from '../format';
import { describeAvoided } from './failures';
import type { Knob } from './knobs';
import { obstaclesTo } from './obstacles';
import { TOLERANCE } from './targets';
import type { TuneResult } from './tune';

/** Why a result falls short, and how near it gets, in a few sentences. */
export function explainShortfall(
  { targets, values, avoided }: TuneResult,
  knobs: readonly Knob[],
  settings: LevelSettings,
): string {
  if (targets.every(({ met }) => met))
    return 'The targets are met only at the cost of floors that cannot be exported. To accept that, give their rate a target too.';
  const nearest = targets
    .filter(({ met }) => !met)
    .map(({ metric, mean, value }) => `${metric} ${formatMean(metric, mean)} (wanted ${formatMean(metric, value)})`);
  if (targets.every(({ mean, value, margin }) => value > 0 && Math.abs(mean - value) <= TOLERANCE * value + margin)) {
    return `A near miss: the nearest found is ${nearest.join(' and ')}, which other seeds might put within 2%.`;
  }
  const moved = knobs.filter(({ start }, k) => values[k] !== start);
  const atEnds = knobs.flatMap(({ path, min, max }, k) =>
    values[k] === min || values[k] === max ? [`${path.join('.')} is at the end of its range, ${min}..${max}.`] : [],
  );
  const lacking = targets.filter(({ met, mean }) => !met && mean === 0).map(({ metric }) => metric);
  const obstacles = obstaclesTo(
    lacking,
    knobs.map(({ path }) => path),
    settings,
  );
  return [
    `Out of reach: the nearest found is ${nearest.join(' and ')}.`,
    ...(moved.length === 0 ? ['No value of these settings does better than the present one.'] : atEnds),
    ...(avoided.length > 0 ? [describeAvoided(avoided)] : []),
    ...(obstacles.length > 0 ? obstacles : ['Let another setting vary too.']),
  ].join(' ');
}
