import { Plus } from 'lucide-react';
import * as v from 'valibot';
import { isRate, METRIC_NAMES, type MetricName } from '../../../../shared/query/metric-table';
import type { ValuePath } from '../../../../shared/documents/types';
import { withRoomRules } from '../../../../shared/templates/own-door-rules';
import { readSetting } from '../../../../shared/templates/setting-paths';
import type { LevelSettings } from '../../../../shared/templates/settings';
import { Button, Checkbox, RemoveButton } from '../../../base/ui/controls';
import { MetricSelect } from '../metric-select';

/** A rate's amount is in per cent. */
export const CHOICES_SCHEMA = v.object({
  targets: v.array(v.object({ metric: v.picklist(METRIC_NAMES), amount: v.string() })),
  keys: v.array(v.string()),
});
type TuneChoices = v.InferOutput<typeof CHOICES_SCHEMA>;

const SUGGESTED: TuneChoices['targets'] = [
  { metric: 'lockedDoors', amount: '5' },
  { metric: 'needsSearch', amount: '20' },
  { metric: 'doors', amount: '10' },
];
export const FIRST_CHOICES: TuneChoices = { targets: SUGGESTED.slice(0, 1), keys: ['door_rules.locked.chance'] };

const UNITS: Partial<Record<MetricName, string>> = {
  floorShare: '% of the map',
  keyDistance: 'rooms',
  attempts: 'a seed',
};

interface TuneFormProps {
  choices: TuneChoices;
  onChange: (choices: TuneChoices) => void;
  settings: LevelSettings;
  paths: ValuePath[];
  disabled: boolean;
}

/** The heading that a setting is listed under, and its name there. */
function placeInList(settings: LevelSettings, path: ValuePath): [group: string, name: string] {
  const [block, index] = path;
  const room = block === 'special_rooms' ? settings.special_rooms[Number(index)] : undefined;
  const name = path.slice(room ? 2 : 1).join('.');
  return [room ? `special_rooms.${index}: ${room.type}` : String(block), name];
}

function groupsOf(settings: LevelSettings, paths: ValuePath[]) {
  const groups = new Map<string, { key: string; name: string; value: string }[]>([['door_rules', []]]);
  for (const path of paths) {
    const [group, name] = placeInList(settings, path);
    const entry = { key: path.join('.'), name, value: String(readSetting(withRoomRules(settings), path)) };
    groups.set(group, [...(groups.get(group) ?? []), entry]);
  }
  return [...groups];
}

export function TuneForm({ choices, onChange, settings, paths, disabled }: TuneFormProps) {
  const { targets, keys } = choices;
  const setTargets = (changed: TuneChoices['targets']) => onChange({ keys, targets: changed });
  const unused = [...SUGGESTED, ...METRIC_NAMES.map((metric) => ({ metric, amount: '1' }))].find(
    ({ metric }) => !targets.some((target) => target.metric === metric),
  );

  return (
    <div className="tune-form">
      <fieldset disabled={disabled} tabIndex={-1}>
        <legend className="field-label">Targets</legend>
        {targets.map(({ metric, amount }, k) => (
          <div key={k} className="tune-target">
            <MetricSelect
              label={`Metric of target ${k + 1}`}
              value={metric}
              onChange={(changed) => setTargets(targets.with(k, { metric: changed, amount }))}
            />
            <input
              className="input numeric"
              type="number"
              aria-label={`Value of target ${k + 1}`}
              data-autofocus={k === 0 || undefined}
              required
              min={0}
              max={isRate(metric) || metric === 'floorShare' ? 100 : undefined}
              step="any"
              value={amount}
              onChange={(event) => setTargets(targets.with(k, { metric, amount: event.target.value }))}
            />
            <span className="muted">{isRate(metric) ? '% of floors' : (UNITS[metric] ?? 'a floor')}</span>
            <RemoveButton
              label={`target ${k + 1}`}
              disabled={targets.length === 1}
              onRemove={() => setTargets(targets.toSpliced(k, 1))}
            />
          </div>
        ))}
        {unused && (
          <Button variant="quiet" icon={Plus} onClick={() => setTargets([...targets, unused])}>
            Add a target
          </Button>
        )}
        <p className="muted">A target is met when the mean over many floors is within 2% of it.</p>
      </fieldset>
      <fieldset disabled={disabled}>
        <legend className="field-label">Settings that may move</legend>
        <div className="tune-settings">
          {groupsOf(settings, paths).map(([group, entries]) => (
            <div key={group} role="group" aria-label={group}>
              <h4 className="code muted truncate">{group}</h4>
              {entries.map(({ key, name, value }) => (
                <Checkbox
                  key={key}
                  checked={keys.includes(key)}
                  onChange={(on) =>
                    onChange({ targets, keys: on ? [...keys, key] : keys.filter((each) => each !== key) })
                  }
                >
                  <span className="code truncate spacer" title={key}>
                    {name}
                  </span>
                  <span className="muted numeric">{value}</span>
                </Checkbox>
              ))}
            </div>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
