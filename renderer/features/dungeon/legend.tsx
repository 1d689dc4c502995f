import { memo, type ReactNode, useMemo } from 'react';
import { distinct } from '../../../shared/documents/distinct';
import { capitalised, spoken } from '../../../shared/documents/wording';
import { spentTags } from '../../../shared/floor/mechanics/doors';
import { variantsOf } from '../../../shared/picture/art/art';
import { lackingIn } from '../../../shared/picture/art/lacking';
import { terrainTileBitmap } from '../../../shared/picture/floor/atlas';
import { doorLook, keyColour, leverColour, linkLook } from '../../../shared/picture/floor/looks';
import { endMarks, entitySprite } from '../../../shared/picture/floor/marks';
import { linkMarks } from '../../../shared/picture/floor/way-marks';
import type { Ground } from '../../../shared/picture/floor/palette';
import { sampleBitmap, type Sample } from '../../../shared/picture/floor/sample-scenes';
import { coversOf } from '../../../shared/picture/floor/scenery';
import type { Emblem, Sprite } from '../../../shared/picture/floor/sprites';
import { TERRAIN_TILES } from '../../../shared/picture/floor/terrain';
import { scaleBitmap } from '../../../shared/picture/raster/scale';
import { useTheme } from '../../workspace/state/theme';
import { BitmapIcon, SpriteIcon } from '../floor-view/canvas/sprite-icon';
import { zonesOutOfReach } from '../floor-view/zones';
import { type IsShown, showsKind } from './layers';
import type { Preview } from '../floor-view/preview/preview';

const MOST_ENTRIES = 80;
const MOST_IN_A_ROW = 8;

function GroundIcon({ ground }: { ground: Ground }) {
  const theme = useTheme();
  const tile = TERRAIN_TILES.findIndex((candidate) => candidate.kind === 'ground' && candidate.ground === ground);
  return <BitmapIcon size={13} draw={(pixels) => terrainTileBitmap(tile, pixels, theme)} />;
}

function SceneryIcon({ sample }: { sample: Sample }) {
  const theme = useTheme();
  return <BitmapIcon size={13} draw={(pixels) => sampleBitmap(sample, pixels, theme)} />;
}

/** Only what is on this floor, by label. */
function entriesOf({ floor, insight, looks }: Preview, isShown: IsShown): [string, ReactNode][] {
  const entries = new Map<string, ReactNode>();
  const add = (label: string, sprite: Sprite | Emblem, size = 15) => {
    entries.set(capitalised(spoken(label)), <SpriteIcon sprite={sprite} size={size} />);
  };
  const addRow = (label: string, emblems: Emblem[]) => {
    const icons = emblems
      .slice(0, MOST_IN_A_ROW)
      .map((sprite, index) => <SpriteIcon key={index} sprite={sprite} size={13} />);
    if (icons.length > 0) entries.set(label, icons);
  };
  const artOf = (...classes: string[]) => looks.art && variantsOf(looks.art, ...classes)[0]?.picture;
  const spent = spentTags(floor);

  for (const { sprite } of endMarks(floor, looks)) add(sprite.kind, sprite);
  if (isShown('doors')) {
    for (const style of distinct(floor.doors.map((door) => door.style)).sort()) {
      add(style, { kind: 'door', ...doorLook(looks, style), vertical: false, art: artOf(style, 'door') }, 19);
    }
    const tags = distinct(floor.doors.map((door) => door.keyTag)).sort();
    const padlock = (tag: string): Emblem => ({
      kind: 'padlock',
      colour: keyColour(looks, tag),
      spent: spent.has(tag),
    });
    addRow('Locked', tags.filter((tag) => !spent.has(tag)).map(padlock));
    addRow('Uses up a key', tags.filter((tag) => spent.has(tag)).map(padlock));
    const levers = distinct(floor.doors.map((door) => door.leverId)).sort();
    addRow(
      'Opened by a lever',
      levers.map((id) => ({ kind: 'cog', colour: leverColour(looks, id) })),
    );
    if (floor.doors.some((door) => door.oneWay)) add('One way', { kind: 'oneWay', heading: 'e' }, 17);
    if (floor.doors.some((door) => door.shortcut)) add('Shortcut', { kind: 'shortcut', heading: 'e' }, 17);
    if (floor.doors.some((door) => door.secret)) add('Secret', { kind: 'secrecy' });
    if (floor.doors.some((door) => door.puzzleId !== undefined)) add('Sealed', { kind: 'seal' }, 12);
  }
  const addEntities = (...kinds: string[]) => {
    const ofKinds = floor.entities.filter(
      ({ kind }) => kinds.includes(kind) && showsKind(isShown, kind === 'switch' ? 'lever' : kind),
    );
    for (const [type, entity] of new Map(ofKinds.map((entity) => [entity.type, entity]))) {
      const puzzle = entity.grants === undefined ? 'Puzzle' : 'Puzzle that gives a key';
      add(entity.kind === 'puzzle' ? puzzle : type, entitySprite(entity, looks, spent));
    }
  };
  addEntities('key', 'lever', 'puzzle');
  for (const { sprite } of linkMarks(floor)) {
    if (sprite.kind === 'link') add(sprite.arrival ? 'End of a link' : 'Link', { ...sprite, ...linkLook(0) });
  }
  if (isShown('entrances') && insight.sites.some(({ doorId }) => doorId === undefined)) {
    entries.set('No door', <span className="dungeon-legend-entrance" />);
  }
  if (isShown('route') && insight.route.length > 0) entries.set('Route', <span className="dungeon-legend-route" />);
  if (isShown('stranding') && insight.stranding)
    entries.set('Way to lose', <span className="dungeon-legend-route dungeon-legend-stranding" />);
  if (isShown('waysRound') && insight.waysRound?.some(({ route }) => route.length > 0))
    entries.set('Way round a lock', <span className="dungeon-legend-route dungeon-legend-way-round" />);
  if (insight.blockedBy.length > 0) entries.set('Blocks the way', <span className="dungeon-legend-blocker" />);
  if (isShown('locks') && insight.barriers.some(({ roomsBehind }) => roomsBehind.length > 0))
    entries.set('Shut off', <span className="dungeon-legend-behind" />);
  if (zonesOutOfReach({ floor, insight }).length > 0)
    entries.set('Out of reach', <span className="dungeon-legend-unreachable" />);
  // A game's own floor hides the tints of these rooms.
  const isTinted = !looks.art || lackingIn(looks.art, floor).includes('floor');
  if (isTinted && floor.rooms.some((room) => room.special !== undefined))
    entries.set('Special room', <GroundIcon ground="special" />);
  if (isTinted && floor.rooms.some((room) => room.secret)) entries.set('Secret room', <GroundIcon ground="secret" />);
  for (const cover of new Set(coversOf(floor))) {
    const label = cover && capitalised(spoken(cover.name)) + (cover.walkable ? '' : ' (impassable)');
    if (!label) continue;
    const own = artOf(cover.name)?.bitmap;
    entries.set(
      label,
      own ? (
        <BitmapIcon size={13} draw={(pixels) => scaleBitmap(own, pixels, pixels)} />
      ) : (
        <SceneryIcon sample={cover} />
      ),
    );
  }
  addEntities('monster', 'item', 'equipment', 'feature', 'trap');
  return [...entries].slice(0, MOST_ENTRIES);
}

export const Legend = memo(function Legend({ preview, isShown }: { preview: Preview; isShown: IsShown }) {
  const entries = useMemo(() => entriesOf(preview, isShown), [preview, isShown]);
  return (
    <ul className="dungeon-legend" aria-label="Legend">
      {entries.map(([label, icon]) => (
        <li key={label}>
          {icon}
          {label}
        </li>
      ))}
    </ul>
  );
});
