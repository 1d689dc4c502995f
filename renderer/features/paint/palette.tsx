import { memo, useMemo, useState } from 'react';
import type { Switches } from '../../../shared/floor/floor-data';
import type { Legend, LegendValue } from '../../../shared/maps/legend/legend';
import { isAlike } from '../../../shared/paint/sheet';
import type { Looks } from '../../../shared/picture/floor/looks';
import { marksOf } from '../../../shared/picture/floor/marks';
import { paintTerrain } from '../../../shared/picture/floor/paint-terrain';
import { dressed, terrainOf } from '../../../shared/picture/floor/terrain';
import { moveWithArrows } from '../../base/ui/arrow-keys';
import { useTheme } from '../../workspace/state/theme';
import { BitmapIcon, SpriteIcon } from '../floor-view/canvas/sprite-icon';
import {
  GROUND,
  legendGroup,
  matching,
  type Names,
  namesFrom,
  projectGroups,
  ruleGroups,
  sampleOf,
  type SwatchGroup,
} from './brushes';
import { chooseBrush, reviseBrush, usePaint } from './paint-store';
import { type Surroundings, ValueForm } from './value-form';

const ICON_SIZE = 22;
/** Of one group. The search finds the rest. */
const MOST_SWATCHES = 120;

interface PaletteProps {
  legend: Legend;
  around: Surroundings;
  looks: Looks;
  isRoom: boolean;
}

export function Palette({ legend, around, looks, isRoom }: PaletteProps) {
  const brush = usePaint((state) => state.brush);
  const swatch = usePaint((state) => state.swatch);
  const given = usePaint((state) => state.names);
  const [search, setSearch] = useState('');
  const { catalogue, puzzleIds, sketch } = around;
  const onMap = Object.fromEntries(sketch.entities.toReversed().map(({ kind, type }) => [kind, type]));
  const declared = Object.fromEntries(around.names.switches);
  // By their content, so that a stroke does not make the swatches anew.
  const inputs = JSON.stringify([namesFrom(given, onMap, { puzzle: puzzleIds[0] }), declared, legend, puzzleIds]);
  const groups = useMemo(() => {
    const [names, switches, written, puzzles] = JSON.parse(inputs) as [Names, Switches, Legend, string[]];
    const rules = ruleGroups(names, switches, isRoom);
    return matching([...rules, legendGroup(written, rules), ...projectGroups(catalogue, puzzles)], search);
  }, [inputs, isRoom, catalogue, search]);
  const [first] = groups[0]?.swatches ?? [];
  return (
    <>
      <input
        className="input paint-search"
        type="search"
        aria-label="Search the palette"
        placeholder="Search"
        spellCheck={false}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && first && chooseBrush(first.value, first.label)}
      />
      <div className="paint-page">
        {groups.map((group) => (
          <Swatches
            key={`${group.title} ${search === ''}`}
            {...{ group, looks }}
            startsOpen={search !== '' || !group.startsClosed}
          />
        ))}
        {groups.length === 0 && <p className="muted">Nothing has that name. Choose a thing, and name it yourself.</p>}
      </div>
      {!GROUND.some(({ value }) => isAlike(value, brush)) && (
        <div className="paint-brush">
          <ValueForm key={swatch} label="Brush" value={brush} isBrush onChange={reviseBrush} around={around} />
        </div>
      )}
    </>
  );
}

const Swatches = memo(function Swatches(props: { group: SwatchGroup; looks: Looks; startsOpen: boolean }) {
  const {
    group: { title, swatches, isWide },
    looks,
    startsOpen,
  } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  const chosen = usePaint(({ brush, swatch }) =>
    swatches.findIndex(({ label, value }) =>
      swatch === undefined || isWide ? isAlike(value, brush) : label === swatch,
    ),
  );
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && (
        <div
          className="paint-swatches"
          data-wide={isWide}
          role="radiogroup"
          aria-label={title}
          onKeyDown={moveWithArrows('[role=radio]', 'row')}
        >
          {swatches.slice(0, MOST_SWATCHES).map((swatch, index) => (
            <button
              key={index}
              type="button"
              role="radio"
              aria-checked={index === chosen}
              tabIndex={index === Math.max(0, chosen) ? 0 : -1}
              title={GROUND.includes(swatch) ? `${swatch.label} (${GROUND.indexOf(swatch) + 1})` : swatch.about}
              onClick={() => chooseBrush(swatch.value, swatch.label)}
            >
              <SwatchIcon json={JSON.stringify(swatch.value)} looks={looks} />
              <span>{swatch.label}</span>
            </button>
          ))}
        </div>
      )}
      {isOpen && swatches.length > MOST_SWATCHES && (
        <p className="muted">Search for the other {swatches.length - MOST_SWATCHES}.</p>
      )}
    </details>
  );
});

/** The value comes as JSON, so that an icon is not painted again for each stroke. */
const SwatchIcon = memo(function SwatchIcon({ json, looks }: { json: string; looks: Looks }) {
  const theme = useTheme();
  const sample = useMemo(() => sampleOf(JSON.parse(json) as LegendValue), [json]);
  const marks = marksOf(sample, looks);
  const mark = marks.find(({ y }) => y === 1) ?? marks[0];
  if (mark) return <SpriteIcon sprite={mark.sprite} size={ICON_SIZE} />;
  if (json === '"doorway"') return <span className="paint-doorway" />;
  const terrain = dressed(terrainOf(sample), sample, looks);
  const draw = (scale: number) =>
    paintTerrain(terrain, { x: scale, y: scale, width: scale, height: scale, scale }, theme);
  return <BitmapIcon size={ICON_SIZE} draw={draw} />;
});
