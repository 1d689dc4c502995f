import { type KeyboardEvent, useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { capitalised, spoken } from '../../../shared/documents/wording';
import { areaAt, isWithin } from '../../../shared/floor/areas';
import { samePoint } from '../../../shared/floor/rules/directions';
import { withRim } from '../../../shared/picture/floor/area-terrain';
import type { Condition, Point } from '../../../shared/floor/floor-data';
import { clausesOf } from '../../../shared/floor/mechanics/doors';
import { allStairs } from '../../../shared/floor/rules/lookup';
import { guardedTerrainAt } from '../../../shared/floor/terrain';
import { describeEntity, describeWant, linkName } from '../../../shared/floor/walk/describe';
import { typedTile } from '../../../shared/floor/walk/typed-tile';
import type { Mark } from '../../../shared/picture/floor/place-marks';
import { createCameraControl } from '../floor-view/canvas/camera-store';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import type { Lens } from '../floor-view/canvas/lens';
import { useInks } from '../floor-view/overlays/inks';
import { Overlay, type Pen, pixelBox } from '../floor-view/overlays/overlay';
import { tileOf } from '../floor-view/subjects';
import { doorName } from '../floor-view/wording';
import { focusInside } from '../../base/ui/focus-inside';
import { playerView } from './player-view';
import { commandForKey } from './walk-actions';
import { runInWalk, showPuzzle, useWalk, type WalkSession } from './walk-store';

export const walkCamera = createCameraControl();

const WALKING_ZOOM = 22;
/** How far from the middle of the pane the player may stray before the camera follows. */
const ROAMING_SHARE = 0.3;
const GLIDE_MS_A_TILE = 22;
const LONGEST_GLIDE_MS = 900;

/** A journey is over at once; this retraces it, so that the eye can follow. */
function useGlide(path: Point[], destination: Point): Point {
  const [reached, setReached] = useState<{ path: Point[]; index: number }>();
  const glides = path.length > 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  useEffect(() => {
    if (!glides) return undefined;
    const began = performance.now();
    const duration = Math.min(LONGEST_GLIDE_MS, path.length * GLIDE_MS_A_TILE);
    let frame = requestAnimationFrame(function advance() {
      const index = Math.floor(((performance.now() - began) / duration) * path.length);
      setReached({ path, index });
      if (index < path.length) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [path, glides]);
  return (glides && path[reached?.path === path ? reached.index : 0]) || destination;
}

/** Opens a puzzle and hands it the keyboard. Its frame stands in for controls that are disabled or not yet there. */
function playPuzzle(id: string): void {
  flushSync(() => showPuzzle(id));
  const player = document.querySelector<HTMLElement>('.walk-puzzle .puzzle-player');
  if (player && !focusInside(player.querySelector('.puzzle-controls'))) player.focus();
}

export function WalkCanvas({ session: { walk, preview } }: { session: WalkSession }) {
  const { world, floor } = walk;
  const inks = useInks();
  const revision = useWalk((state) => state.revision);
  const path = useWalk((state) => state.path);
  const { x, y } = useGlide(path, walk.position);
  const area = areaAt(floor, { x, y });
  const bounds = useMemo(() => (area ? withRim(area) : preview.area), [area, preview]);
  const view = useMemo(() => ({ revision, ...playerView(walk, preview.looks, area) }), [walk, preview, revision, area]);
  const marks = useMemo((): Mark[] => [...view.marks, { x, y, sprite: { kind: 'player' } }], [view, x, y]);

  useLayoutEffect(
    () => walkCamera.place({ x: walk.position.x + 0.5, y: walk.position.y + 0.5, zoom: WALKING_ZOOM }),
    [walk],
  );
  const centre = useEffectEvent(() => {
    const { chosen } = walkCamera.useCamera.getState();
    if (chosen) walkCamera.place({ x: x + 0.5, y: y + 0.5, zoom: chosen.zoom });
  });
  useLayoutEffect(() => area && centre(), [area]);
  useLayoutEffect(() => walkCamera.show({ x, y }, ROAMING_SHARE), [x, y]);

  const isShown = (tile: Point) => world.sight.isSeen(tile) && (!area || isWithin(bounds, tile));
  const isStairs = (tile: Point) => allStairs(floor).some((stairs) => samePoint(stairs, tile));

  function describe(place: Point): string | undefined {
    const tile = tileOf(place);
    if (!isShown(tile) || world.looksLikeWall(tile)) return undefined;
    const door = world.doorAt(tile) && world.remainderOf(world.doorAt(tile)!);
    const terrain = guardedTerrainAt(floor, tile);
    function named(name: string, ...conditions: (Condition | undefined)[]): string {
      const wants = conditions.flatMap((one) => (one && !world.holds(one) ? describeWant(world, one) : []));
      return capitalised(name) + (wants.length > 0 ? `: needs ${wants.join(' and ')}` : '');
    }
    const names = [
      door && named(doorName(door), ...clausesOf(door).map(({ condition }) => condition)),
      ...world
        .entitiesAt(tile)
        .map((thing) =>
          named(describeEntity(world, walk.puzzles, thing), world.isUsed(thing) ? undefined : thing.needs),
        ),
      ...new Set(
        world.lookup.linksAt(tile).map((link) => named(linkName(world, link), link.forced ? undefined : link.while)),
      ),
      isStairs(tile) && named('Down stairs', floor.goal),
      terrain !== undefined && named(spoken(terrain), floor.terrainRules![terrain]!.while),
    ];
    return names.filter(Boolean).join(', ') || undefined;
  }

  /** Uses what the player stands on or beside. */
  function interact() {
    const { position } = walk;
    const { puzzles, unsolvedPuzzles } = walk.puzzles.room;
    const underfoot = puzzles.find(({ id }) => world.entitiesAt(position).some(({ type }) => type === id));
    const puzzle = underfoot ?? unsolvedPuzzles[0] ?? puzzles[0];
    // A switch can always be used again, so on the stairs it would take Enter for good.
    if (walk.usableHere.some(({ kind }) => kind !== 'switch' || !isStairs(position))) runInWalk('use');
    else if (isStairs(position)) runInWalk('descend');
    else if (world.lookup.linksFrom(position).length > 0) runInWalk('follow');
    else if (puzzle) playPuzzle(puzzle.id);
    else runInWalk('open');
  }

  function onKey(event: KeyboardEvent): boolean {
    const command = commandForKey(event, floor.diagonal);
    if (command) runInWalk(command);
    else if (event.key === 'Enter') interact();
    else if (event.key === 'Escape') showPuzzle(undefined);
    else return false;
    return true;
  }

  function onPick(place: Point) {
    const tile = tileOf(place);
    if (samePoint(tile, walk.position)) interact();
    else if (!area || isWithin(bounds, tile)) runInWalk(`travel ${typedTile(walk.floor, tile)}`);
  }

  function drawTarget(pen: Pen, tile: Point, lens: Lens) {
    if (!isShown(tile)) return;
    pen.strokeStyle = inks.accent;
    pen.lineWidth = 2 * lens.density;
    pen.strokeRect(...pixelBox({ ...tile, width: 1, height: 1 }, lens));
  }

  return (
    <FloorCanvas
      label={`Walk on level ${floor.level}, seed ${floor.seed}`}
      takesFocus
      camera={walkCamera}
      area={bounds}
      only={area}
      terrain={view.terrain}
      isFaded={view.isFaded}
      overMarks={(lens, hovered) => hovered && <Overlay draw={(pen) => drawTarget(pen, tileOf(hovered), lens)} />}
      {...{ marks, describe, onPick, onKey }}
    />
  );
}
