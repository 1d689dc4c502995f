import { counted, listed } from '../documents/wording';
import type { ConduitDescriptor } from './descriptor';
import { SIDE_NAMES, hasArm, type DirectionMask } from './masks';

export const nameArms = (mask: DirectionMask): string => listed(SIDE_NAMES.filter((_, side) => hasArm(mask, side)));

export const describeEmptyCells = (count: number): string =>
  `${counted(count, 'cell')} ${count === 1 ? 'has' : 'have'} no pipe yet.`;

/** As a stopwatch shows it: 0:07, 12:34 or 1:02:03. */
export function formatElapsed(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export const describeBoard = ({ puzzleId, width, height, metadata }: ConduitDescriptor): string =>
  `Conduit ${puzzleId} · ${width}×${height} ${metadata.difficulty}`;
