import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { median, type Measurement } from '../measurement';
import { peakMegabytes, secondsFor, withProject } from '../support/built-app';
import { BLOCK, worldOf } from '../support/large-world';
import { PLAIN_SWEEP, PLAIN_TEMPLATE } from '../support/plain-level';
import { sampleTexts, type Texts } from '../support/projects';

const TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 48, map_height: 32 }
    door_rules: { spawn_ratio: 1, locked: { chance: 0.4 } }
`;

const LARGE_TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 400, map_height: 400, max_rooms: 2000 }
    room_shapes: { rect: 2, cave: 1, round: 1, pool: 1 }
    terrain: { patches: [{ type: grass, share: 0.2 }] }
    door_rules: { spawn_ratio: 0.8, locked: { chance: 0.1 } }
`;

const PLAIN = { 'levels.yaml': PLAIN_TEMPLATE };
const ALL_FORMATS = '--formats tmj,tmx,ldtk,png';
const ROUNDS = 3;

interface Case {
  work: string;
  files: Texts;
  /** Those of `export`. */
  options: string;
  out?: string;
  /** Time `verify` of the bundle instead. */
  verify?: true;
  /** In plain sweeps. */
  most: number;
}

function cases(): Case[] {
  const sample = sampleTexts();
  const large = { 'levels.yaml': LARGE_TEMPLATE };
  const world = {
    ...Object.fromEntries(worldOf(20).map(({ path, text }) => [path, text])),
    'levels.yaml': `level_overrides:\n  1: ${JSON.stringify({ map: { file: 'm0.tmx', ...BLOCK } })}\n`,
  };
  return [
    { work: 'Exporting 1,000 plain floors to a zip', files: PLAIN, options: '--seeds 1..1000', most: 1.5 },
    { work: 'The same to a folder', files: PLAIN, options: '--seeds 1..1000', out: 'bundle', most: 1.5 },
    { work: "Exporting 1,200 of the sample's floors", files: sample, options: '--seeds 1..200', most: 3 },
    {
      work: '`verify` of those, in all formats',
      files: sample,
      options: `--seeds 1..200 ${ALL_FORMATS}`,
      verify: true,
      most: 1.5,
    },
    { work: "Exporting one floor of each of the sample's levels", files: sample, options: '--seeds 1..1', most: 1 },
    { work: 'Exporting 20 floors of 400×400', files: large, options: '--seeds 1..20', most: 1.5 },
    {
      work: 'Exporting a world of 20 maps and 400,000 tiles, in all formats',
      files: world,
      options: ALL_FORMATS,
      most: 1.5,
    },
    { work: '`verify` of that world', files: world, options: ALL_FORMATS, verify: true, most: 1.5 },
  ];
}

/** Each round has a sweep of its own, so that a busy moment slows both sides. */
async function timed({ work, options, out = 'bundle.zip', verify, most }: Case, folder: string): Promise<Measurement> {
  const exportTo = (place: string) => secondsFor(folder, ['export', '.', '--out', place, ...options.split(' ')]);
  if (verify) await exportTo(out);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const seconds = await (verify ? secondsFor(folder, ['verify', out]) : exportTo(out));
    if (!verify) await rm(join(folder, out), { recursive: true });
    rounds.push({ seconds, sweep: await withProject(PLAIN, (plain) => secondsFor(plain, PLAIN_SWEEP)) });
  }
  const [seconds, sweep] = [median(rounds.map((round) => round.seconds)), median(rounds.map((round) => round.sweep))];
  return {
    work,
    against: `A plain sweep of 100,000 seeds: ${sweep.toFixed(2)} s`,
    result: `${seconds.toFixed(2)} s, ${(seconds / sweep).toFixed(1)} times as long`,
    target: `at most ${most} times`,
    met: seconds <= most * sweep,
  };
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
  const rows: Measurement[] = [];
  for (const one of cases()) rows.push(await withProject(one.files, (folder) => timed(one, folder)));
  return [...rows, await withProject({ 'levels.yaml': TEMPLATE }, exportMemory)];
}
