import { Dices, Pause, Play, SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import * as v from 'valibot';
import { formatCount } from '../../../shared/analysis/format';
import { MOST_TABLE_SEEDS } from '../../../shared/analysis/seed-table';
import { levelTitle } from '../../../shared/templates/level-name';
import { useCommands } from '../../base/commands/registry';
import { Button, IconButton, Segmented } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { Banner, EmptyState, Toolbar } from '../../base/ui/surfaces';
import { LevelPicker } from '../../workspace/editing/level-picker';
import { LevelProblem } from '../../workspace/editing/level-problem';
import { GeneratorButton } from '../../workspace/programs/programs-dialog';
import { useIfAllowed, useProgramRun } from '../../workspace/programs/trust';
import { TrustQuestion } from '../../workspace/programs/trust-question';
import { usePersonal } from '../../workspace/state/personal-state';
import { useSavedSpec } from '../../workspace/analysis/specs';
import { useWorkspace } from '../../workspace/state/store';
import { ExpectPage } from './expect/expect-page';
import { GalleryPage } from './gallery/gallery-page';
import { showPage, useLab, type LabPage } from './lab-store';
import { RateStrip } from './rate-strip';
import { SweepFailure } from './sweep-failure';
import { openTuneDialog } from './tune/tune-dialog';
import { useComparison, useSweep } from './use-sweep';
import './seeds.css';

// The plotting library loads when a chart is first wanted.
const StatisticsPage = lazy(async () => ({ default: (await import('./charts/statistics-page')).StatisticsPage }));
const CampaignPage = lazy(async () => ({ default: (await import('./charts/campaign-page')).CampaignPage }));

const SEED_COUNTS = [1000, 10_000, MOST_TABLE_SEEDS];
const PAGES: { value: LabPage; label: string }[] = [
  { value: 'gallery', label: 'Gallery' },
  { value: 'statistics', label: 'Statistics' },
  { value: 'expect', label: 'Expect' },
  { value: 'campaign', label: 'Campaign' },
];

/** A hidden view finishes the sweep that it has begun, but draws nothing and starts no other until it is shown. */
function useWhileActive<Value>(value: Value, active: boolean): Value {
  const [held, setHeld] = useState(value);
  if (active && held !== value) setHeld(value);
  return active ? value : held;
}

export function SeedsView({ active }: { active: boolean }) {
  const level = useWhileActive(
    useWorkspace((state) => state.level),
    active,
  );
  const savedSpec = useWhileActive(useSavedSpec(active), active);
  const page = useLab((state) => state.page);
  const [count, setCount] = usePersonal('seeds.count', v.picklist(SEED_COUNTS), 10_000);
  const spec = useIfAllowed(level?.spec);
  const run = useProgramRun(spec);
  const [stoppedAt, setStoppedAt] = useState<{ spec: unknown; count: number }>();
  const stopped = stoppedAt !== undefined && stoppedAt.spec === spec && stoppedAt.count === count;
  const [tries, setTries] = useState(0);
  const latest = useSweep(spec, { count, stopped, tries });
  const sweep = useWhileActive(latest, active);
  const comparison = useWhileActive(useComparison(savedSpec, spec, sweep, { count, stopped, tries }), active);

  const done = latest && latest.spec === spec ? Math.min(count, latest.table.length) : 0;
  const unfinished = spec !== undefined && done < count && !latest?.failure;
  const toggleStopped = () => setStoppedAt(stopped ? undefined : { spec, count });
  const stopLabel = stopped ? 'Resume the sweep' : 'Stop the sweep';
  const largerCount = SEED_COUNTS.find((larger) => larger > count);

  useCommands([
    { id: 'seeds.stop', title: `Seeds: ${stopLabel}`, when: () => unfinished, run: toggleStopped },
    ...SEED_COUNTS.map((each) => ({
      id: `seeds.count-${each}`,
      title: `Seeds: Sweep ${formatCount(each)} seeds`,
      when: () => active,
      run: () => setCount(each),
    })),
  ]);

  if (!level) {
    return (
      <EmptyState icon={Dices} title="No level to sweep">
        Open or create a level template to see what its rules do across thousands of seeds.
      </EmptyState>
    );
  }

  return (
    <div className="seeds-view">
      <Toolbar label="Seeds">
        <LevelPicker />
        <Segmented label="Page" value={page} options={PAGES} onChange={showPage} />
        <span className="spacer" />
        <GeneratorButton />
        {unfinished && <IconButton icon={stopped ? Play : Pause} label={stopLabel} onClick={toggleStopped} />}
        <select
          className="input"
          aria-label="Seeds to sweep"
          hidden={page === 'campaign'}
          value={count}
          onChange={(event) => setCount(Number(event.target.value))}
        >
          {SEED_COUNTS.map((each) => (
            <option key={each} value={each}>
              {formatCount(each)} seeds
            </option>
          ))}
        </select>
        <Button icon={SlidersHorizontal} disabled={!spec || !!level.problem} onClick={() => attempt(openTuneDialog())}>
          Tune…
        </Button>
      </Toolbar>
      <progress className="seeds-progress" aria-label="Sweep" data-idle={!unfinished} value={done} max={count} />
      {level.problem && spec && (
        <Banner tone="warning">
          <b>Stale: these are the last good text’s floors.</b> <LevelProblem level={level} />
        </Banner>
      )}
      {sweep?.failure && page !== 'campaign' && (
        <SweepFailure reason={sweep.failure} retry={() => setTries(tries + 1)} />
      )}
      {spec && page !== 'campaign' && <RateStrip {...{ sweep, comparison, done, count }} expect={level.expect} />}
      {!spec && level.spec?.program && page !== 'campaign' && (
        <TrustQuestion program={level.spec.program} level={level.level} />
      )}
      {!level.spec && page !== 'campaign' && (
        <EmptyState icon={Dices} title={`${levelTitle(level)} has an error`}>
          <LevelProblem level={level} />
        </EmptyState>
      )}
      {spec && (
        <div className="seeds-page" hidden={page !== 'gallery'}>
          <GalleryPage
            key={run}
            spec={spec}
            catalogue={level.catalogue}
            sweep={sweep}
            active={active && page === 'gallery'}
            searching={unfinished && !stopped}
            more={largerCount ? { count: largerCount, run: () => setCount(largerCount) } : undefined}
          />
        </div>
      )}
      {page === 'expect' && sweep && (
        <ExpectPage key={`${level.level} ${level.templatePath}`} level={level} sweep={sweep} />
      )}
      <Suspense>
        {page === 'statistics' && sweep && sweep.table.length > 0 && (
          <StatisticsPage sweep={sweep} comparison={comparison} templatePath={level.templatePath} />
        )}
        {page === 'campaign' && (
          <CampaignPage
            key={level.templatePath}
            templatePath={level.templatePath}
            level={level.level}
            active={active}
          />
        )}
      </Suspense>
    </div>
  );
}
