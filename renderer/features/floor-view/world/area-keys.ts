import { areasBeyond } from '../../../../shared/floor/areas';
import type { AreaControl, StartedWorld } from './area-control';

/** What each key does on the canvas of a world, for `boundTo`. */
export function areaKeys(world: StartedWorld, control: AreaControl): Record<string, () => void> {
  const area = control.current(world);
  if (!area) return {};
  const climb = (rise: 1 | -1) => () => {
    const [other] = areasBeyond(world, area, rise);
    if (other) control.open(world, other);
  };
  return { m: control.toggleOverview, backspace: control.back, pageup: climb(1), pagedown: climb(-1) };
}
