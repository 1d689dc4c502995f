import { withRoomRules } from '../../templates/own-door-rules';
import { readSetting } from '../../templates/setting-paths';
import type { LevelSettings } from '../../templates/settings';
import { formatMean } from '../format';
import type { Knob } from './knobs';
import { TOLERANCE } from './targets';
import type { TuneResult } from './tune';

/** The key of a `spawn_ratio` of 0 that leaves a varied chance without any door to act on. */
function doorlessRatio(knobs: readonly Knob[], settings: LevelSettings): string | undefined {
  const varied = new Set(knobs.map(({ path }) => path.join('.')));
  return knobs
    .filter(({ path }) => path.at(-1) === 'chance' && path.at(-3) === 'door_rules')
    .map(({ path }) => [...path.slice(0, -2), 'spawn_ratio'])
    .find((ratio) => !readSetting(withRoomRules(settings), ratio) && !varied.has(ratio.join('.')))
    ?.join('.');
}

/** Why a result falls short, and how near it gets, in a few sentences. */
export function explainShortfall(
  { targets, values }: TuneResult,
  knobs: readonly Knob[],
  settings: LevelSettings,
): string {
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
  const ratio = doorlessRatio(knobs, settings);
  return [
    `Out of reach: the nearest found is ${nearest.join(' and ')}.`,
    ...(moved.length === 0 ? ['No value of these settings does better than the present one.'] : atEnds),
    ratio ? `${ratio} is 0, so it places no doors. Let it vary too.` : 'Let another setting vary too.',
  ].join(' ');
}
