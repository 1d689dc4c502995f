import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtPath } from '../../electron/built-paths';
import type { Measurement } from '../measurement';

const TEMPLATE = `level_overrides:
  1:
    parameters: { map_width: 48, map_height: 32 }
    door_rules: { spawn_ratio: 1, locked: { chance: 0.4 } }
`;
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

function peakMegabytes(folder: string, floors: number): number {
  const call = ['export', folder, '--out', join(folder, 'bundle.zip'), '--seeds', `1..${floors}`];
  const said = execFileSync(process.execPath, ['--import', REPORT_PEAK, builtPath('main/cli.js'), ...call]);
  return Math.round(Number(String(said).trim().split('\n').at(-1)) / 1024);
}

export function run(): Measurement[] {
  const folder = mkdtempSync(join(tmpdir(), 'portcullis-bench-'));
  try {
    writeFileSync(join(folder, 'levels.yaml'), TEMPLATE);
    const [few, many] = [peakMegabytes(folder, 1000), peakMegabytes(folder, 10_000)];
    return [
      {
        work: 'Peak memory of exporting 10,000 floors of 48×32',
        against: `1,000 floors (${few} MB)`,
        result: `${(many / few).toFixed(2)} times (${many} MB)`,
        target: 'at most 1.5 times',
        met: many <= few * 1.5,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
