import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { cpuMs, median, type Measurement } from '../measurement';
import { fromRoot, secondsFor, withProject } from '../support/built-app';

const [STARTS, FLOORS, STEPS] = [5, 50, 500];
const FRAME_MS = 16;

function cpuOf(work: () => unknown): number {
  const began = cpuMs();
  work();
  return cpuMs() - began;
}

const exportSample = () =>
  withProject({}, async (folder) => {
    await secondsFor(folder, ['export', fromRoot('config'), '--out', 'game', '--runtime']);
    return readFileSync(join(folder, 'game/runtime.js'), 'utf8');
  });

const floorsOf = (level: number, from: number) =>
  `for (let k = 0; k < ${FLOORS}; k++) portcullis.floor(JSON.stringify({ level: ${level}, seed: ${from} + k, force: true }));`;

const WALK = `for (let k = 0; k < ${STEPS}; k++)
  play = portcullis.step(floor, play, '{"action": "move", "direction": "' + 'nesw'[k % 4] + '"}');`;

export async function run(): Promise<Measurement[]> {
  const [script, quickJs] = await Promise.all([exportSample(), getQuickJS()]);
  const context = quickJs.newContext();
  const inQuickJs = (code: string) => cpuOf(() => context.unwrapResult(context.evalCode(code)).dispose());
  const inNode = (code: string) => cpuOf(() => runInThisContext(code));
  const timed = (work: string, [ours, node]: number[], most: number): Measurement => ({
    work: `${work}, in QuickJS`,
    against: `Node, ${node!.toFixed(2)} ms`,
    result: `${ours!.toFixed(2)} ms`,
    target: `within ${most} ms`,
    met: ours! <= most,
  });
  /** The first round warms up. */
  const each = (count: number, first: string, second: string) =>
    [inQuickJs, inNode].map((time) => {
      time(first);
      return time(second) / count;
    });

  // The comment keeps Node from reusing what it compiled.
  const starts = [inQuickJs, inNode].map((time) =>
    median(Array.from({ length: STARTS }, (_, round) => time(`${script}// ${round}`))),
  );
  const { levels } = JSON.parse(runInThisContext('portcullis.about()')) as { levels: { level: number }[] };
  const begin = `var floor = portcullis.floor('{"level": 2, "seed": 1}'), play = portcullis.startPlay(floor);`;
  const rows = [
    timed(`Starting the sample's runtime.js of ${Math.round(script.length / 1000)} KB`, starts, 250),
    ...levels.map(({ level }) =>
      timed(`A proved floor of its level ${level}`, each(FLOORS, floorsOf(level, 0), floorsOf(level, FLOORS)), 100),
    ),
    timed('A step on one of them', each(STEPS, begin + WALK, WALK), FRAME_MS),
  ];
  context.dispose();
  return rows;
}
