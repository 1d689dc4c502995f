// A level's `name`, and how a level is called wherever it is shown.
import { capitalised } from '../documents/wording';
import type { Setting } from './checks/setting';

export const NAME_KEY = 'name';

export interface NamedLevel {
  level: number;
  name?: string;
}

/** On one line. Undefined for a level with no name, or a blank one. */
export function readLevelName(level: Setting): string | undefined {
  const { node, text, value } = level.at(NAME_KEY);
  const written = typeof value === 'number' && node?.kind === 'scalar' ? node.source : text;
  return written?.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim() || undefined;
}

/** Inside a sentence: "level 2 (The Bell Crypt)", or "level 2". */
export const levelPhrase = ({ level, name }: NamedLevel): string =>
  name === undefined ? `level ${level}` : `level ${level} (${name})`;

/** As a label, or at the start of a sentence. */
export const levelTitle = (level: NamedLevel): string => capitalised(levelPhrase(level));

/** The level of that number among a template's, or one with no name. */
export const levelAmong = (levels: readonly NamedLevel[], level: number): NamedLevel =>
  levels.find((entry) => entry.level === level) ?? { level };

/** The field of a manifest and of the library's templates. It is absent when no level has a name. */
export function namesOf(levels: readonly NamedLevel[]): { levelNames?: Record<string, string> } {
  const names = levels.flatMap(({ level, name }) => (name === undefined ? [] : [[level, name] as const]));
  return names.length > 0 ? { levelNames: Object.fromEntries(names) } : {};
}
