// A map's problems on the canvas, and as a list beneath it.
import { useEffect, useEffectEvent } from 'react';
import type { Point } from '../../../shared/floor/floor-data';
import { samePoint } from '../../../shared/floor/rules/directions';
import { describePlace, type MapProblem } from '../../../shared/maps/drawing/problems';
import { TONE_ICONS } from '../../base/ui/tone-icons';
import { revealValue, levelPath } from '../../workspace/editing/edits';
import { attempt } from '../../base/ui/notices';
import type { LevelDetail } from '../../workspace/state/outline';
import { showTile, useShownTile } from '../../workspace/state/shown-tile';
import { isInSight, type Lens } from '../floor-view/canvas/lens';
import type { Inks } from '../floor-view/overlays/inks';
import { centreOf, circle, drawBadge, type Pen, strokeWithHalo } from '../floor-view/overlays/overlay';
import { tileOf } from '../floor-view/subjects';
import type { StartedWorld } from '../floor-view/world/area-control';
import { previewAreas, previewCamera } from './picking';

const INK_OF = { error: 'error', warning: 'warning', info: 'accent' } as const;

interface ProblemMarks {
  draw: (pen: Pen, lens: Lens) => void;
  describe: (place: Point) => string | undefined;
}

/** Brings the problem that was last clicked into view. */
export function useFollowingProblems(world: StartedWorld, mapProblems: readonly MapProblem[] = []): void {
  const shown = useShownTile((state) => state.tile);
  const target = shown && mapProblems.some(({ tile }) => tile && samePoint(tile, shown)) ? shown : undefined;
  const show = useEffectEvent((tile: Point) => {
    previewAreas.visit(world, tile);
    previewCamera.show(tile, 0.8, 0);
  });
  useEffect(() => target && show(target), [target]);
}

/** Errors and warnings are always marked, and a note once it is clicked. */
export function useProblemMarks(mapProblems: readonly MapProblem[] | undefined, inks: Inks): ProblemMarks {
  const shown = useShownTile((state) => state.tile);
  const isShown = (tile: Point) => shown !== undefined && samePoint(tile, shown);
  const marked = (mapProblems ?? []).flatMap(({ tile, severity, message }) =>
    tile && (severity !== 'info' || isShown(tile)) ? { tile, severity, message } : [],
  );

  return {
    draw(pen, lens) {
      for (const { tile, severity } of marked.filter((mark) => isInSight(mark.tile, lens))) {
        const [x, y] = centreOf(tile, lens);
        const colour = inks[INK_OF[severity]];
        const radius = Math.max(8 * lens.density, lens.scale * 0.6);
        pen.beginPath();
        circle(pen, x, y, radius);
        if (isShown(tile)) circle(pen, x, y, radius + 7 * lens.density);
        strokeWithHalo(pen, colour, inks.halo, 2 * lens.density, lens);
        drawBadge(pen, [x + radius * 0.7, y - radius * 0.7], severity === 'info' ? 'i' : '!', colour, inks.halo, lens);
      }
    },
    describe: (place) => marked.find(({ tile }) => samePoint(tile, tileOf(place)))?.message,
  };
}

export function MapProblemList({ level }: { level: LevelDetail }) {
  const { templatePath, mapProblems = [] } = level;
  const listed = mapProblems.filter(({ severity }) => severity !== 'info');
  if (listed.length === 0) return null;
  const show = ({ tile, setting = [] }: MapProblem) =>
    tile ? showTile(tile) : attempt(revealValue(templatePath, levelPath(level.level, ['map', ...setting])));
  return (
    <ul className="dungeon-shortfalls" aria-label="On the map">
      {listed.map((problem, index) => {
        const Icon = TONE_ICONS[problem.severity];
        return (
          <li key={index}>
            <button
              type="button"
              title={problem.tile ? 'Show it on the map' : 'Show the map’s block'}
              onClick={() => show(problem)}
            >
              <Icon size={13} className={`tone-${problem.severity}`} aria-hidden />
              {problem.file !== templatePath && `${describePlace(problem)}: `}
              {problem.message}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
