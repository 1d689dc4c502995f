import type { SourceFile } from '../../shared/documents/types';
import { proveFloor } from '../../shared/floor/prove-floor';
import { ProjectMaps, type MapCache } from '../../shared/project/project-maps';
import { cpuMs, median, type Measurement } from '../measurement';
import { peakMegabytes, withProject } from '../support/built-app';
import { BLOCK, worldOf } from '../support/large-world';

function readWorld(files: SourceFile[], cache: MapCache) {
  return new ProjectMaps(files, cache).read('levels.yaml', { file: 'm0.tmx', ...BLOCK });
}

function msToProve(files: SourceFile[], cache: MapCache = new Map()): number {
  const before = cpuMs();
  const { map, problems } = readWorld(files, cache);
  if (!map || proveFloor(map.plan, []).proof.verdict !== 'completable') throw new Error(JSON.stringify(problems));
  return cpuMs() - before;
}

function afterOneChange(files: SourceFile[], afresh: number): Measurement {
  const cache: MapCache = new Map();
  msToProve(files, cache);
  const rounds = Array.from({ length: 5 }, (_, round) => {
    const kept = new Set(cache.values());
    const ms = msToProve(files.with(50, { ...files[50]!, text: files[50]!.text + '\n'.repeat(round + 1) }), cache);
    // One more entry is the world itself.
    return { ms, parsed: [...cache.values()].filter((entry) => !kept.has(entry)).length - 1 };
  });
  const [ms, parsed] = [median(rounds.map((round) => round.ms)), Math.max(...rounds.map((round) => round.parsed))];
  return {
    work: 'The verdict on that world after one of its files is saved',
    against: `Afresh: ${afresh.toFixed(0)} ms`,
    result: `${ms.toFixed(0)} ms; files parsed again: ${parsed}`,
    target: 'under 1 s; only that file',
    met: ms < 1000 && parsed === 1,
  };
}

function refusal(afresh: number): Measurement {
  const files = worldOf(1000);
  const before = cpuMs();
  const [problem] = readWorld(files, new Map()).problems;
  const ms = cpuMs() - before;
  if (!problem?.message.includes('limit')) throw new Error(JSON.stringify(problem));
  return {
    work: 'Refusing a world of 1,000 files and 20,000,000 tiles',
    against: `Proving 2,000,000: ${afresh.toFixed(0)} ms`,
    result: `${ms.toFixed(0)} ms`,
    target: 'under 3 s',
    met: ms < 3000,
  };
}

export async function run(): Promise<Measurement[]> {
  const [small, large] = [worldOf(10), worldOf(100)];
  // As much work as the large one, so that both sides pay their share of collecting garbage.
  const meanOfTen = () => Array.from({ length: 10 }, () => msToProve(small)).reduce((sum, ms) => sum + ms) / 10;
  const rounds = Array.from({ length: 3 }, () => [meanOfTen(), msToProve(large)] as const);
  const [few, many] = [median(rounds.map(([ms]) => ms)), median(rounds.map(([, ms]) => ms))];
  const ratio = median(rounds.map(([one, other]) => other / one));
  const texts = Object.fromEntries(large.map(({ path, text }) => [path, text]));
  const megabytes = await withProject({ ...texts, 'legend.yaml': JSON.stringify(BLOCK) }, (folder) =>
    peakMegabytes(folder, ['prove', 'm0.tmx', '--legend', 'legend.yaml', '--out', 'out.json']),
  );
  return [
    {
      work: 'Reading and proving a world of 100 .tmx files and 2,000,000 tiles',
      against: `10 files: ${few.toFixed(0)} ms`,
      result: `${many.toFixed(0)} ms, ${ratio.toFixed(1)} times as long; ${megabytes.toFixed(0)} MB`,
      target: 'under 3 s and 500 MB; at most 12 times',
      met: many < 3000 && megabytes < 500 && ratio <= 12,
    },
    afterOneChange(large, many),
    refusal(many),
  ];
}
