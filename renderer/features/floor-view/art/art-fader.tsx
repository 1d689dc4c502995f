import * as v from 'valibot';
import { usePersonal } from '../../../workspace/state/personal-state';
import type { MapArt } from './use-map-art';
import './art-fader.css';

const FADE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** 0 is the plan alone, 0.5 the plan's walls and marks over the art, and 1 the art alone. */
export const useFade = () => usePersonal('map.artFade', FADE, 0.5);

const describe = (fade: number): string =>
  fade === 0 ? 'The plan alone' : fade === 1 ? 'The art alone' : `The plan over the art, ${Math.round(fade * 100)}%`;

export function ArtFader({ art }: { art?: MapArt }) {
  const [fade, setFade] = useFade();
  if (!art?.isDrawn) return null;
  return (
    <span className="art-fader muted" title="Fade between what was read and the map’s own art">
      Plan
      <input
        type="range"
        aria-label="Fade from plan to art"
        aria-valuetext={describe(fade)}
        min={0}
        max={1}
        step={0.05}
        value={fade}
        onChange={({ target }) => setFade(target.valueAsNumber)}
      />
      Art
    </span>
  );
}
