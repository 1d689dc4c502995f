import { memo, type ReactNode, useMemo } from 'react';
import { distinct } from '../../../shared/documents/distinct';
import { groupBy } from '../../../shared/documents/group-by';
import { capitalised, spoken } from '../../../shared/documents/wording';
import { askersOn } from '../../../shared/floor/conditions-of';
import { spentTags } from '../../../shared/floor/mechanics/doors';
import { switchName } from '../../../shared/floor/mechanics/names';
import { variantsOf } from '../../../shared/picture/art/art';
import { lackingIn } from '../../../shared/picture/art/lacking';
import { terrainTileBitmap } from '../../../shared/picture/floor/atlas';
import { artOf as doorArtOf, emblemsOf, isBadge } from '../../../shared/picture/floor/door-emblems';
import { doorLook, linkLook } from '../../../shared/picture/floor/looks';
import { endMarks, entitySprite, thingSprite } from '../../../shared/picture/floor/marks';
import { edgeMarks, linkMarks } from '../../../shared/picture/floor/way-marks';
import { isWithin } from '../../../shared/floor/areas';
import type { AreaData, Point } from '../../../shared/floor/floor-data';
import type { Ground } from '../../../shared/picture/floor/palette';
import { sampleBitmap, type Sample } from '../../../shared/picture/floor/sample-scenes';
import { coversOf } from '../../../shared/picture/floor/scenery';
import { askingOf, nameSign, type Moment } from '../../../shared/picture/floor/signs';
import { spriteKey, type Emblem, type Sprite } from '../../../shared/picture/floor/sprites';
import { TERRAIN_TILES } from '../../../shared/picture/floor/terrain';
import { scaleBitmap } from '../../../shared/picture/raster/scale';
import { useTheme } from '../../workspace/state/theme';
import { BitmapIcon, SpriteIcon } from '../floor-view/canvas/sprite-icon';
import { lockWashes } from '../floor-view/overlays/regions';
import { zonesOutOfReach } from '../floor-view/zones';
import { type IsShown, showsKind } from './layers';
import type { Preview } from '../floor-view/preview/preview';
import { previewAreas } from './picking';
import { useMoment } from './shown-switches';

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

/** Only what is on this floor, by label. A world has too many things, so only those of the area on show. */
function entriesOf(preview: Preview, isShown: IsShown, moment: Moment, area?: AreaData): [string, ReactNode][] {
  const { floor, insight, looks } = preview;
  const entries = new Map<string, ReactNode>();
  const add = (label: string, sprite: Sprite | Emblem, size = 15) => {
    entries.set(capitalised(spoken(label)), <SpriteIcon sprite={sprite} size={size} />);
  };
  const addRow = (label: string, sprites: (Sprite | Emblem)[], size = 13) => {
    const icons = [...new Map(sprites.map((sprite) => [spriteKey(sprite), sprite]))]
      .slice(0, MOST_IN_A_ROW)
      .map(([key, sprite]) => <SpriteIcon key={key} sprite={sprite} size={size} />);
    if (icons.length > 0) entries.set(label, icons);
  };
  const artOf = (...classes: string[]) => looks.art && variantsOf(looks.art, ...classes)[0]?.picture;
  const spent = spentTags(floor);
  const onShow = <Thing extends Point>(all: Thing[]) => (area ? all.filter((thing) => isWithin(area, thing)) : all);
  const [things, doors] = [onShow(floor.entities), onShow(floor.doors)];

  for (const { sprite } of endMarks(floor, looks)) add(sprite.kind, { ...sprite, asks: undefined });
  if (isShown('doors')) {
    const leafed = doors.filter((door) => !door.while);
    for (const style of distinct(leafed.map((door) => door.style)).sort()) {
      add(style, { kind: 'door', ...doorLook(looks, style), vertical: false, art: artOf(style, 'door') }, 19);
    }
    // One heading stands for all four.
    const emblems = doors
      .flatMap((door) => emblemsOf(door, { floor, looks, moment }))
      .map((emblem) => ({ ...emblem, heading: undefined }));
    const rows = groupBy(emblems, (emblem) => doorArtOf(emblem).label(emblem));
    for (const [label, row] of [...rows].sort(([a], [b]) => a.localeCompare(b)))
      addRow(label, row, isBadge(row[0]!) ? 13 : 17);
  }
  const askings = askersOn({
    ...floor,
    doors: isShown('doors') ? doors.map((door) => ({ ...door, while: undefined })) : [],
  });
  addRow(
    'Needs something',
    askings.map(({ condition }) => ({ kind: 'sign', asking: askingOf(floor, condition, looks) })),
  );
  const addEntities = (...kinds: string[]) => {
    const ofKinds = things.filter(({ kind }) => kinds.includes(kind) && showsKind(isShown, kind));
    for (const entity of new Map(ofKinds.map((one) => [`${one.type} ${one.sets}`, one])).values()) {
      const { kind, type, grants, sets } = entity;
      if (kind === 'switch') {
        const sprite = thingSprite(floor, { kind, type, sets }, looks, moment, spent);
        add(sets === undefined ? switchName(type) : `Sets ${type} to ${sets}`, sprite);
        continue;
      }
      const puzzle = grants === undefined ? 'Puzzle' : 'Puzzle that gives a key';
      add(kind === 'puzzle' ? puzzle : type, entitySprite(entity, looks, spent));
    }
  };
  addEntities('key', 'lever', 'switch', 'puzzle');
  const givers = things.filter(({ kind, grants }) => kind !== 'puzzle' && grants !== undefined);
  addRow(
    'Gives something',
    distinct(givers.map(({ grants }) => grants)).map((name) => ({ kind: 'gift', sign: nameSign(floor, name, looks) })),
  );
  for (const { sprite } of linkMarks(floor)) {
    if (sprite.kind !== 'link') continue;
    const { kind, arrival, forced } = sprite;
    add(arrival ? 'End of a link' : forced ? 'Pit or warp' : 'Link', { kind, arrival, forced, ...linkLook(0) });
  }
  for (const kind of distinct(edgeMarks(floor).map(({ sprite }) => sprite.kind)))
    add(kind, { kind: kind === 'fence' ? kind : 'ledge', heading: 'n' });
  if (isShown('entrances') && insight.sites.some(({ doorId }) => doorId === undefined)) {
    entries.set('No door', <span className="dungeon-legend-entrance" />);
  }
  if (isShown('route') && insight.route.length > 0) entries.set('Route', <span className="dungeon-legend-route" />);
  if (isShown('stranding') && insight.stranding)
    entries.set('Way to lose', <span className="dungeon-legend-route dungeon-legend-stranding" />);
  if (isShown('waysRound') && insight.waysRound?.some(({ route }) => route.length > 0))
    entries.set('Way round a lock', <span className="dungeon-legend-route dungeon-legend-way-round" />);
  if (preview.blockers.length > 0) entries.set('Blocks the way', <span className="dungeon-legend-blocker" />);
  if (isShown('locks') && lockWashes(preview).length > 0)
    entries.set('Shut off', <span className="dungeon-legend-behind" />);
  if (zonesOutOfReach(preview).length > 0) entries.set('Out of reach', <span className="dungeon-legend-unreachable" />);
  // A game's own floor hides the tints of these rooms.
  const isTinted = !looks.art || lackingIn(looks.art, floor).includes('floor');
  if (isTinted && floor.rooms.some((room) => room.special !== undefined))
    entries.set('Special room', <GroundIcon ground="special" />);
  if (isTinted && floor.rooms.some((room) => room.secret)) entries.set('Secret room', <GroundIcon ground="secret" />);
  for (const cover of new Set(coversOf(floor))) {
    const label =
      cover &&
      capitalised(spoken(cover.name)) + (cover.guarded ? ' (needs something)' : cover.walkable ? '' : ' (impassable)');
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
  const moment = useMoment(preview.floor);
  const shown = previewAreas.useArea(preview.floor);
  const area = previewAreas.useIsOverview(preview.floor) ? undefined : shown;
  const entries = useMemo(() => entriesOf(preview, isShown, moment, area), [preview, isShown, moment, area]);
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
