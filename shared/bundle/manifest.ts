import validateManifest from '../../config/schemas/bundle-manifest.schema.json?first-error-validator';
import type { Verdict } from '../floor/floor-data';
import { InputError } from '../input-error';
import type { Archive } from './archive';
import { NEWEST_FORMAT_VERSION } from './format-version';
import { ensureSchema, parseJson } from './schema-check';

export const BUNDLE_FORMAT = 'portcullis-bundle';
export const MANIFEST_PATH = 'manifest.json';
export const PUZZLES_PATH = 'puzzles.json';
export const RUNTIME_PATH = 'runtime.js';
export const TILESET_PATH = 'tileset.png';

export interface BundleSettings {
  /** The template's path in the bundle. */
  template: string;
  levels: number[];
  seeds: { from: number; to: number } | 'pinned';
  /** The query that picked the floors from those seeds. */
  where?: string;
  daily?: { from: string; days: number };
  force: boolean;
  /** Absent for the default, `tmj` and `png`. */
  formats?: string[];
  /** Present when the bundle has `runtime.js`. */
  runtime?: true;
}

export interface FloorListing {
  level: number;
  seed: string;
  verdict: Verdict;
  path: string;
  /** The `.tmj`, if that format was exported. For a world, the `.world` that lists one for each area. */
  map?: string;
  /** The `.png`, likewise. */
  picture?: string;
  tmx?: string;
  ldtk?: string;
}

export interface BoardListing {
  id: string;
  path: string;
  /** Absent for a daily board. */
  puzzle?: string;
  /** Set when the puzzle has a board for each dungeon seed. */
  seed?: string;
}

/** The content of a bundle's `manifest.json`. */
export interface Manifest {
  format: typeof BUNDLE_FORMAT;
  formatVersion: number;
  generatorVersions: { dungeon: number; conduit: number };
  settings: BundleSettings;
  /** The tags of the keys that stay with the player from level to level. Absent when there are none. */
  carriedKeys?: string[];
  /** By level number. Absent when no level has a name. */
  levelNames?: Record<string, string>;
  floors: FloorListing[];
  boards: BoardListing[];
  files: { path: string; sha256: string }[];
}

/** One line a listing, so that two manifests make a readable diff. */
export function formatManifest(manifest: Manifest): string {
  const fields = Object.entries(manifest).map(([key, value]: [string, unknown]) => {
    const lines = Array.isArray(value) ? value.map((item) => `    ${JSON.stringify(item)}`) : [];
    return `  "${key}": ${lines.length > 0 ? `[\n${lines.join(',\n')}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(',\n')}\n}\n`;
}

export function readManifest(archive: Pick<Archive, 'read'>): Manifest {
  const bytes = archive.read(MANIFEST_PATH);
  if (!bytes) throw new InputError(`It is not a bundle: it has no ${MANIFEST_PATH}.`);
  const manifest = parseJson(MANIFEST_PATH, bytes) as Partial<Manifest> | null;
  if (manifest?.format !== BUNDLE_FORMAT) {
    throw new InputError(`It is not a bundle: its ${MANIFEST_PATH} was not written by Portcullis.`);
  }
  const { formatVersion } = manifest;
  if (typeof formatVersion === 'number' && formatVersion > NEWEST_FORMAT_VERSION) {
    throw new InputError(
      `The bundle has format version ${formatVersion}, which is newer than version ${NEWEST_FORMAT_VERSION} ` +
        'that this Portcullis reads. Update Portcullis.',
    );
  }
  ensureSchema(MANIFEST_PATH, manifest, validateManifest);
  return manifest as Manifest;
}
