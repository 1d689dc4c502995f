import { textFile, type Archive, type OutputFile } from '../bundle/archive';
import { generateBoard } from '../conduit/generate';
import { resolveOptions } from '../conduit/settings';
import type { DailyBoards, DailyOptions } from './board-cache';
import { datesToPack, packBoard, type PackedBoards } from './packed-boards';
import { SCHEMA } from './scores';

/** What the build makes of the page and the Worker's entry. */
export interface SiteCode {
  /** A script that defines `portcullis.createWorker`. */
  worker: string;
  /** One HTML file, with its script and styles inside. */
  page: string;
}

/** The one file of the site that its owner edits, and that a later export therefore keeps. */
export const SITE_SETTINGS_PATH = 'wrangler.toml';

const WORKER_PATH = 'worker.js';
const WORKER_MARK = '// The daily Conduit service, written by Portcullis.';

/** It has no comment, as wrangler then would not write into it the ids of what a first deploy creates. */
const WRANGLER_TOML = `name = "daily-conduit"
main = "${WORKER_PATH}"
compatibility_date = "2026-01-01"

[[kv_namespaces]]
binding = "PUZZLE_CACHE"

[[d1_databases]]
binding = "DB"
database_name = "daily-conduit"

[assets]
directory = "public"
`;

const lastPackedDate = (packed: PackedBoards) => Object.keys(packed).at(-1);

const readme = ({ options, packed }: DailyBoards) => `# Daily Conduit

A Cloudflare Worker that serves a new ${describeDailyBoard(options)} Conduit board at midnight Pacific time, with a page to play it on and a
leaderboard. Times are taken on trust: the service cannot tell whether a board was really solved.

It holds the boards up to ${lastPackedDate(packed)}. Export it again and deploy it by then: later boards are generated on
request, which for a large, medium or hard board takes more CPU time than the free plan gives.

Run it on your machine, at http://localhost:8787 (on Node 20, write \`wrangler@4.86\`):

    npx wrangler dev

Deploy it (these steps are untested against a live account):

    npx wrangler login
    npx wrangler deploy

The first deploy creates the namespace and the database, and writes their ids into \`wrangler.toml\`, unless that file
holds a comment. To use ones that you have, add their ids first.

| File | What it is |
|---|---|
| \`worker.js\` | The whole service, in one module. It holds a year of boards, and a copy of the page for a deployment without assets. |
| \`public/index.html\` | The page. |
| \`schema.sql\` | The table of scores. The Worker creates it, and its own tallies, on first use. |
| \`wrangler.toml\` | The name and the bindings. Exporting into this folder again keeps it, and replaces the rest. |
`;

export function isDailySite(archive: Pick<Archive, 'read'>): boolean {
  return new TextDecoder().decode(archive.read(WORKER_PATH)?.subarray(0, WORKER_MARK.length)) === WORKER_MARK;
}

export function describeDailyBoard(options: DailyOptions): string {
  const { size, difficulty } = resolveOptions(options);
  return `${size}×${size} ${difficulty}`;
}

export const describeDailySite = ({ options, packed }: DailyBoards): string =>
  `a daily site with ${describeDailyBoard(options)} boards (ready until ${lastPackedDate(packed)})`;

/** The boards of a site that is written on the date `today`. */
export function makeDailyBoards(
  options: DailyOptions,
  today: string,
  onProgress?: (done: number, total: number) => void,
): DailyBoards {
  const { size, difficulty } = resolveOptions(options);
  const boards: DailyBoards = { options: { size, difficulty }, packed: {} };
  const dates = datesToPack(today);
  for (const [done, date] of dates.entries()) {
    onProgress?.(done, dates.length);
    boards.packed[date] = packBoard(generateBoard(date, boards.options));
  }
  return boards;
}

export function dailySiteFiles(boards: DailyBoards, code: SiteCode): OutputFile[] {
  const worker = [
    WORKER_MARK,
    `const options = ${JSON.stringify(boards.options)};`,
    code.worker,
    `const page = ${JSON.stringify(code.page)};`,
    `const packed = ${JSON.stringify(boards.packed, null, 2)};`,
    'export default portcullis.createWorker({ options, packed }, page);\n',
  ];
  return [
    textFile(WORKER_PATH, worker.join('\n')),
    textFile('public/index.html', code.page),
    textFile('schema.sql', SCHEMA.map((statement) => `${statement};\n`).join('\n')),
    textFile(SITE_SETTINGS_PATH, WRANGLER_TOML),
    textFile('README.md', readme(boards)),
  ];
}
