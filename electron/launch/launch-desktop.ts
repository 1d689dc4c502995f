import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { findElectron } from './find-electron';
import { LAUNCHER_VARIABLE, READY_LINE } from './handshake';
import { failedDownload, failedStart, machineObstacle, missingPackage, type Machine, type Obstacle } from './obstacles';

const KEPT_OUTPUT = 20_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

const thisMachine = (): Machine => ({
  platform: process.platform,
  nodeVersion: process.versions.node,
  isRoot: process.getuid?.() === 0,
  env: process.env,
});

interface Ending {
  /** The user stopped it, or it ended well. */
  fine: boolean;
  ready: boolean;
  output: string;
}

/** Chromium is noisy even when all is well, so a program's output is kept, and shown only to explain a failure. */
function run(program: string, args: string[], env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Ending> {
  const child = spawn(program, args, { env, signal, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  let ready = false;
  const keep = (chunk: Buffer | Error) => {
    output += String(chunk);
    ready ||= output.includes(READY_LINE);
    output = output.slice(-KEPT_OUTPUT);
    if (env.PORTCULLIS_DEBUG) process.stderr.write(String(chunk));
  };
  child.on('error', keep);
  for (const stream of [child.stdout, child.stderr]) stream.on('data', keep);
  return new Promise((resolve) => {
    child.on('close', (status) => resolve({ fine: status === 0 || signal.aborted, ready, output }));
  });
}

/** Electron's binary, which its own installer downloads on first use. */
export async function prepareElectron(
  appFolder: string,
  machine = thisMachine(),
  signal = new AbortController().signal,
): Promise<string | Obstacle> {
  const obstacle = machineObstacle(machine);
  if (obstacle) return obstacle;
  const found = findElectron(appFolder);
  if (!found) return missingPackage(machine);
  if (found.binary) return found.binary;
  console.error('Downloading Electron for the desktop app. This happens once; --browser does without it.');
  const { output } = await run(process.execPath, [join(found.folder, 'install.js')], machine.env, signal);
  return findElectron(appFolder)?.binary ?? failedDownload(machine, output);
}

/** Runs the desktop app until it is closed, or says why it cannot start. */
export async function launchDesktop(
  appFolder: string,
  path: string,
  machine = thisMachine(),
): Promise<Obstacle | undefined> {
  const stop = new AbortController();
  const abort = () => stop.abort();
  for (const name of STOP_SIGNALS) process.on(name, abort);
  try {
    const binary = await prepareElectron(appFolder, machine, stop.signal);
    if (stop.signal.aborted) return undefined;
    if (typeof binary !== 'string') return binary;
    // A terminal inside another Electron app may have set ELECTRON_RUN_AS_NODE.
    const env = { ...machine.env, ELECTRON_RUN_AS_NODE: undefined, [LAUNCHER_VARIABLE]: '1' };
    const { fine, ready, output } = await run(binary, [appFolder, path], env, stop.signal);
    if (fine) return undefined;
    if (!ready) return failedStart(binary, output);
    throw new Error('the desktop app has crashed. Start it again: it will offer your unsaved edits.');
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, abort);
  }
}
