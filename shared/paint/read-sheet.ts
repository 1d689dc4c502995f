import { MapError, type MapProblem } from '../maps/drawing/problems';
import { applyLegend, type Interpretation } from '../maps/legend/apply-legend';
import { readText } from '../maps/readers/read-text';
import { joiningProblems } from '../maps/room-drawing';
import { drawMap } from '../maps/world/draw-map';
import { switchesOf, type Sheet } from './sheet';
import { storeysOf } from './storeys';

export interface SheetReading extends Pick<Interpretation, 'sketch' | 'doorways'> {
  /** No mark on it is at fault, though it may lack its start or its stairs. */
  isSound: boolean;
  /** Errors first. */
  problems: Pick<MapProblem, 'severity' | 'message' | 'tile'>[];
}

const SOLID_ROCK = ['#'];

const isError = ({ severity }: Pick<MapProblem, 'severity'>): boolean => severity === 'error';

function interpret(sheet: Sheet, isRoom: boolean): Interpretation {
  try {
    const drawn = storeysOf(sheet).map(
      ({ area, rows }) => [area, { rows: rows.length > 0 ? rows : SOLID_ROCK }] as const,
    );
    const source = sheet.area === undefined ? drawn[0]![1] : { areas: Object.fromEntries(drawn) };
    const settings = { ...sheet, ...source, switches: sheet.templateSwitches ? switchesOf(sheet) : sheet.switches };
    return applyLegend(
      drawMap('', settings, () => undefined),
      settings,
      isRoom,
    );
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    return { ...applyLegend(readText('', SOLID_ROCK)), problems: [error.problem] };
  }
}

/** As much of a floor or a room as has been drawn so far. */
export function interpretSheet(sheet: Sheet, isRoom: boolean): SheetReading {
  const { sketch, doorways, problems } = interpret(sheet, isRoom);
  const isSound = !problems.some(isError);
  const all = [...problems, ...(isRoom && isSound ? joiningProblems({ plan: sketch, doorways }) : [])];
  const warnings = all.filter(({ severity }) => severity === 'warning');
  return { sketch, doorways, isSound, problems: [...all.filter(isError), ...warnings] };
}
