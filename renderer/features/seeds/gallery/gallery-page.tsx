import { ArrowDownWideNarrow, ArrowUpNarrowWide, Download, Pin, SearchX } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { formatCount, formatValue } from '../../../../shared/analysis/format';
import { isMetric } from '../../../../shared/query/metric-table';
import { readQuery, type Query, type QueryError } from '../../../../shared/query/parse';
import { SeedTable } from '../../../../shared/analysis/seed-table';
import type { FloorSpec } from '../../../../shared/templates/spec';
import type { CatalogueEntry } from '../../../../shared/picture/floor/catalogue-entry';
import { useCommands } from '../../../base/commands/registry';
import { Button, IconButton } from '../../../base/ui/controls';
import { download } from '../../../base/ui/download';
import { attempt } from '../../../base/ui/notices';
import { EmptyState, Toolbar } from '../../../base/ui/surfaces';
import { showPage, useLab } from '../lab-store';
import { MetricOptions } from '../metric-select';
import { usePins } from '../pins';
import { FIRST_SEED, type SweepState } from '../use-sweep';
import { measurePins, usePinMetrics } from './pin-metrics';
import { MatchActions } from './match-actions';
import { NoPins } from './no-pins';
import { QueryBox } from '../../../base/ui/query-box';
import { SeedGrid } from './seed-grid';
import { csvPieces, pinnedList, sweptList } from './seed-list';
import './gallery.css';

const NO_SEEDS = new SeedTable(FIRST_SEED);

const search = (query: string): void => useLab.setState({ query, pinnedOnly: false });

interface GalleryPageProps {
  spec: FloorSpec;
  catalogue: CatalogueEntry[];
  sweep?: SweepState;
  active: boolean;
  searching: boolean;
  /** The next larger sweep, if there is one. */
  more?: { count: number; run: () => void };
}

/** While the text is broken, as it is between most keys, the last good query stands. */
function useQuery(text: string): { query?: Query; error?: QueryError } {
  const { query, error } = useMemo(() => readQuery(text), [text]);
  const [lastGood, setLastGood] = useState(query);
  if (!error && query !== lastGood) setLastGood(query);
  return { query: error ? lastGood : query, error };
}

export function GalleryPage({ spec, catalogue, sweep, active, searching, more }: GalleryPageProps) {
  const { query: text, order, pinnedOnly } = useLab();
  const { query, error } = useQuery(text);
  const { notes, unreadable } = usePins();
  const input = useRef<HTMLInputElement>(null);
  const table = sweep?.table ?? NO_SEEDS;
  const pins = useMemo(() => [...notes.keys()], [notes]);
  const pinMetrics = usePinMetrics(spec, pins, pinnedOnly && order.metric !== undefined);
  const list = useMemo(
    () => (pinnedOnly ? pinnedList(pins, pinMetrics, order) : sweptList(sweep?.table ?? NO_SEEDS, query, order)),
    [sweep, pinnedOnly, pins, pinMetrics, query, order],
  );

  function figureOf(seed: string) {
    const value = order.metric && (pinnedOnly ? pinMetrics : table).metricOf(seed, order.metric);
    if (!order.metric || value === undefined) return undefined;
    return formatValue(order.metric, value);
  }

  async function saveCsv() {
    const metrics = pinnedOnly ? await measurePins(spec, pins) : table;
    const pieces: Blob[] = [];
    for (const piece of csvPieces(list, metrics, notes)) {
      pieces.push(new Blob([piece]));
      await new Promise((resume) => setTimeout(resume));
    }
    // Without the byte-order mark, Excel misreads the accents of a note.
    download(`level-${spec.level}-seeds.csv`, new Blob(['\ufeff', ...pieces], { type: 'text/csv' }));
  }

  function focusSearch() {
    showPage('gallery');
    setTimeout(() => input.current?.select());
  }

  useCommands([
    { id: 'seeds.search', title: 'Seeds: Search…', run: focusSearch },
    { id: 'seeds.csv', title: 'Seeds: Save the listed seeds as CSV', when: () => active, run: saveCsv },
  ]);

  const searchFurther = more && !searching && (
    <Button onClick={more.run}>{`Search ${formatCount(more.count)} seeds`}</Button>
  );

  return (
    <>
      <Toolbar label="Gallery">
        <QueryBox
          label="Search seeds"
          placeholder="lockedDoors >= 2 and needsSearch == 0"
          input={input}
          query={pinnedOnly ? '' : text}
          error={pinnedOnly ? undefined : error}
          onChange={search}
          onEscape={() => search('')}
        />
        <select
          className="input"
          aria-label="Sort by"
          title="Sort by"
          value={order.metric ?? ''}
          onChange={({ target: { value } }) =>
            useLab.setState({ order: isMetric(value) ? { metric: value, descending: true } : { descending: false } })
          }
        >
          <option value="">Seed order</option>
          <MetricOptions />
        </select>
        <IconButton
          icon={order.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide}
          label={order.descending ? 'Highest first' : 'Lowest first'}
          onClick={() => useLab.setState({ order: { ...order, descending: !order.descending } })}
        />
        <Button
          variant="quiet"
          icon={Pin}
          title="Show only pinned seeds"
          aria-label="Show only pinned seeds"
          aria-pressed={pinnedOnly}
          onClick={() => useLab.setState({ pinnedOnly: !pinnedOnly })}
        >
          {unreadable ? '?' : notes.size}
        </Button>
        <IconButton icon={Download} label="Save the listed seeds as CSV" onClick={() => attempt(saveCsv())} />
      </Toolbar>
      {list.endless || list.length > 0 ? (
        <SeedGrid
          // Another list starts at its top.
          key={JSON.stringify([spec.level, pinnedOnly, query, order])}
          {...{ list, spec, catalogue, notes, figureOf }}
        />
      ) : pinnedOnly ? (
        <NoPins level={spec.level} unreadable={unreadable} />
      ) : (
        <EmptyState icon={SearchX} title={searching ? 'Searching…' : 'No seed matches'} actions={searchFurther}>
          {`None of the first ${formatCount(table.length)} seeds does.`}
        </EmptyState>
      )}
      {query && !pinnedOnly && list.length > 0 && (
        <div className="gallery-footer numeric">
          <span className="muted spacer">{`${formatCount(list.length)} of ${formatCount(table.length)} seeds match`}</span>
          {!error && <MatchActions {...{ spec, list, table, text, query, notes }} />}
          {searchFurther}
        </div>
      )}
    </>
  );
}
