import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;

function noticeOf(folder: string) {
  const { name, version, license, author, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  // A package that ships no notice is at least credited.
  if (texts.length === 0) texts.push(`By ${author?.name ?? author}. Its notice is at ${repository?.url ?? repository}`);
  return {
    fileName: `licences/${name.replace('@', '').replace('/', '-')}-${version}.txt`,
    source: `${[`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n')}\n`,
  };
}

/** Ships the licence of each package that is bundled. Vite's own option misses workers and fonts. */
export function bundledLicences(): Plugin {
  let root: string;
  return {
    name: 'bundled-licences',
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      const folders = sources
        .filter((source) => !source.startsWith('\0'))
        .map((source) => PACKAGE_FOLDER.exec(resolve(root, source).replaceAll('\\', '/'))?.[0]);
      for (const folder of new Set(folders)) if (folder) this.emitFile({ type: 'asset', ...noticeOf(folder) });
    },
  };
}
