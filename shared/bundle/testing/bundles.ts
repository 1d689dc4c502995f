import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decodeFile } from '../../documents/encoding';
import type { BundleRequest } from '../../host/host';
import { analyseProject } from '../../project/analyse-project';
import type { Archive, OutputFile } from '../archive';
import { BundleWriter } from '../bundle-files';
import { FloorMaker } from '../floor-files';
import { floorKeysOf, planBundle } from '../plan';

export type Files = Record<string, string | Uint8Array>;

export const hash = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export const SAMPLE: Files = Object.fromEntries(
  ['levels.yaml', 'puzzles.json', 'entities.yaml', 'portcullis.json'].map((name) => [
    name,
    readFileSync(new URL(`../../../config/${name}`, import.meta.url)),
  ]),
);

/** A template of small floors; each level is given as the inside of a flow mapping. */
export const smallTemplate = (...levels: string[]): string =>
  `level_overrides:\n${levels
    .map((level, index) => `  ${index + 1}: { parameters: { map_width: 36, map_height: 26 }, ${level} }\n`)
    .join('')}`;

export const puzzleFile = (...puzzles: { id: string; [field: string]: unknown }[]): string =>
  JSON.stringify({
    puzzles: puzzles.map((puzzle) => ({ name: puzzle.id, description: 'A puzzle.', type: 'Logic', ...puzzle })),
  });

export const sourcesOf = (files: Files) =>
  Object.entries(files).map(([path, content]) => decodeFile(path, Buffer.from(content)));

export const bundleRequest = (request: Partial<BundleRequest> = {}): BundleRequest => ({
  target: 'bundle',
  templatePath: 'levels.yaml',
  seeds: { from: 1, to: 1 },
  force: false,
  ...request,
});

export const planOf = (files: Files, request?: Partial<BundleRequest>) =>
  planBundle(analyseProject(sourcesOf(files)), bundleRequest(request));

/** A bundle held in memory, which a test may tamper with. */
export class MemoryBundle implements Archive {
  readonly files: Map<string, Uint8Array>;

  constructor(
    files: Iterable<[string, Uint8Array]>,
    readonly warnings: string[] = [],
  ) {
    this.files = new Map(files);
  }

  static of(project: Files, request?: Partial<BundleRequest>, runtimeCode = ''): MemoryBundle {
    const [plan, files] = [planOf(project, request), new Map<string, Uint8Array>()];
    const write = ({ path, bytes }: OutputFile) => files.set(path, bytes);
    const bundle = new BundleWriter(plan, { hash, write, onProgress: () => {}, runtimeCode });
    const maker = new FloorMaker(plan);
    bundle.begin();
    for (const key of floorKeysOf(plan)) bundle.note(maker.survey(key));
    maker.settleTiles(bundle.settle());
    for (const order of bundle.orders) bundle.add(maker.files(order));
    bundle.finish();
    return new MemoryBundle(files, bundle.warnings);
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  read(path: string): Uint8Array | undefined {
    return this.files.get(path);
  }

  json(path: string) {
    return JSON.parse(new TextDecoder().decode(this.read(path)));
  }

  /** Changes a JSON file and its hash in the manifest, so that only a deeper check can tell. */
  forge(path: string, change: (value: ReturnType<MemoryBundle['json']>) => unknown): void {
    const value = this.json(path);
    change(value);
    const bytes = Buffer.from(JSON.stringify(value));
    this.files.set(path, bytes);
    if (path === 'manifest.json') return;
    this.forge('manifest.json', ({ files }) => (files.find((file) => file.path === path).sha256 = hash(bytes)));
  }
}
