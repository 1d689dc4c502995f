import type { Severity } from '../../documents/types';
import { quoted, shown } from '../../documents/wording';
import { placeAt, tileName } from '../../floor/areas';
import type { Point } from '../../floor/floor-data';
import type { Drawing, DrawnObject } from '../drawing/drawing';
import type { MapProblem } from '../drawing/problems';

/** Of each severity. A map with more has one mistake many times over. */
const MOST_LISTED = 100;

/** Where something was drawn: a tile, and the object if it is one. */
export interface Spot {
  tile: Point;
  object?: DrawnObject;
}

/** Collects a drawing's problems, each with its place in the file. */
export class Findings {
  readonly problems: MapProblem[];
  private readonly counts = { error: 0, warning: 0, info: 0 };

  constructor(private readonly drawing: Drawing) {
    this.problems = [...drawing.notes];
  }

  nameOf(tile: Point): string {
    return tileName(this.drawing, tile);
  }

  /** `spot` is absent for what concerns the whole map. */
  add(severity: Severity, message: string, spot?: Spot): void {
    if (this.counts[severity]++ >= MOST_LISTED) return;
    const { drawing } = this;
    const place = spot?.object?.place ?? (spot && drawing.placeOf?.(spot.tile)) ?? { file: drawing.file };
    this.problems.push({ ...place, severity, message, ...(spot && { tile: spot.tile }) });
  }

  addForSetting(severity: Severity, message: string, ...setting: string[]): void {
    if (this.counts[severity]++ < MOST_LISTED)
      this.problems.push({ file: this.drawing.file, severity, message, setting });
  }

  /** For a setting whose tile counts from the corner of all of a world's levels. */
  addDriftingTile(setting: string, tile: Point): void {
    const { area = '', x, y } = placeAt(this.drawing, tile);
    const message = `This tile moves if a level is added to the north or the west. [${shown(area)}, ${x}, ${y}] stays put.`;
    this.problems.push({
      file: this.drawing.file,
      severity: 'info',
      message,
      setting: [setting],
      rewritten: [area, x, y],
    });
  }

  /** `meant` is a name on the map that is very like the key. */
  addIdleEntry(key: string, meant: string | undefined): void {
    // A text map's legend is a palette, and painting over the last of a glyph is no mistake.
    const severity = this.drawing.format === 'text' ? 'info' : 'warning';
    if (this.counts[severity]++ >= MOST_LISTED) return;
    const message = `Nothing on the map is called ${quoted(key)}.${meant ? ` Did you mean ${quoted(meant)}?` : ''}`;
    const { file } = this.drawing;
    this.problems.push({ file, severity, message, setting: ['legend', key], isIdleEntry: !meant });
  }
}

/** As a key. People read `nameOf`. */
export const at = ({ x, y }: Point): string => `${x},${y}`;
