import type { ValuePath } from '../../../../shared/documents/types';
import { isCollection } from '../../../../shared/documents/values';
import { isSettledByMap } from '../../../../shared/templates/map-settings';
import { specialRoomLabels } from '../../../../shared/templates/room-labels';
import { describeSetting, parseSettingPath } from '../../../../shared/templates/setting-paths';
import type { LevelSettings } from '../../../../shared/templates/settings';
import type { WrittenSetting } from '../../../../shared/templates/template';
import { writtenPath } from '../../../../shared/templates/written-path';

export interface SettingRow {
  path: ValuePath;
  /** The path within its block. */
  name: string;
  value: string;
  /** "line 12", "&anchor, line 3", "default" or "level". */
  source: string;
  written: boolean;
}

interface SettingBlock {
  title: string;
  rows: SettingRow[];
}

type Written = Record<string, WrittenSetting>;

function leavesOf(value: unknown, path: ValuePath): [ValuePath, string][] {
  if (!isCollection(value)) return [[path, String(value)]];
  if (Array.isArray(value)) {
    if (!value.some(isCollection)) return [[path, value.join(', ') || 'none']];
    return value.flatMap((item, index) => leavesOf(item, [...path, index]));
  }
  if (path.at(-1) === 'count') return [[path, [...new Set([value.min, value.max])].join('-')]];
  return Object.entries(value).flatMap(([key, child]) => leavesOf(child, [...path, key]));
}

function rowOf(path: ValuePath, blockDepth: number, value: string, written: Written): SettingRow {
  const place = written[path.join('.')];
  const source = place ? `${place.anchor === undefined ? '' : `&${place.anchor}, `}line ${place.line}` : 'default';
  return {
    path,
    name: path.slice(Math.min(blockDepth, path.length - 1)).join('.'),
    value,
    source,
    written: place !== undefined,
  };
}

/** Every setting that shapes the floor, with its value and where that came from. */
export function effectiveSettings(settings: LevelSettings, written: Written): SettingBlock[] {
  const special_rooms = settings.map ? [] : settings.special_rooms;
  const blocks = Object.entries(settings).filter(
    ([name]) => name !== 'special_rooms' && !isSettledByMap(settings, name),
  );
  const rowsOf = (value: unknown, path: ValuePath) =>
    leavesOf(value, path).map(([leaf, text]) => rowOf(writtenPath(written, leaf), path.length, text, written));
  const labels = specialRoomLabels(special_rooms);
  const rooms = special_rooms.map((room, index) => {
    const path = ['special_rooms', index];
    const followed = (['door_rules', 'trap_rules'] as const).filter((name) => !room[name]);
    const inherited = followed.map((name) => ({
      path: [name],
      name,
      value: 'the level’s',
      source: 'level',
      written: false,
    }));
    return { title: `room: ${labels[index]}`, rows: [...rowsOf(room, path), ...inherited] };
  });
  return [...blocks.map(([title, value]) => ({ title, rows: rowsOf(value, [title]) })), ...rooms];
}

/** The outermost written keys that belong to the game and change no floor. */
export function notPreviewed(written: Written): SettingRow[] {
  const isGames = (path: ValuePath) => describeSetting(path)?.previewed === false;
  return Object.keys(written)
    .map(parseSettingPath)
    .filter((path) => isGames(path) && !isGames(path.slice(0, -1)))
    .map((path) => rowOf(path, 0, '', written));
}
