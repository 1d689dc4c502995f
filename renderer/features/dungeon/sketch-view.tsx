import { useMemo } from 'react';
import { boundTo } from '../../../shared/key-press';
import type { Sketch } from '../../../shared/maps/legend/apply-legend';
import { isWithin, spokenTile } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import { looksFrom } from '../../../shared/picture/floor/looks';
import { marksIn } from '../../../shared/picture/floor/marks';
import { terrainOf } from '../../../shared/picture/floor/terrain';
import type { LevelDetail } from '../../workspace/state/outline';
import { FloorCanvas } from '../floor-view/canvas/floor-canvas';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { useInks } from '../floor-view/overlays/inks';
import { Overlay, type Pen } from '../floor-view/overlays/overlay';
import { tileOf } from '../floor-view/subjects';
import type { Lens } from '../floor-view/canvas/lens';
import { AreaBar } from '../floor-view/world/area-bar';
import { areaKeys } from '../floor-view/world/area-keys';
import { Overview } from '../floor-view/world/overview';
import { useAreaScene } from '../floor-view/world/use-area-scene';
import { MapProblemList, useFollowingProblems, useProblemMarks } from './map-problems';
import { previewAreas, previewCamera } from './picking';
import { useShownCamera } from './world-bar';
import { useUnderlay } from '../floor-view/art/use-underlay';
import { ArtBar, useLevelArt } from './art-bar';

/** A map whose errors keep it from being proved, as far as it could be read. */
export function SketchView({ sketch, level }: { sketch: Sketch; level: LevelDetail }) {
  const inks = useInks();
  const problems = useProblemMarks(level.mapProblems, inks);
  useFollowingProblems(sketch, level.mapProblems);
  const { width, height } = sketch;
  const area = useMemo(() => ({ x: 0, y: 0, width, height }), [width, height]);
  const terrain = useMemo(() => (sketch.areas ? undefined : terrainOf(sketch)), [sketch]);
  const looks = useMemo(() => looksFrom(level.catalogue), [level.catalogue]);
  const shown = previewAreas.useArea(sketch);
  const marks = useMemo(() => marksIn(sketch, looks, shown), [sketch, looks, shown]);
  const scene = useAreaScene(sketch, shown, looks);
  const isOverview = previewAreas.useIsOverview(sketch);
  const camera = useShownCamera(sketch);

  // The numbers are what `start` and `stairs` ask for.
  function describe(place: Point): string | undefined {
    const tile = tileOf(place);
    const problem = !scene || isWithin(scene.canvas.only, tile) ? problems.describe(place) : undefined;
    if (scene) return problem ?? (scene.describe(place).join('. ') || undefined);
    return problem ?? (sketch.tiles[tile.y]?.[tile.x] === '.' ? spokenTile(sketch, tile) : undefined);
  }

  const art = useLevelArt(level);
  const underlay = useUnderlay(art, sketch.tiles, scene?.canvas.only);

  function drawOverMarks(pen: Pen, lens: Lens) {
    scene?.drawOverMarks(pen, lens, inks);
    problems.draw(pen, lens);
  }

  function followExit(place: Point) {
    const exit = scene?.exitAt(place);
    if (exit) previewAreas.visit(sketch, exit.to);
  }

  return (
    <div className="dungeon-body">
      <div className="dungeon-picture">
        <div className="dungeon-bar" role="toolbar" aria-label="Canvas">
          <span className="muted truncate">Not proved: the map has errors.</span>
          <span className="spacer" />
          <ZoomButtons camera={camera} />
        </div>
        <AreaBar world={sketch} control={previewAreas} />
        {!isOverview && <ArtBar art={art} />}
        <div className="dungeon-stage">
          {isOverview ? (
            <Overview world={sketch} looks={looks} problems={level.mapProblems} control={previewAreas} />
          ) : (
            <FloorCanvas
              label={`Map of level ${level.level}`}
              camera={previewCamera}
              {...(scene?.canvas ?? { area, terrain: terrain! })}
              {...{ marks, describe, underlay }}
              underMarks={(lens) => <Overlay draw={(pen) => scene?.drawUnderMarks(pen, lens, inks)} />}
              overMarks={(lens) => <Overlay draw={(pen) => drawOverMarks(pen, lens)} />}
              onPick={scene && followExit}
              onKey={(event) => {
                const act = boundTo(event, areaKeys(sketch, previewAreas));
                act?.();
                return act !== undefined;
              }}
            />
          )}
        </div>
        <MapProblemList level={level} />
      </div>
    </div>
  );
}
