import { ListChecks, Pin } from 'lucide-react';
import { formatCount } from '../../../../shared/analysis/format';
import type { SeedTable } from '../../../../shared/analysis/seed-table';
import { distinct } from '../../../../shared/documents/distinct';
import { counted, listed } from '../../../../shared/documents/wording';
import { narrowed } from '../../../../shared/query/narrow';
import type { Query } from '../../../../shared/query/parse';
import { metricsIn } from '../../../../shared/query/satisfy';
import { OUTCOME_METRICS } from '../../../../shared/templates/checks/require';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { Button } from '../../../base/ui/controls';
import { ask } from '../../../base/ui/dialog-stack';
import { attempt, notify } from '../../../base/ui/notices';
import { levelPath, setValue } from '../../../workspace/editing/edits';
import { useWorkspace } from '../../../workspace/state/store';
import { pinSeeds } from '../pins';
import { seedsMovedBy } from './pin-metrics';
import { requireCost } from './require-cost';
import type { SeedList } from './seed-list';

/** Pins are lines of a file that a team shares. */
const MOST_PINS = 1000;
const MOST_UNASKED = 50;
const MOST_UNMET_UNASKED = 0.01;

interface MatchActionsProps {
  spec: FloorSpec;
  text: string;
  query: Query;
  /** The matches, which are at least one, and the seeds that were searched. */
  list: SeedList;
  table: SeedTable;
  notes: ReadonlyMap<string, string>;
}

/** What can be done with a search's matches all at once. */
export function MatchActions({ spec, text, query, list, table, notes }: MatchActionsProps) {
  const templatePath = useWorkspace(({ level }) => (level?.problem === undefined ? level?.templatePath : undefined));
  const { require, max_attempts, door_overrides } = spec.settings;
  const outcome = metricsIn(query).find((metric) => OUTCOME_METRICS.has(metric));
  const required = narrowed(require, text);
  const { attempts, unmet } = requireCost(table, text, max_attempts);
  const cost = `about ${counted(Math.round(attempts), 'attempt')}`;
  const objection = outcome
    ? `${outcome} tells how require fared, so require cannot ask about it.`
    : required === require
      ? 'The level requires this already.'
      : undefined;

  async function requireIt() {
    const kept = distinct([...notes.keys(), ...door_overrides.map(({ seed }) => String(seed))]);
    const moved = await seedsMovedBy(required, spec, kept);
    const isRare = unmet > MOST_UNMET_UNASKED;
    const warnings = [
      moved.length > 0 &&
        `Of the seeds that you have pinned or changed by hand, ${listed(moved, 'and', 5)} would lose the floor that you chose, which does not match.`,
      isRare &&
        `A seed would take ${cost}, and about ${Math.round(unmet * 100)}% of seeds would find no such floor within max_attempts, which is ${formatCount(max_attempts)}. Export refuses those. To avoid that, loosen the search or raise max_attempts.`,
    ].filter(Boolean);
    const question = {
      title:
        moved.length > 0
          ? `Replace the floor of ${counted(moved.length, 'seed')} that you kept?`
          : 'Require so rare a floor?',
      message: warnings.join(' '),
      choices: [{ value: 'require', label: 'Require it' }],
    };
    if (warnings.length === 0 || (await ask(question)))
      await setValue(templatePath!, levelPath(spec.level, ['require']), required);
  }

  async function pinAll() {
    const seeds = Array.from({ length: Math.min(list.length, MOST_PINS) }, (_, index) => list.seedAt(index));
    const fresh = seeds.filter((seed) => !notes.has(seed));
    const which = list.length > MOST_PINS ? `the first ${formatCount(MOST_PINS)} matches` : 'all the matches';
    if (fresh.length === 0) return notify('info', `You have pinned ${which} already.`);
    const question = {
      title: `Pin ${which}?`,
      message: `That adds ${formatCount(fresh.length)} pins to portcullis.json. To keep every floor to this search, require it instead.`,
      choices: [{ value: 'pin', label: 'Pin them' }],
    };
    if ((fresh.length <= MOST_UNASKED && list.length <= MOST_PINS) || (await ask(question))) await pinSeeds(fresh);
  }

  return (
    <>
      <Button icon={Pin} onClick={() => attempt(pinAll())}>
        Pin all matches
      </Button>
      <Button
        icon={ListChecks}
        disabled={templatePath === undefined || objection !== undefined}
        title={
          objection ?? `Write this search as the level’s require, so that every seed matches. Each will take ${cost}.`
        }
        onClick={() => attempt(requireIt())}
      >
        Require this
      </Button>
    </>
  );
}
