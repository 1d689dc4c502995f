import { type KeyboardEvent, memo, useMemo, useState } from 'react';
import { isWithin } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import { boundTo } from '../../../shared/key-press';
import type { MapProblem } from '../../../shared/maps/drawing/problems';
import { marksIn } from '../../../shared/picture/floor/marks';
import { dressed } from '../../../shared/picture/floor/terrain';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import type { Lens } from '../floor-view/canvas/lens';
import { doorActions, DoorMenu } from './door-actions';
import { explain } from './explain';
import { summarise } from './fact';
import { type IsShown, showsKind } from './layers';
import {
  drawBlockers,
  drawChanges,
  drawEntrances,
  drawLinks,
  drawOutline,
  drawRoomNames,
} from '../floor-view/overlays/annotations';
import { useInks } from '../floor-view/overlays/inks';
import { Overlay, type Pen } from '../floor-view/overlays/overlay';
import { usePuzzleBoard } from '../floor-view/overlays/puzzle-board';
import { keptWashes, lockWashes, outOfReachWashes, washesOver } from '../floor-view/overlays/regions';
import { bendsOf, drawRoute, drawStepNumbers } from '../floor-view/overlays/route';
import { clearPick, pick, type Picked, pickNext, previewAreas, previewCamera, shownSubjectAt } from './picking';
import type { Preview } from '../floor-view/preview/preview';
import { useRepairMarks } from '../floor-view/repairs/repair-marks';
import { tileOf } from '../floor-view/subjects';
import { areaKeys } from '../floor-view/world/area-keys';
import { useAreaScene } from '../floor-view/world/use-area-scene';
import { GraphLights } from './lock-graph/lights';
import { useProblemMarks } from './map-problems';
import { useMoment } from './shown-switches';
import { doorName } from '../floor-view/wording';
import type { MapArt } from '../floor-view/art/use-map-art';
import { useUnderlay } from '../floor-view/art/use-underlay';

interface PreviewCanvasProps {
  preview: Preview;
  mapProblems?: MapProblem[];
  art?: MapArt;
  /** The text has moved on, and gives no floor. */
  isStale: boolean;
  picked?: Picked;
  isShown: IsShown;
}

/** The floor as its designer sees it. Each render draws it, so it takes nothing that every keystroke changes. */
export const PreviewCanvas = memo(function PreviewCanvas({
  preview,
  mapProblems,
  art,
  isStale,
  picked,
  isShown,
}: PreviewCanvasProps) {
  const { floor, insight, blockers, looks, changes } = preview;
  const inks = useInks();
  const moment = useMoment(floor);
  const area = previewAreas.useArea(floor);
  const marks = useMemo(
    () => marksIn(floor, looks, area, moment).filter(({ sprite }) => showsKind(isShown, sprite.kind)),
    [floor, looks, area, moment, isShown],
  );
  const terrain = useMemo(() => preview.terrain && dressed(preview.terrain, preview.floor, preview.looks), [preview]);
  const scene = useAreaScene(floor, area, looks, isShown('below'));
  const underlay = useUnderlay(art, floor.tiles, scene?.canvas.only);
  const drawBehindLocks = useMemo(
    () => keptWashes(preview.floor.tiles, isShown('locks') ? lockWashes(preview) : []),
    [preview, isShown],
  );
  const drawOutOfReach = useMemo(() => outOfReachWashes(preview, inks.error), [preview, inks.error]);
  const roomsBehind = picked?.explanation.roomsBehind;
  const drawBehindPicked = useMemo(
    () => keptWashes(preview.floor.tiles, washesOver(preview, roomsBehind ?? [], inks.accent)),
    [preview, roomsBehind, inks.accent],
  );
  const bends = useMemo(() => bendsOf(insight.route), [insight]);
  const losingBends = useMemo(() => bendsOf(insight.stranding?.route ?? []), [insight]);
  const waysRound = useMemo(
    () => (insight.waysRound ?? []).map(({ doorId, route }) => ({ doorId, bends: bendsOf(route) })),
    [insight],
  );
  const pickedDoor = picked?.subject.kind === 'site' ? picked.subject.door?.id : undefined;
  const pickedWayRound = waysRound.find(({ doorId }) => doorId === pickedDoor);
  const problems = useProblemMarks(mapProblems, inks);
  const drawRepair = useRepairMarks(inks);
  const drawBoard = usePuzzleBoard(preview, inks);

  const entrances = useMemo(
    () => (isShown('entrances') ? insight.sites.filter(({ doorId }) => doorId === undefined) : []),
    [insight, isShown],
  );
  const isOnShow = (place: Point) => !scene || isWithin(scene.canvas.only, place);
  const subjectUnder = (place: Point) => (isOnShow(place) ? shownSubjectAt(preview, place, isShown) : undefined);

  function drawUnderMarks(pen: Pen, lens: Lens) {
    scene?.drawUnderMarks(pen, lens, inks);
    drawBehindLocks(pen, lens);
    drawOutOfReach(pen, lens);
    drawBehindPicked(pen, lens);
    for (const way of pickedWayRound ? [pickedWayRound] : isShown('waysRound') ? waysRound : [])
      drawRoute(pen, way.bends, inks.accent, lens, inks);
    if (isShown('route')) drawRoute(pen, bends, inks.good, lens, inks);
    if (isShown('stranding')) drawRoute(pen, losingBends, inks.error, lens, inks);
    if (picked) drawLinks(pen, picked.subject.at, picked.explanation.linked ?? [], lens, inks);
    if (isShown('names')) drawRoomNames(pen, floor.rooms, lens, inks);
    drawEntrances(pen, entrances, lens, inks);
  }

  function drawOverMarks(pen: Pen, lens: Lens, hovered?: Point) {
    scene?.drawOverMarks(pen, lens, inks);
    drawBlockers(pen, blockers, lens, inks);
    const underPointer = hovered && subjectUnder(hovered);
    if (underPointer) drawOutline(pen, underPointer, marks, false, lens, inks);
    if (picked) drawOutline(pen, picked.subject, marks, true, lens, inks);
    if (isShown('changes')) drawChanges(pen, changes ?? [], lens, inks);
    if (isShown('route')) drawStepNumbers(pen, floor.proof.steps, inks.good, -1, lens, inks);
    if (isShown('stranding')) drawStepNumbers(pen, insight.stranding?.steps ?? [], inks.error, 1, lens, inks);
    problems.draw(pen, lens);
    drawRepair(pen, lens);
    drawBoard?.(pen, lens);
  }

  function describe(place: Point): string | undefined {
    const subject = subjectUnder(place);
    const change = changes?.find(({ door }) => samePoint(door, subject?.at ?? tileOf(place)));
    const saved = change && change.kind !== 'added' && doorName(change.before ?? change.door).toLowerCase();
    const phrases = [
      isOnShow(place) && problems.describe(place)?.replace(/\.$/, ''),
      subject && summarise(explain(preview, subject)),
      ...(scene?.describe(place) ?? []),
      change && isOnShow(place) && `Saved: ${saved || 'no door'}`,
    ];
    return phrases.filter(Boolean).join('. ') || undefined;
  }

  function onKey(event: KeyboardEvent): boolean {
    const act = boundTo(event, {
      ...areaKeys(floor, previewAreas),
      escape: () => clearPick(preview),
      n: () => pickNext(preview, 1, isShown),
      p: () => pickNext(preview, -1, isShown),
    });
    act?.();
    return act !== undefined;
  }

  /** A door or a thing that stands on a way out is selected, and its card leads on. */
  function onPick(place: Point) {
    const subject = subjectUnder(place);
    const exit = subject?.kind === 'site' || subject?.kind === 'entity' ? undefined : scene?.exitAt(place);
    if (exit || isOnShow(place)) pick(preview, exit?.to ?? place, isShown);
    else clearPick(preview);
  }

  const [menuAt, setMenuAt] = useState<Point>();
  function openMenu(place: Point, inWindow: Point) {
    if (isOnShow(place)) pick(preview, place, isShown);
    if (!isStale && doorActions(preview, subjectUnder(place)).length > 0) setMenuAt(inWindow);
  }

  return (
    <>
      <FloorCanvas
        label={`Floor of level ${floor.level}, seed ${floor.seed}`}
        camera={previewCamera}
        {...(scene?.canvas ?? { area: preview.area, terrain: terrain! })}
        marks={marks}
        underlay={underlay}
        underMarks={(lens) => <Overlay draw={(pen) => drawUnderMarks(pen, lens)} />}
        overMarks={(lens, hovered) => (
          <>
            <GraphLights {...{ hovered, marks, lens, inks }} />
            <Overlay draw={(pen) => drawOverMarks(pen, lens, hovered)} />
          </>
        )}
        describe={describe}
        targets={entrances}
        onPick={onPick}
        onMenu={openMenu}
        onKey={onKey}
      />
      {menuAt && (
        <DoorMenu
          actions={doorActions(preview, picked?.subject)}
          seed={floor.seed}
          at={menuAt}
          close={() => setMenuAt(undefined)}
        />
      )}
    </>
  );
});
