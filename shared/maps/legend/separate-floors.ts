import { listed, shown } from '../../documents/wording';
import type { Drawing } from '../drawing/drawing';
import type { Destinations } from './destinations';
import type { Findings } from './findings';
import type { MapOptions } from './legend';
import { piecesOf, type Piece } from './pieces';

/** Read as one world, only the first of such levels would be proved. */
export function reportSeparateFloors(
  { format }: Drawing,
  pieces: Piece[],
  { start, stairs }: MapOptions,
  destinations: Destinations,
  findings: Findings,
): void {
  if (destinations.entrance || (start ?? stairs)) return;
  const areasWith = (end: 'start' | 'stairs') =>
    new Set(piecesOf(pieces, end).map((mark) => destinations.areaOf(mark)));
  const [starts, ends] = [areasWith('start'), areasWith('stairs')];
  const whole = [...starts].filter((area) => ends.has(area)).map(({ name }) => shown(name));
  if (whole.length < 2) return;
  const pick = format === 'ldtk' ? `Pick one, as in level: ${whole[0]}` : 'Give each a level of its own';
  const advice = `${pick}. If they are one floor, say where it begins with start.`;
  findings.add('error', `${listed(whole)} each have a start and stairs, so they are separate floors. ${advice}`);
}
