// Ten times the puzzles, doorways or names should take about ten times as long.
import { floorSpecFor } from '../../shared/project/floor-spec';
import { PuzzleConsole } from '../../shared/puzzles/console/puzzle-console';
import { sourceOf } from '../../shared/sources/source';
import { cpuMs, median, type Measurement } from '../measurement';
import { projectOf, type Texts } from '../support/projects';

const [FEW, MANY] = [1000, 10_000];
const ROUNDS = 3;
const ALLOWED = 12;

/** Makes its input, and gives the work to time. */
type Case = (count: number) => () => unknown;

const DOOR_RULES = { spawn_ratio: 0.8, locked: { chance: 0.3 }, secret: { chance: 0.15 } };

function templateOf(levels: object | object[], keys = {}): Texts {
  const lines = [levels].flat().map((level, at) => `  ${at + 1}: ${JSON.stringify(level)}\n`);
  return { 'levels.yaml': `keys: ${JSON.stringify(keys)}\nlevel_overrides:\n${lines.join('')}` };
}

function chainOf(count: number): Texts {
  const puzzles = Array.from({ length: count }, (_, at) => ({
    id: `p${at}`,
    name: `Puzzle ${at}`,
    description: 'One of many.',
    type: 'Riddle',
    riddleData: { question: 'Which?', acceptedAnswers: ['this'] },
    prerequisiteId: at > 0 ? `p${at - 1}` : undefined,
  }));
  return {
    'puzzles.json': JSON.stringify({ puzzles }, null, 2),
    'levels.yaml': `level_overrides:\n  1: { parameters: { map_width: 300, map_height: 300, max_rooms: 1000 }, puzzles: [p${count - 1}] }\n`,
  };
}

/** A grid of rooms of 3×3 tiles, each with a doorway to the next on every side. */
function doorwaysOf(count: number): Texts {
  const side = 4 * Math.round(Math.sqrt(count / 2) + 0.5) + 1;
  const glyphAt = (x: number, y: number): string => {
    if (x === y && (x === 1 || x === side - 2)) return x === 1 ? '@' : '>';
    if (x % 4 !== 0 && y % 4 !== 0) return '.';
    const isEdge = Math.min(x, y) === 0 || Math.max(x, y) === side - 1;
    return !isEdge && (x % 4) + (y % 4) === 2 ? '?' : '#';
  };
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_tile, x) => glyphAt(x, y)).join(''),
  );
  return templateOf({ door_rules: DOOR_RULES, map: { rows } });
}

/** One corridor that winds to and fro, with a doorway at every fourth tile. */
function corridorOf(count: number): string[] {
  const rows = Array.from({ length: count / 100 }, (_, at) => [
    `.${'.?..'.repeat(100)}.`,
    at % 2 === 0 ? `${'#'.repeat(401)}.` : '.',
  ]);
  return ['@', ...rows.flat(), '>'];
}

const spentKeysOf = (count: number): Texts =>
  templateOf(
    { door_rules: { spawn_ratio: 0.8, locked: { chance: 0.3, key_tag: 'small' } }, map: { rows: corridorOf(count) } },
    { small: { consumed: true } },
  );

const gatesOf = (count: number): Texts =>
  templateOf({ progression: { gates: [{ key: 'red' }, { key: 'blue' }] }, map: { rows: corridorOf(count) } });

/** A hall of objects that each have a class of their own. The legend has patterns for half, and `ignore` the rest. */
function namesOf(count: number): Texts {
  const numbers = [...Array(count).keys()];
  const objects = ['start', 'stairs', ...numbers.map((at) => `thing${at}_a`)].map((type, at) => ({
    type,
    x: 16 * (at % 100) + 8,
    y: 16 * Math.floor(at / 100) + 8,
  }));
  const layers = [{ type: 'objectgroup', objects }];
  const legend = Object.fromEntries(numbers.slice(count / 2).map((at) => [`thing${at}_*`, { item: '$1' }]));
  const ignore = numbers.slice(0, count / 2).map((at) => `thing${at}_a`);
  return {
    'hall.tmj': JSON.stringify({ width: 100, height: count / 100 + 1, tilewidth: 16, tileheight: 16, layers }),
    ...templateOf({ map: { file: 'hall.tmj', legend, ignore } }),
  };
}

/** A tenth as many levels, whose gates share twenty carried keys. */
function campaignOf(count: number): Texts {
  const tags = Array.from({ length: 20 }, (_, at) => `key${at}`);
  const keys = Object.fromEntries(tags.map((tag) => [tag, { carried: true }]));
  const levels = Array.from({ length: count / 10 }, (_, at) => ({ progression: { gates: [{ key: tags[at % 20] }] } }));
  return templateOf(levels, keys);
}

const readAndMake =
  (textsOf: (count: number) => Texts): Case =>
  (count) => {
    const texts = textsOf(count);
    return () => sourceOf(floorSpecFor(projectOf(texts), 'levels.yaml', 1))('1').data();
  };

const solveInOrder: Case = (count) => {
  const definitions = projectOf(chainOf(count)).puzzleFiles[0]!.puzzles.map(({ definition }) => definition!);
  return () => {
    const game = new PuzzleConsole(definitions);
    for (const { id } of definitions) {
      game.run(`solve ${id}`);
      if (game.run('answer this').outcome !== 'solved') throw new Error(`${id} was not solved.`);
    }
  };
};

function msFor(work: () => unknown, times: number): number {
  const began = cpuMs();
  for (let done = 0; done < times; done++) work();
  return (cpuMs() - began) / times;
}

function tenTimes(work: string, prepare: Case): Measurement {
  const [few, many] = [prepare(FEW), prepare(MANY)];
  many();
  const rounds = Array.from({ length: ROUNDS }, () => ({ few: msFor(few, MANY / FEW), many: msFor(many, 1) }));
  const ratio = median(rounds.map((round) => round.many / round.few));
  return {
    work,
    against: `A tenth as many: ${median(rounds.map((round) => round.few)).toFixed(0)} ms`,
    result: `${median(rounds.map((round) => round.many)).toFixed(0)} ms, ${ratio.toFixed(1)} times as long`,
    target: `at most ${ALLOWED} times`,
    met: ratio <= ALLOWED,
  };
}

export const run = (): Measurement[] => [
  tenTimes('Reading 10,000 chained puzzles, and placing them on a floor', readAndMake(chainOf)),
  tenTimes('Solving them in order', solveInOrder),
  tenTimes('Reading a map of 10,000 doorways, rolling its doors and proving it', readAndMake(doorwaysOf)),
  tenTimes('The same as one corridor, with keys that are used up', readAndMake(spentKeysOf)),
  tenTimes('The same corridor with two gates', readAndMake(gatesOf)),
  tenTimes('Reading a map with 10,000 patterns and ignored names', readAndMake(namesOf)),
  tenTimes('Reading 1,000 levels with carried keys', readAndMake(campaignOf)),
];
