import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface ElectronPackage {
  folder: string;
  /** Absent until Electron's installer has downloaded it. */
  binary?: string;
}

/** Looks at files only: importing `electron` from plain Node would start a download. */
export function findElectron(appFolder: string): ElectronPackage | undefined {
  let folder: string;
  try {
    folder = dirname(createRequire(join(appFolder, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
  const pathFile = join(folder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8').trim() : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
  return { folder, binary: existsSync(binary) ? binary : undefined };
}
