import { DOCUMENT_CODES } from '../../documents/codes';
import { withCommas } from '../../documents/limits';
import { innerSpan } from '../../documents/nodes';
import { replaceWith, type Report } from '../../documents/report';
import { listed, shown } from '../../documents/wording';
import { TEMPLATE_CODES } from '../codes';
import { readCount } from '../resolve-level';
import { SPAWN_LISTS, type Spawn } from '../settings';
import { roomKindsOf, scopesOf, type Setting } from './setting';

interface WrittenSpawn {
  list: (typeof SPAWN_LISTS)[number];
  entry: Setting;
  id?: string;
  /** Absent when the schema refuses it. */
  count?: Spawn['count'];
}

const ANY_BOSS_ROLE = ['miniboss', 'boss', 'end_boss'];

/** The roles of the rooms in which Yarl lets a monster appear, if it is one of its bosses. */
function bossRoles(id: string): string[] | undefined {
  if (['dragon_lord', 'demon_king', 'corrupted_ritualist'].includes(id)) return ANY_BOSS_ROLE;
  return id.startsWith('zhyraxion_') ? ['end_boss'] : undefined;
}

function countOf(count: Setting): Spawn['count'] | undefined {
  const { text, number, schema } = count;
  if (text !== undefined) return new RegExp(schema.pattern!).test(text) ? readCount(text) : undefined;
  return Number.isNaN(number) ? undefined : readCount(number);
}

/** `scope` is a level or a special room. */
export function spawnsOf(scope: Setting): WrittenSpawn[] {
  const spawns = scope.at('guaranteed_spawns');
  if (!spawns.isWritten) return [];
  return SPAWN_LISTS.flatMap((list) =>
    spawns
      .at(list)
      .items.map((entry) => ({ list, entry, id: entry.at('type').text, count: countOf(entry.at('count')) })),
  );
}

function checkCount({ entry, id, count }: WrittenSpawn, report: Report): void {
  if (!count) return;
  const { span, node, value, schema } = entry.at('count');
  const most = schema.maximum!;
  if (Math.max(count.min, count.max) > most) {
    const message = `count is ${shown(String(value))}, which is over the limit of ${withCommas(most)} ${schema['x-limit']}.`;
    report.add(DOCUMENT_CODES['over-limit'], span, message);
  } else if (count.min > count.max) {
    const forwards = `${count.max}-${count.min}`;
    const message = `The count ${String(value)} runs backwards. Write ${forwards}.`;
    report.add(TEMPLATE_CODES['backwards-range'], span, message, replaceWith(innerSpan(node!), forwards));
  } else if (count.max === 0) {
    report.add(TEMPLATE_CODES['no-effect'], span, `count is 0, so no ${shown(id ?? 'such thing')} is placed.`);
  }
}

function checkBoss({ list, entry, id }: WrittenSpawn, rolesAtHand: Set<unknown>, report: Report): void {
  const roles = list === 'monsters' && id !== undefined ? bossRoles(id) : undefined;
  if (!roles || roles.some((role) => rolesAtHand.has(role))) return;
  const message = `Yarl places ${shown(id!)} only in a special room whose metadata.role is ${listed(roles, 'or')}, and skips it otherwise.`;
  report.add(TEMPLATE_CODES['skipped-by-yarl'], entry.at('type').span, message);
}

function checkRoomSpawns(room: Setting, report: Report): void {
  const [mode, features] = [room.at('guaranteed_spawns').at('mode'), room.at('guaranteed_spawns').at('map_features')];
  if (mode.text === 'replace') {
    report.add(
      TEMPLATE_CODES['no-effect'],
      mode.span,
      "mode has no effect in a special room: only the level's guaranteed_spawns reads it.",
    );
  }
  if (features.items.length > 0) {
    const message = "Yarl ignores map_features in a special room. It reads them only in the level's guaranteed_spawns.";
    report.add(TEMPLATE_CODES['skipped-by-yarl'], features.span, message);
  }
}

export function checkSpawns(level: Setting, report: Report): void {
  const rooms = level.at('special_rooms').items;
  for (const scope of scopesOf(level)) {
    const roles = new Set((scope === level ? rooms : [scope]).map((room) => room.at('metadata').at('role').value));
    for (const spawn of spawnsOf(scope)) {
      checkCount(spawn, report);
      checkBoss(spawn, roles, report);
    }
    if (scope !== level) checkRoomSpawns(scope, report);
  }

  for (const spawn of roomKindsOf(level).flatMap(spawnsOf)) checkCount(spawn, report);
  const secret = level.at('secret_rooms');
  if (spawnsOf(secret).length > 0 && secret.at('target_per_floor').number === 0) {
    const message = `These spawns have no effect, because ${secret.at('target_per_floor').stated} makes no secret rooms. Set it above 0.`;
    report.add(TEMPLATE_CODES['no-effect'], secret.at('guaranteed_spawns').span, message);
  }

  const mode = level.at('guaranteed_spawns').at('mode');
  if (mode.text === 'replace' && rooms.some((room) => spawnsOf(room).length > 0)) {
    const message =
      "In Yarl, mode: replace also clears this level's special rooms of their guaranteed_spawns. The preview keeps them.";
    report.add(TEMPLATE_CODES['differs-in-yarl'], mode.span, message);
  }
}
