import { weightedIndex, type Stream } from '../../random/streams';
import type { LevelSettings, TrapRules } from '../../templates/settings';
import { LEVEL_SCOPE, scopedPath, type Scope, type TrapCount } from '../floor';
import { stageStream } from '../stages';
import { SOUTH, type Tile } from '../../floor/tile';
import type { Contents } from './contents';

const NONE: ReadonlyMap<Scope, TrapCount> = new Map();

/** The fixed draws of a tile. */
const DRAWS = { presence: 0, kind: 1, standIn: 2 } as const;

const itself = (tile: Tile): number => tile;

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
  const { graph, floorSeed, subjectAt = itself } = contents.site;
  const stream = stageStream(floorSeed, 'traps');
  const counts = new Map<Scope, TrapCount>();
  for (let room = 0; room < graph.roomCount; room++) {
    if (contents.site.useOf(room) === 'passage') continue;
    const special = specialRooms.get(room);
    const own = special === undefined ? undefined : settings.special_rooms[special]!.trap_rules;
    const scope = own ? special! : LEVEL_SCOPE;
    const rules = own ?? settings.trap_rules;
    if (!laysTraps(rules)) continue;
    const count = counts.get(scope) ?? { freeTiles: 0, placed: rules.trap_table.map(() => 0) };
    counts.set(scope, count);
    count.freeTiles += contents.capacityOf(room) - contents.countIn(room);

    forEachTrapTile(contents, room, rules.density, stream, (tile) => {
      const entry = weightedIndex(rules.trap_table, stream.roll(subjectAt(tile), DRAWS.kind));
      const setting = scopedPath(scope, 'trap_rules', 'trap_table', entry);
      contents.add({ kind: 'trap', type: rules.trap_table[entry]!.id, setting }, room, tile);
      count.placed[entry]!++;
    });
  }
  return counts;
}

/**
 * A plinth rolls like any tile, but hands its trap on to another tile of the room while there is one. So the density
 * is as set, yet a key that moves uncovers no trap.
 */
function forEachTrapTile(
  contents: Contents,
  room: number,
  density: number,
  stream: Stream,
  lay: (tile: Tile) => void,
): void {
  const { graph, subjectAt = itself } = contents.site;
  const [width, height] = [graph.widthOf(room), graph.heightOf(room)];
  const plinths: Tile[] = [];
  for (let row = 0, first = graph.topLeft(room); row < height; row++, first += SOUTH) {
    for (let tile = first; tile < first + width; tile++) {
      if (stream.roll(subjectAt(tile), DRAWS.presence) >= density) continue;
      if (contents.isPlinth(room, tile)) plinths.push(tile);
      else if (contents.isFree(room, tile)) lay(tile);
    }
  }
  for (const plinth of plinths) {
    const tile = contents.nextOffPlinths(room, stream.pick(subjectAt(plinth), DRAWS.standIn, width * height)) ?? plinth;
    if (contents.isFree(room, tile)) lay(tile);
  }
}
