import { MapError, type MapProblem } from '../maps/drawing/problems';
import { applyLegend, type Interpretation } from '../maps/legend/apply-legend';
import { readText } from '../maps/readers/read-text';
import { joiningProblems } from '../maps/room-drawing';
import type { Sheet } from './sheet';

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
    return applyLegend(readText('', sheet.rows.length > 0 ? sheet.rows : SOLID_ROCK), sheet, isRoom);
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
