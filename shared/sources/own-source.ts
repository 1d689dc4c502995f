import type { FloorSpec } from '../templates/spec';
import { withAttempts } from './attempts';
import { generatedSource } from './generated';
import { mapSource } from './map';
import { withOverrides } from './overridden';
import type { Source, Supplies } from './sourced-floor';

/** `sourceOf` for a level that no program makes. It stands apart so that `runtime.js` carries no reader of maps or YAML. */
export function ownSource(spec: FloorSpec, supplies: Supplies = {}): Source {
  if (spec.map) return withAttempts(spec, mapSource(spec, spec.map));
  const generated = (from: FloorSpec) => generatedSource(from, supplies);
  return withOverrides(spec, withAttempts(spec, generated(spec)), generated);
}
