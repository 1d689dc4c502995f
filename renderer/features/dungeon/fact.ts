import type { ValuePath } from '../../../shared/documents/types';
import type { Point } from '../../../shared/floor/floor-data';
import type { Sprite } from '../../../shared/picture/floor/sprites';

/** One line of the card that explains the selection. */
export interface Fact {
  label: string;
  text: string;
  /** The setting behind it. */
  path?: ValuePath;
  /** The tile that it speaks of. */
  at?: Point;
  /** For a roll, whether it hit. */
  hit?: boolean;
  /** It states a condition, which a tooltip tells too. */
  isCondition?: boolean;
}

export interface Explanation {
  title: string;
  sprite?: Sprite;
  /** The setting that has most to do with it. */
  path: ValuePath;
  facts: Fact[];
  /** For the canvas: the rooms that it shuts off, and the tiles of what it opens or what opens it. */
  roomsBehind?: number[];
  linked?: Point[];
}

/** For a tooltip, such as "Barrier. Open while: The crystal switch set to blue". */
export const summarise = ({ title, facts }: Explanation): string =>
  [title, ...facts.filter(({ isCondition }) => isCondition).map(({ label, text }) => `${label}: ${text}`)].join('. ');
