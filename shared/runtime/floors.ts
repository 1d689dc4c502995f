import { whyNoProgram } from '../bundle/runtime-levels';
import type { RuntimeProject } from '../bundle/runtime-script';
import { UNPROVED } from '../bundle/survey';
import { listed, quoted } from '../documents/wording';
import type { FloorData } from '../floor/floor-data';
import { InputError } from '../input-error';
import { ownSource } from '../sources/own-source';
import type { Source } from '../sources/sourced-floor';
import { levelTitle } from '../templates/level-name';

/** A floor that an export would refuse. Another seed may serve. */
interface RefusedFloor {
  error: string;
  refused: FloorData['proof']['verdict'] | 'unmet';
}

export function floorMaker({ levels, strict, force: isForced }: RuntimeProject) {
  const sources = new Map<number, Source>();
  return (level: number, seed: string, force = isForced): FloorData | RefusedFloor => {
    const entry = levels.find((other) => other.level === level);
    if (!entry) {
      const held = listed(levels.map((other) => String(other.level)));
      throw new InputError(`Level ${level} was not exported. The script has ${held || 'none'}.`);
    }
    if (!entry.spec) throw new InputError(whyNoProgram(entry));
    if (!sources.has(level)) sources.set(level, ownSource(entry.spec));
    const floor = sources.get(level)!(seed);
    if (force) return floor.data();

    const refuse = (refused: RefusedFloor['refused'], advice: string): RefusedFloor => ({
      error: `${levelTitle(entry)} is ${refused} on seed ${quoted(seed)}. ${advice}`,
      refused,
    });
    if (floor.unmet) return refuse('unmet', `${floor.unmet.path.join('.')}: ${floor.unmet.why}`);
    const isRefused = UNPROVED.includes(floor.verdict) || (strict && floor.verdict === 'at-risk');
    return isRefused ? refuse(floor.verdict, 'Take another seed, or ask with "force": true.') : floor.data();
  };
}
