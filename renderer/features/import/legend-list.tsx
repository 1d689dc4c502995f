import { X } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import type { Found } from '../../../shared/maps/legend/inventory';
import { DEFAULT_KEY, entryIn, TEXT_LEGEND, type LegendValue } from '../../../shared/maps/legend/legend';
import type { CatalogueEntry } from '../../../shared/picture/floor/catalogue-entry';
import { suitsRole } from '../../../shared/project/catalogue';
import type { IdRole } from '../../../shared/templates/id-uses';
import { settingSchema } from '../../../shared/templates/template-schema';
import { useWorkspace } from '../../workspace/state/store';
import { LegendRow, type LegendRowProps } from './legend-row';
import { choiceOf } from './roles';
import type { Reading } from './try-map';
import { capitalised } from '../../../shared/documents/wording';
import { spokenTile } from '../../../shared/floor/areas';
import type { Point } from '../../../shared/floor/floor-data';
import type { Label } from '../../../shared/maps/drawing/drawing';
import { IconButton } from '../../base/ui/controls';
import { StampIcon } from '../floor-view/art/stamp-icon';
import type { MapArt } from '../floor-view/art/use-map-art';
import type { NamedThing } from './tile-names';

export interface PickedTile {
  tile: Point;
  things: NamedThing[];
}

interface LegendListProps extends Pick<LegendRowProps, 'onPoint'> {
  reading: Reading;
  art?: MapArt;
  picked?: PickedTile;
  onUnpick: () => void;
  changes: Record<string, LegendValue | undefined>;
  catalogue: CatalogueEntry[];
  templatePath: string;
  onChange: (name: string, value: LegendValue | undefined) => void;
}

const MOST_ROWS = 200;

const HEADINGS: Record<Found['kind'], string> = {
  glyph: 'Glyphs',
  entity: 'Entities',
  class: 'Classes',
  property: 'Tile properties',
  name: 'Named objects',
  value: 'IntGrid values',
  terrain: 'Terrains',
  tag: 'Tile tags',
  layer: 'Layers',
  valued: 'Tile properties, by value',
  tile: 'Single tiles',
};

function unnamed({ name, kind, needsNoLegend }: Found): string {
  // Such a tile has other names too, which may give it a role.
  if (['tile', 'valued', 'property', 'terrain', 'tag'].includes(kind)) return 'No role';
  if (kind !== 'glyph') return needsNoLegend ? 'As its name says' : 'Ignore';
  if (!needsNoLegend) return 'Choose…';
  const { role, settings } = choiceOf(TEXT_LEGEND[name]);
  return `Usual: ${settings.key_tag ? `lock ${settings.key_tag}` : [role, settings.key].filter(Boolean).join(' ')}`;
}

const distinctNames = (labels: Label[]): Label[] => [...new Map(labels.map((one) => [one.name, one])).values()];

/** Every name on the map, with its role. */
export function LegendList(props: LegendListProps) {
  const { reading, art, picked, changes, catalogue, templatePath, onChange, onPoint } = props;
  const pickedSection = useRef<HTMLElement>(null);
  useEffect(() => {
    pickedSection.current?.scrollIntoView({ block: 'nearest' });
  }, [picked]);
  const { found, legend, format } = reading;
  const outline = useWorkspace((state) => state.outline);
  const puzzleIds = useMemo(() => {
    const { puzzlesPath } = outline.templates.find(({ path }) => path === templatePath) ?? {};
    return outline.puzzleFiles.find(({ path }) => path === puzzlesPath)?.puzzles.map(({ id }) => id) ?? [];
  }, [outline, templatePath]);

  function idsFor(path: string[]): string[] {
    const role = settingSchema(['map', 'legend', DEFAULT_KEY, ...path])?.['x-id'] as IdRole | undefined;
    if (role === 'puzzle') return puzzleIds;
    if (!role) return [];
    return [...new Set(catalogue.filter((entry) => suitsRole(entry, role)).map(({ id }) => id))];
  }

  const row = (one: LegendRowProps['found'], blank: string, title?: string) => {
    // Of several things on one tile, the row shows the uppermost.
    const first = [entryIn(legend, one.name)].flat().at(-1);
    return (
      <LegendRow
        key={JSON.stringify([one.name, first])}
        {...{ title, idsFor, onPoint }}
        found={one}
        picture={<StampIcon art={art} name={reading.pictured.get(one.name)} />}
        unnamed={blank}
        first={Object.hasOwn(changes, one.name) ? changes[one.name] : first}
        onChange={(value) => onChange(one.name, value)}
      />
    );
  };
  const names = found.filter(({ name }) => name !== DEFAULT_KEY);
  const groups = Object.entries(HEADINGS).map(([kind, heading]) => {
    const members = names.filter((one) => one.kind === kind);
    return {
      heading,
      members: members.toSorted(
        (a, b) => Number(a.needsNoLegend) - Number(b.needsNoLegend) || (kind === 'tile' ? b.tiles - a.tiles : 0),
      ),
    };
  });
  const isListed = (name: string) => name === DEFAULT_KEY || names.some((one) => one.name === name);
  const others = Object.keys({ ...legend, ...changes }).filter((name) => !isListed(name));
  const pickedRow = (label: Label) => {
    const one = found.find(({ name }) => name === label.name);
    return row(one ?? { name: label.name, fields: {} }, one ? unnamed(one) : 'No role');
  };
  return (
    <>
      {picked && (
        <section className="import-picked" aria-label="The chosen tile" ref={pickedSection}>
          <h3>
            At {spokenTile(reading.sketch, picked.tile)}
            <IconButton icon={X} label="Close the chosen tile" onClick={props.onUnpick} />
          </h3>
          {picked.things.length === 0 && <p className="muted">Nothing that has a name is drawn here.</p>}
          {picked.things.map((thing, index) => (
            <div key={index}>
              <p className="muted truncate">{capitalised(thing.object ?? 'painted tile')}</p>
              {distinctNames(thing.names).map(pickedRow)}
            </div>
          ))}
        </section>
      )}
      {groups.map(
        ({ heading, members }) =>
          members.length > 0 && (
            <section key={heading}>
              <h3>{heading}</h3>
              {members.slice(0, MOST_ROWS).map((one) => row(one, unnamed(one)))}
              {members.length > MOST_ROWS && (
                <p className="muted">Click the other {members.length - MOST_ROWS} on the map.</p>
              )}
            </section>
          ),
      )}
      <section>
        <h3>The rest</h3>
        {others.map((name) => row({ name, fields: {} }, 'Ignore'))}
        {format === 'text'
          ? row({ name: DEFAULT_KEY, fields: {} }, 'An error', 'Other glyphs')
          : row({ name: DEFAULT_KEY, fields: {} }, 'Usual: floor', 'Unmarked tiles')}
      </section>
    </>
  );
}
