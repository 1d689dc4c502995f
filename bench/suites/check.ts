import { formatCount } from '../../shared/analysis/format';
import { CHECKED_SEEDS } from '../../shared/analysis/check/judge';
import type { Measurement } from '../measurement';
import { secondsFor, withProject } from '../support/built-app';

const LEVELS = 40;
const TARGET = 3;

const generated = (level: number) =>
  `{parameters: {max_rooms: ${20 + level}}, door_rules: {spawn_ratio: 0.75, locked: {chance: 0.3}}}`;

const HALL = `#${'.'.repeat(78)}#`;
const ROWS = [`#@${HALL.slice(2)}`, ...Array.from({ length: 41 }, () => HALL), `${HALL.slice(0, -2)}>#`];
const DRAWN = `{map: {rows: ${JSON.stringify(ROWS)}}}`;

const NUMBERS = Array.from({ length: LEVELS }, (_, index) => index + 1);
const TEMPLATE = `level_overrides:\n${NUMBERS.map((level) => `  ${level}: ${level % 2 ? generated(level) : DRAWN}\n`).join('')}`;

export const run = (): Promise<Measurement[]> =>
  withProject({ 'levels.yaml': TEMPLATE }, async (folder) => {
    const together = await secondsFor(folder, ['check', '.']);
    let apart = await secondsFor(folder, ['validate', '.']);
    for (const level of NUMBERS)
      apart += await secondsFor(folder, ['sweep', '.', `--level=${level}`, `--seeds=1..${CHECKED_SEEDS}`]);
    const measurement = {
      work: `\`check\` of ${LEVELS} levels, half of them maps, on ${formatCount(CHECKED_SEEDS)} seeds each`,
      against: `\`validate\`, then \`sweep\` for each level: ${apart.toFixed(1)} s`,
      result: `${together.toFixed(1)} s, ${(apart / together).toFixed(1)} times as fast`,
      target: `at least ${TARGET} times as fast`,
      met: apart / together >= TARGET,
    };
    return [measurement];
  });
