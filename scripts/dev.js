// `npm run dev [-- PATH --browser --no-open]`: the editor with hot reload, in Electron or else in a browser.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { installPackages } from './install-missing.js';
import { fail, fromRoot, ROOT, succeeds } from './run.js';

function readArguments() {
  try {
    const options = { browser: { type: 'boolean' }, 'no-open': { type: 'boolean' } };
    return parseArgs({ options, allowPositionals: true });
  } catch {
    return fail('Usage: npm run dev -- [PATH] [--browser] [--no-open]');
  }
}

const { values: flags, positionals } = readArguments();
const paths = positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path));

installPackages();
const { createServer, runnerImport } = await import('vite');
const { renderer } = await import('./build-targets.js');
const { unmark } = await import('./build-stamp.js');
const importSource = async (path) => (await runnerImport(fromRoot(path))).module;

async function startInElectron() {
  const { prepareElectron } = await importSource('electron/launch/launch-desktop.ts');
  const binary = await prepareElectron(ROOT);
  if (typeof binary !== 'string') {
    console.error((await importSource('electron/launch/obstacles.ts')).explain(binary));
    return false;
  }
  unmark();
  delete process.env.ELECTRON_RUN_AS_NODE;
  Object.assign(process.env, { ELECTRON_EXEC_PATH: binary, ELECTRON_CLI_ARGS: JSON.stringify(paths) });
  const electronVite = await import('electron-vite');
  await electronVite.createServer({ build: { watch: {} } }, {});
  return true;
}

function startHost() {
  if (!succeeds(process.execPath, ['scripts/build.js', 'cli'])) fail('The build failed.');
  const host = spawn(process.execPath, [fromRoot('out/main/cli.js'), 'edit', ...paths, '--browser', '--no-open']);
  let said = '';
  host.stderr.on('data', (chunk) => (said += chunk));
  host.on('close', (status) => (status ? fail(said) : process.exit()));
  process.on('exit', () => host.kill());
  return new Promise((found) => createInterface(host.stdout).once('line', (line) => found(new URL(line))));
}

/** Vite serves the page and passes its calls on. The host still checks the token, and any origin but Vite's. */
async function startInBrowser() {
  const host = await startHost();
  const configure = (proxy) => {
    proxy.on('proxyReq', (outgoing, { headers }) => {
      if (headers.origin === `http://${headers.host}`) outgoing.setHeader('origin', host.origin);
    });
  };
  const server = await createServer({
    ...renderer(),
    configFile: false,
    server: { host: host.hostname, proxy: { '/api/': { target: host.origin, changeOrigin: true, configure } } },
  });
  await server.listen();
  const url = server.resolvedUrls.local[0] + host.search;
  console.log(url);
  if (!flags['no-open']) await (await import('open')).default(url);
}

if (flags.browser || !(await startInElectron())) await startInBrowser();
