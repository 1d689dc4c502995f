// From a map to a floor, in one call.
import type { FloorPlan } from '../floor/floor-data';
import { artPlacesOf, type ArtPlace } from './drawing/art-places';
import type { Area, Drawing } from './drawing/drawing';
import { MapError, type MapProblem } from './drawing/problems';
import { applyLegend, type Sketch } from './legend/apply-legend';
import type { MapOptions } from './legend/legend';
import { joiningProblems } from './room-drawing';

/** Plain data, so it crosses to workers. */
export interface DrawnMap<Plan extends Sketch = FloorPlan> {
  plan: Plan;
  /** Floor where `door_rules` roll. */
  doorways: Area[];
  /** An LDtk project's levels roll as one map, since seeds were given out when that is how they were read. */
  rollsOnPlane?: true;
}

export interface MapReading<Plan extends Sketch = FloorPlan> {
  /** Absent when a problem is an error. */
  map?: DrawnMap<Plan>;
  /** In its place, as much as could be made of a drawing that was read. */
  sketch?: Sketch;
  problems: MapProblem[];
  /** Where to find its own art. */
  artPlaces?: ArtPlace[];
}

const hasErrors = (problems: MapProblem[]): boolean => problems.some(({ severity }) => severity === 'error');

function read(draw: () => Drawing, options: MapOptions, needsEnds: boolean): MapReading<Sketch> {
  try {
    const drawing = draw();
    const { sketch, doorways, problems, drawing: onGrid } = applyLegend(drawing, options, !needsEnds);
    const ends =
      needsEnds && !hasErrors(problems)
        ? ([
            ['start', sketch.start, '@'],
            ['stairs', sketch.stairsDown, '>'],
          ] as const)
        : [];
    for (const [end, , glyph] of ends.filter(([, tile]) => !tile)) {
      const mark = drawing.format === 'text' ? `Draw ${glyph}` : `Name its mark in the legend, as in NAME: ${end}`;
      const message = `The map has no ${end}. ${mark}, or give the tile as ${end}: [${drawing.areas ? 'area, ' : ''}x, y].`;
      problems.push({ file: drawing.file, severity: 'error', message });
    }
    if (!needsEnds && drawing.areas) {
      const advice = drawing.format === 'ldtk' ? ' Pick one with level.' : '';
      problems.push({
        file: drawing.file,
        severity: 'error',
        message: `A room is one map, and this is several.${advice}`,
      });
    }
    if (!needsEnds && !hasErrors(problems)) {
      for (const problem of joiningProblems({ plan: sketch, doorways })) {
        problems.push({ file: drawing.file, ...(problem.tile && drawing.placeOf?.(problem.tile)), ...problem });
      }
    }
    const rolling = onGrid.areas?.every(({ unnamedAt }) => unnamedAt) && { rollsOnPlane: true as const };
    const made = hasErrors(problems) ? { sketch } : { map: { plan: sketch, doorways, ...rolling } };
    const artPlaces = artPlacesOf(onGrid);
    return { ...made, problems, ...(artPlaces.length > 0 && { artPlaces }) };
  } catch (error) {
    if (error instanceof MapError) return { problems: [error.problem] };
    throw error;
  }
}

/** `draw` calls one of the readers. Whatever is wrong with the files comes back as a problem. */
export const readMap = (draw: () => Drawing, options: MapOptions = {}): MapReading =>
  read(draw, options, true) as MapReading;

/** As `readMap`, for a room. It needs no start and no stairs, but a corridor must be able to join it. */
export const readRoomMap = (draw: () => Drawing, options: MapOptions = {}): MapReading<Sketch> =>
  read(draw, options, false);
