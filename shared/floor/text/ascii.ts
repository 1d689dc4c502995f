import { tileName } from '../areas';
import { spentTags } from '../mechanics/doors';
import type { AreaData, EntityData, FloorData, Point, ProofStep } from '../floor-data';
import { conditionsOf, isPickup, namesAskedBy } from '../conditions-of';
import { describeRules } from './rules';
import { doorGlyph, GLYPHS, ROCK } from './glyphs';
import { allStairs, tilesOfDoor } from '../rules/lookup';
import { guardedTerrainAt, terrainAt } from '../terrain';
import { describeBlockers } from './blockers';
import { describeStranding } from './stranding';
import { areasWorthDrawing, isLargeWorld, summariseWorld } from './world-summary';
import { keyName } from '../mechanics/names';

/** The tiles, with only the walls that touch floor, since solid rock drawn as `#` drowns the rooms. */
function outlineOf(floor: FloorData): string[][] {
  const { width, height } = floor;
  const tiles = floor.terrain ? withTerrain(floor) : floor.tiles;
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => ROCK));
  tiles.forEach((line, y) => {
    for (const { index: x } of line.matchAll(/[^#]/g)) {
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          rows[row]![column] = tiles[row]![column]!;
        }
      }
    }
  });
  return rows;
}

function withTerrain(floor: FloorData): string[] {
  const glyphOf = (tile: string, at: Point) =>
    GLYPHS[tile !== '.' ? 'impassable terrain' : guardedTerrainAt(floor, at) ? 'terrain with a condition' : 'terrain'];
  return floor.tiles.map((row, y) =>
    row.replaceAll(/./g, (tile, x: number) =>
      terrainAt(floor, { x, y }) === undefined ? tile : glyphOf(tile, { x, y }),
    ),
  );
}

const cut = (rows: string[][], { x, y, width, height }: Omit<AreaData, 'name'>): string =>
  rows
    .slice(y, y + height)
    .map((row) =>
      row
        .slice(x, x + width)
        .join('')
        .trimEnd(),
    )
    .join('\n');

/** A tag stands as it is written, unless it is one letter, which would read as a word. */
const tagWords = (tag = ''): string => (tag.length === 1 ? `the ${keyName(tag)}` : tag);

const STEP_WORDS: Record<ProofStep['action'], (subject?: string, state?: string) => string> = {
  'take-key': (tag) => `take ${tagWords(tag)}`,
  unlock: (tag) => `unlock with ${tagWords(tag)}`,
  search: () => 'search',
  solve: (id) => `solve ${id}`,
  descend: () => 'descend',
  pull: (id) => `pull ${id}`,
  'open-shortcut': () => 'open the shortcut',
  use: (type) => `use ${type}`,
  switch: (id, state) => `switch ${id} to ${state}`,
  open: () => 'open',
  'follow-link': () => 'follow the link',
  go: () => 'go on',
  fail: (id) => `fail ${id}`,
};

function entityGlyph({ kind, type, grants }: EntityData, spent: Set<string>): string {
  if (kind === 'key' && spent.has(type)) return GLYPHS['key that is spent'];
  return grants === undefined ? GLYPHS[kind] : GLYPHS['thing that gives a key or a name'];
}

const WHY_UNDECIDED =
  'There are too many orders of play to try them all, so nothing is proved. Use fewer switches, fewer things that a condition forbids, or fewer tags of spent keys, or split the floor.';

export const verdictLine = (title: string, { verdict, needsSearch }: FloorData['proof']): string =>
  `${title}: ${verdict}${needsSearch ? ', needs a search' : ''}`;

/**
 * The designer's view as text: a heading, the map with row y on line y, a legend of what is on it, and the proof.
 * A world is drawn area by area, and a large one only where something goes wrong.
 */
export function drawFloor(floor: FloorData, title = `Level ${floor.level}, seed ${floor.seed}`): string {
  const rows = outlineOf(floor);
  const { links = [] } = floor;
  const spent = spentTags(floor);
  const asked = namesAskedBy(conditionsOf(floor));
  const put = ({ x, y }: Point, glyph: string): void => void (rows[y]![x] = glyph);
  for (const { to } of links) put(to, GLYPHS['end of a link']);
  for (const { from, forced } of links) put(from, GLYPHS[forced ? 'pit or warp' : 'link']);
  for (const door of floor.doors) for (const tile of tilesOfDoor(door)) put(tile, doorGlyph(door));
  // Of several things on a tile, one that opens doors shows.
  for (const entity of [...floor.entities, ...floor.entities.filter((entity) => isPickup(entity, asked))])
    put(entity, entityGlyph(entity, spent));
  put(floor.start, GLYPHS.start);
  for (const stairs of allStairs(floor)) put(stairs, GLYPHS['stairs down']);
  const blockers = describeBlockers(floor, floor.proof.blockedBy ?? []);
  const areas = areasWorthDrawing(
    floor,
    blockers.map(({ tile }) => tile),
  );
  const isLarge = isLargeWorld(floor);
  const parts = (areas ?? [{ x: 0, y: 0, width: floor.width, height: floor.height }]).map((area) => cut(rows, area));
  const titled = parts.map((part, k) => (areas ? `\n${areas[k]!.name}:\n${part}` : part));

  const { verdict, unreachableRooms, unreachablePatches = [], steps, stranding = [] } = floor.proof;
  const legend = Object.entries(GLYPHS).filter(([, glyph]) => parts.some((part) => part.includes(glyph)));
  const named = floor.rooms.filter(({ special, secret }) => special !== undefined || secret);
  const at = (tile: Point): string => tileName(floor, tile);
  const lost = [...floor.rooms.filter(({ id }) => unreachableRooms.includes(id)), ...unreachablePatches];
  const numbered = (list: readonly ProofStep[]): string[] =>
    list.map((step, index) => {
      const words = STEP_WORDS[step.action](step.subject, step.state);
      return `  ${index + 1}. ${words} ${step.action === 'go' ? 'to' : 'at'} ${at(step)}${step.to ? ` to ${at(step.to)}` : ''}`;
    });
  const rooms = lost.length > 0 ? [`Rooms out of reach: ${lost.map(at).join(areas ? '; ' : '  ')}`] : [];
  return [
    verdictLine(title, floor.proof),
    ...titled,
    ...(areas?.length ? [''] : []),
    ...(legend.length > 0 ? [legend.map(([name, glyph]) => `${glyph} ${name}`).join('   ')] : []),
    ...named.map((room) => `${room.special ?? 'Secret room'} at ${at(room)}, ${room.width} × ${room.height}`),
    ...describeRules(floor, !isLarge),
    ...summariseWorld(floor),
    ...(isLarge ? [] : rooms),
    ...(verdict === 'undecided' ? [WHY_UNDECIDED] : []),
    ...(blockers.length > 0 ? ['Blocked by:', ...blockers.map(({ text }) => `  ${text}`)] : []),
    ...(steps.length > 0 ? ['Walkthrough:', ...numbered(steps)] : []),
    ...(stranding.length > 0 ? [`A way to lose: ${describeStranding(floor, stranding)}`, ...numbered(stranding)] : []),
  ].join('\n');
}
