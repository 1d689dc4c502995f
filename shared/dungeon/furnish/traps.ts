import { weightedIndex } from '../../random/streams';
import type { LevelSettings, TrapRules } from '../../templates/settings';
import { LEVEL_SCOPE, scopedPath, type Scope, type TrapCount } from '../floor';
import { stageStream } from '../stages';
import { SOUTH } from '../tile';
import { PLINTHS, type Contents } from './contents';

const NONE: ReadonlyMap<Scope, TrapCount> = new Map();

export const laysTraps = (rules: TrapRules | undefined): boolean =>
  rules !== undefined && rules.density > 0 && rules.trap_table.some(({ weight }) => weight > 0);

/** Every free tile of every room has a fixed draw, so a higher density only adds. */
export function layTraps(
  settings: LevelSettings,
  specialRooms: ReadonlyMap<number, Scope>,
  contents: Contents,
): ReadonlyMap<Scope, TrapCount> {
  if (!laysTraps(settings.trap_rules) && !settings.special_rooms.some((entry) => laysTraps(entry.trap_rules)))
    return NONE;
  const { graph, floorSeed } = contents.layout;
  const stream = stageStream(floorSeed, 'traps');
  const counts = new Map<Scope, TrapCount>();
  for (let room = 0; room < graph.roomCount; room++) {
    const special = specialRooms.get(room);
    const own = special === undefined ? undefined : settings.special_rooms[special]!.trap_rules;
    const scope = own ? special! : LEVEL_SCOPE;
    const rules = own ?? settings.trap_rules;
    if (!laysTraps(rules)) continue;
    const count = counts.get(scope) ?? { freeTiles: 0, placed: rules.trap_table.map(() => 0) };
    counts.set(scope, count);
    count.freeTiles += contents.capacityOf(room) - contents.countIn(room);

    // The plinths take the top of the room's range of rolls and the other tiles share the rest. The room's density is
    // as set, yet a key that moves uncovers no trap until the room is nearly all traps.
    const split = contents.hasPlinths(room) ? 1 - PLINTHS / contents.capacityOf(room) : 1;
    const [width, height] = [graph.widthOf(room), graph.heightOf(room)];
    for (let row = 0, first = graph.topLeft(room); row < height; row++, first += SOUTH) {
      for (let tile = first; tile < first + width; tile++) {
        const roll = stream.roll(tile, 0);
        if (roll * split >= rules.density) continue;
        const graded = contents.isPlinth(room, tile) ? split + roll * (1 - split) : roll * split;
        if (graded >= rules.density || !contents.isFree(tile)) continue;
        const entry = weightedIndex(rules.trap_table, stream.roll(tile, 1));
        const setting = scopedPath(scope, 'trap_rules', 'trap_table', entry);
        contents.add({ kind: 'trap', type: rules.trap_table[entry]!.id, setting }, room, tile);
        count.placed[entry]!++;
      }
    }
  }
  return counts;
}
