import { memo } from 'react';
import { create } from 'zustand';
import { LEVEL_SCOPE } from '../../../../shared/dungeon/floor';
import { METRIC_LABELS, type MetricName } from '../../../../shared/floor/metrics/names';
import { Segmented } from '../../../base/ui/controls';
import type { LevelDetail } from '../../../workspace/state/outline';
import type { IsShown } from '../layers';
import type { Picked } from '../picking';
import type { Preview } from '../../floor-view/preview/preview';
import { usePatchedSpec } from '../../floor-view/preview/preview-store';
import { specialEntryOf } from '../../floor-view/subjects';
import { ProgressionSection } from './progression-section';
import { PickedCard } from './picked-card';
import { ProofPanel } from './proof-panel';
import { SettingsPanel } from './settings-panel';
import { TilesetSection } from './tileset-section';
import { Tuning } from './tuning';
import './inspector.css';

export const INSPECTOR_PAGES = [
  { value: 'tune', label: 'Tune' },
  { value: 'proof', label: 'Proof' },
  { value: 'settings', label: 'Settings' },
] as const;

type Page = (typeof INSPECTOR_PAGES)[number]['value'];

const usePage = create<Page>(() => 'tune');
export const showInspectorPage = (page: Page): void => usePage.setState(page, true);

const COUNTS: [MetricName, string][] = [
  ['doors', 'Doors'],
  ['secretDoors', 'Secret'],
  ['lockedDoors', 'Locks'],
  ['keysNeeded', 'Keys needed'],
];

interface InspectorProps {
  preview: Preview;
  level: LevelDetail;
  picked?: Picked;
  isShown: IsShown;
}

/** The rules that govern the selection, if it has any of its own. */
function scopeOf({ insight }: Preview, { subject }: Picked): number | undefined {
  if (subject.kind === 'room') return specialEntryOf(insight, subject.room);
  if (subject.kind !== 'site') return undefined;
  return subject.site.origin === 'room' ? Number(subject.site.rulesPath[1]) : LEVEL_SCOPE;
}

export const Inspector = memo(function Inspector({ preview, level, picked, isShown }: InspectorProps) {
  const page = usePage();
  const spec = usePatchedSpec(level) ?? preview.spec;
  return (
    <aside className="dungeon-inspector" aria-label="Inspector">
      <div className="dungeon-counts" data-large={preview.insight.metrics.doors >= 1000}>
        {COUNTS.map(([name, label]) => (
          <div key={name} role="group" aria-label={`${label} on this floor`} title={METRIC_LABELS[name].description}>
            <dl>
              <dt>{label}</dt>
              <dd className="numeric">{preview.insight.metrics[name]}</dd>
            </dl>
          </div>
        ))}
      </div>
      <Segmented label="Inspector page" value={page} options={INSPECTOR_PAGES} onChange={showInspectorPage} />
      <div className="dungeon-inspector-page">
        {page === 'tune' && preview.looks.art && <TilesetSection art={preview.looks.art} floor={preview.floor} />}
        {page === 'tune' && (
          <ProgressionSection
            key={`gates ${level.level} ${level.templatePath}`}
            {...{ preview, level, spec, isShown }}
          />
        )}
        {page === 'tune' && (
          <Tuning
            key={`${level.level} ${level.templatePath}`}
            {...{ preview, level }}
            settings={(level.spec ?? preview.spec).settings}
            pickedScope={picked && scopeOf(preview, picked)}
          />
        )}
        {page === 'proof' && <ProofPanel {...{ preview, isShown }} />}
        {page === 'settings' && <SettingsPanel {...{ level, spec }} />}
      </div>
      {picked && <PickedCard {...{ preview, picked, isShown }} />}
    </aside>
  );
});
