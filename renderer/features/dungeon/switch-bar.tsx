import { memo, useMemo } from 'react';
import { capitalised, spoken } from '../../../shared/documents/wording';
import { switchName } from '../../../shared/floor/mechanics/names';
import { statesOf } from '../../../shared/floor/mechanics/things';
import { switchNamesOf } from '../../../shared/floor/switches';
import { thingSprite } from '../../../shared/picture/floor/marks';
import { Segmented } from '../../base/ui/controls';
import { SpriteIcon } from '../floor-view/canvas/sprite-icon';
import type { Preview } from '../floor-view/preview/preview';
import { showSwitch, useMoment } from './shown-switches';

const MOST_SWITCHES = 40;
const MOST_STATES = 20;

/** Shows the floor in each state of its switches. A floor without any has no such bar. */
export const SwitchBar = memo(function SwitchBar({ preview: { floor, looks } }: { preview: Preview }) {
  const names = useMemo(() => switchNamesOf(floor).slice(0, MOST_SWITCHES), [floor]);
  const moment = useMoment(floor);
  if (names.length === 0) return null;
  return (
    <div className="dungeon-bar dungeon-switches" role="group" aria-label="Switches as shown">
      {names.map((type) => {
        const label = capitalised(switchName(type));
        const states = statesOf(floor, type).slice(0, MOST_STATES);
        return (
          <div key={type} title="Show the floor with the switch in each state">
            <SpriteIcon sprite={thingSprite(floor, { kind: 'switch', type }, looks, moment)} size={16} />
            <span className="truncate">{label}</span>
            <Segmented
              label={label}
              value={moment.stateOf(type)}
              options={states.map((value) => ({ value, label: spoken(value) }))}
              onChange={(state) => showSwitch(type, state)}
            />
          </div>
        );
      })}
    </div>
  );
});
