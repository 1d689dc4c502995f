import { counted } from '../../../shared/documents/wording';
import { namesArea } from '../../../shared/maps/legend/destinations';
import type { MapSettings } from '../../../shared/templates/map-settings';
import { Checkbox } from '../../base/ui/controls';
import type { LinkedMap } from './draw-trial';

interface LinkedMapsProps {
  maps: LinkedMap[];
  settings: MapSettings;
  onChange: (change: MapSettings) => void;
}

/** Offers the maps that the links lead to. One that is left out goes into `ignore`, and its links lead nowhere. */
export function LinkedMaps({ maps, settings: { ignore = [] }, onChange }: LinkedMapsProps) {
  if (maps.length === 0) return null;
  const include = (name: string, isIncluded: boolean) =>
    onChange({ ignore: isIncluded ? ignore.filter((pattern) => !namesArea([pattern], name)) : [...ignore, name] });
  return (
    <section className="import-linked" aria-label="Linked maps">
      <h3>Leads to {counted(maps.length, 'more map')}</h3>
      <div>
        {maps.map(({ name, isMissing }) => (
          <Checkbox key={name} checked={!namesArea(ignore, name)} onChange={(on) => include(name, on)}>
            {name} {isMissing && <span className="tone-warning">(not found: drop it here, or untick it)</span>}
          </Checkbox>
        ))}
      </div>
    </section>
  );
}
