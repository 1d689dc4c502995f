import type { ValuePath } from '../../../../shared/documents/types';
import { capitalised } from '../../../../shared/documents/wording';
import { MAX_SIDE } from '../../../../shared/floor/floor-shape';
import { speltOutShapes } from '../../../../shared/templates/first-shape';
import { ROOM_SHAPES } from '../../../../shared/templates/room-shapes';
import type { LevelParameters, LevelSettings } from '../../../../shared/templates/settings';
import { Section } from '../../../base/ui/surfaces';
import type { LevelDetail } from '../../../workspace/state/outline';
import type { Preview } from '../../floor-view/preview/preview';
import { SettingSlider } from './setting-slider';
import { useGrowingMaximum } from './use-growing-maximum';

const LAYOUTS: Record<LevelSettings['layout'], string> = { scattered: 'Scattered', packed: 'Packed' };
const MOST_ROOMS = 10_000;
/** What the tracks span, unless the level has more. Anything beyond can be typed. */
const USUAL_MOST = { side: 200, rooms: 150, roomSize: 24, weight: 10 };

interface LayoutSlidersProps {
  preview: Preview;
  level: LevelDetail;
  settings: LevelSettings;
  write: (path: ValuePath, value: unknown) => void;
}

/** The size of a generated floor, and its rooms. No slider goes where the sizes would clash. */
export function LayoutSliders({ preview, level, settings, write }: LayoutSlidersProps) {
  const { map_width, map_height, max_rooms, min_room_size, max_room_size } = settings.parameters;
  const mostSide = useGrowingMaximum(Math.max(USUAL_MOST.side, map_width, map_height));
  const mostRooms = useGrowingMaximum(Math.max(USUAL_MOST.rooms, max_rooms));
  const mostSize = useGrowingMaximum(Math.max(USUAL_MOST.roomSize, max_room_size));
  const slider = (label: string, name: keyof LevelParameters, most: number, min: number, max: number) => (
    <SettingSlider
      {...{ level, label }}
      path={['parameters', name]}
      value={settings.parameters[name]}
      scale={{ min: 1, max: most, step: 1 }}
      limits={{ min, max }}
    />
  );
  return (
    <>
      <Section title="Map and rooms">
        {slider('Map width', 'map_width', mostSide, max_room_size + 1, MAX_SIDE)}
        {slider('Map height', 'map_height', mostSide, max_room_size + 1, MAX_SIDE)}
        {slider('Most rooms', 'max_rooms', mostRooms, 1, MOST_ROOMS)}
        {slider('Smallest room', 'min_room_size', mostSize, 2, max_room_size)}
        {slider('Largest room', 'max_room_size', mostSize, min_room_size, Math.min(map_width, map_height) - 1)}
        <label className="dungeon-row">
          Layout
          <select className="input" value={settings.layout} onChange={(event) => write(['layout'], event.target.value)}>
            {Object.entries(LAYOUTS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </Section>
      <ShapeSliders {...{ preview, level, settings }} />
    </>
  );
}

function ShapeSliders({ preview, level, settings }: Omit<LayoutSlidersProps, 'write'>) {
  const weights = speltOutShapes(settings.room_shapes);
  const max = useGrowingMaximum(Math.max(USUAL_MOST.weight, ...Object.values(weights)));
  const total = ROOM_SHAPES.reduce((sum, shape) => sum + weights[shape], 0);
  const rooms = preview.floor.rooms.filter(({ shape }) => shape !== 'drawn');
  return (
    <Section title="Room shapes">
      {ROOM_SHAPES.map((shape) => {
        const path = ['room_shapes', shape];
        const share = weights[shape] / total;
        const min = shape === 'rect' && share === 1 ? 1 : 0;
        const hits = rooms.filter((room) => (room.shape ?? 'rect') === shape).length;
        return (
          <SettingSlider
            key={shape}
            {...{ level, path, share }}
            label={shape === 'rect' ? 'Rectangle' : capitalised(shape)}
            value={weights[shape]}
            scale={{ min, max, step: 1 }}
            isWeight
            tally={{ hits, trials: rooms.length }}
          />
        );
      })}
    </Section>
  );
}
