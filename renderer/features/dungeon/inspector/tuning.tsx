import { useState } from 'react';
import type { ValuePath } from '../../../../shared/documents/types';
import { listed } from '../../../../shared/documents/wording';
import { LEVEL_SCOPE, scopedPath } from '../../../../shared/dungeon/floor';
import { BUILT_IN_STYLES, doorLook } from '../../../../shared/picture/floor/looks';
import { entitySprite } from '../../../../shared/picture/floor/marks';
import { withOwnSetting } from '../../../../shared/templates/own-door-rules';
import { specialRoomLabels } from '../../../../shared/templates/room-labels';
import { describeSetting } from '../../../../shared/templates/setting-paths';
import type { KeyPlacement, LevelSettings } from '../../../../shared/templates/settings';
import { Section } from '../../../base/ui/surfaces';
import { analysisWorker } from '../../../workspace/analysis/analysis-client';
import { editInTurn, levelPath, setValue } from '../../../workspace/editing/edits';
import { useEdited } from '../../../workspace/editing/use-edited';
import type { LevelDetail } from '../../../workspace/state/outline';
import type { Preview } from '../../floor-view/preview/preview';
import { patchedSettings, usePreview } from '../../floor-view/preview/preview-store';
import { AddChoice } from './add-choice';
import { KeysSection } from './keys-section';
import { LayoutSliders } from './layout-sliders';
import { NoDoorways } from './no-doorways';
import { SettingSlider } from './setting-slider';
import { useGrowingMaximum } from './use-growing-maximum';
import { usePuzzleIds } from './use-puzzle-ids';
import { WeightSliders } from './weight-sliders';

const CHANCE_SCALE = { min: 0, max: 1, step: 0.01 };
/** Density is a chance for each tile, so the values of use all lie near 0. */
const USUAL_MOST_DENSITY = 0.2;
const FIRST_SEAL_CHANCE = 0.2;
const KEY_PLACEMENTS: Record<KeyPlacement, string> = { reachable: 'Reachable', anywhere: 'Anywhere', none: 'None' };

interface TuningProps {
  preview: Preview;
  level: LevelDetail;
  settings: LevelSettings;
  /** The scope of the selected door or room, which the sliders then turn to. */
  pickedScope?: number;
}

/** The door and trap rules of the level, or of one of its special rooms, as controls that edit the text. */
export function Tuning({ preview, level, settings: checked, pickedScope }: TuningProps) {
  const [edited, edit] = useEdited(checked);
  // The sliders go last, since one may belong to an entry that has only just been added.
  const patches = usePreview((state) => state.patches);
  const settings = patchedSettings(edited, level, patches);
  const { map } = preview.spec;
  const specialRooms = settings.map ? [] : settings.special_rooms;
  // On a level whose only doors are a special room's, those are the rules to tune.
  const firstScope = level.written.door_rules ? LEVEL_SCOPE : specialRooms.findIndex((entry) => entry.door_rules);
  const [choice, setChoice] = useState({ scope: pickedScope ?? firstScope, pickedScope });
  if (choice.pickedScope !== pickedScope) setChoice({ scope: pickedScope ?? choice.scope, pickedScope });
  const room = specialRooms[choice.scope];
  const scope = room ? choice.scope : LEVEL_SCOPE;
  const { door_rules: doors = settings.door_rules, trap_rules: traps } = room ?? settings;
  const densityScale = {
    min: 0,
    max: useGrowingMaximum((traps?.density ?? 0) > USUAL_MOST_DENSITY ? 1 : USUAL_MOST_DENSITY),
    step: 0.001,
  };
  const puzzleIds = usePuzzleIds(level.templatePath);

  const doorPath = (...keys: string[]) => scopedPath(scope, 'door_rules', ...keys);
  const write = (
    path: ValuePath,
    value: unknown,
    written = setValue(level.templatePath, levelPath(level.level, path), value),
  ) => edit((before) => withOwnSetting(before, path, value), written);
  const tallyAt = (path: ValuePath) => preview.insight.tallies.find((tally) => tally.path.join('.') === path.join('.'));
  const chance = (label: string, path: ValuePath, value: number, scale = CHANCE_SCALE) => (
    <SettingSlider {...{ level, label, path, value, scale }} share={value} tally={tallyAt(path)} />
  );
  function append<Item>(path: ValuePath, present: Item[], item: Item) {
    const [at, all] = [levelPath(level.level, path), [...present, item]];
    const written = editInTurn(level.templatePath, (file) => analysisWorker.call('planLongerList', file, at, all));
    write(path, all, written);
  }
  const catalogueDoors = level.catalogue.filter(
    ({ section, id, glyph }) => section === 'map_features' && (glyph === '+' || id.includes('door')),
  );
  const styles = catalogueDoors.length > 0 ? catalogueDoors.map(({ id }) => id) : BUILT_IN_STYLES;
  const lightest = Math.max(1, Math.min(...doors.styles.map(({ weight }) => weight)));

  return (
    <fieldset className="dungeon-tuning" disabled={level.problem !== undefined}>
      {specialRooms.length > 0 && (
        <label className="dungeon-row dungeon-scope">
          Rules of
          <select
            className="input"
            value={scope}
            onChange={(event) => setChoice({ scope: Number(event.target.value), pickedScope })}
          >
            <option value={LEVEL_SCOPE}>The level</option>
            {specialRoomLabels(specialRooms).map((label, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
      <Section title="Door rules">
        {map?.doorways.length === 0 && (
          <NoDoorways find={settings.map?.doorways === 'auto' ? undefined : () => write(['map', 'doorways'], 'auto')} />
        )}
        <SharedNote level={level} block={doorPath()} />
        {/* One line either way, so that the sliders stay under the pointer when a drag gives the room its rules. */}
        {room && (
          <p className="dungeon-note truncate">
            {room.door_rules ? 'This room’s own rules.' : 'The level’s, until changed here.'}
          </p>
        )}
        {chance('Doors', doorPath('spawn_ratio'), doors.spawn_ratio)}
        {chance('Locked', doorPath('locked', 'chance'), doors.locked.chance)}
        {chance('Secret', doorPath('secret', 'chance'), doors.secret.chance)}
        {doors.puzzle.ids.length > 0 && chance('Sealed', doorPath('puzzle', 'chance'), doors.puzzle.chance)}
        <label className="dungeon-row" title={describeSetting(doorPath('locked', 'key_placement'))?.description}>
          Key placement
          <select
            className="input"
            value={doors.locked.key_placement}
            onChange={(event) => write(doorPath('locked', 'key_placement'), event.target.value)}
          >
            {Object.entries(KEY_PLACEMENTS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <AddChoice
          label="Seal doors with a puzzle"
          choices={puzzleIds.filter((id) => !doors.puzzle.ids.includes(id))}
          onAdd={(id) =>
            doors.puzzle.ids.length > 0
              ? append(doorPath('puzzle', 'ids'), doors.puzzle.ids, id)
              : write(doorPath('puzzle'), { chance: doors.puzzle.chance || FIRST_SEAL_CHANCE, ids: [id] })
          }
        />
      </Section>
      <KeysSection {...{ preview, level, settings }} />
      <Section title="Door styles">
        <WeightSliders
          key={scope}
          {...{ level, tallyAt }}
          listPath={doorPath('styles')}
          entries={doors.styles.map(({ type, weight }) => ({
            id: type,
            weight,
            sprite: { kind: 'door', ...doorLook(preview.looks, type), vertical: false },
          }))}
        />
        <AddChoice
          label="Add a style"
          choices={styles.filter((id) => !doors.styles.some(({ type }) => type === id))}
          onAdd={(type) => append(doorPath('styles'), doors.styles, { type, weight: lightest })}
        />
      </Section>
      {traps && traps.trap_table.length > 0 && (
        <Section title="Traps">
          <SharedNote level={level} block={scopedPath(scope, 'trap_rules')} />
          {chance('Trap density', scopedPath(scope, 'trap_rules', 'density'), traps.density, densityScale)}
          <WeightSliders
            key={scope}
            {...{ level, tallyAt }}
            listPath={scopedPath(scope, 'trap_rules', 'trap_table')}
            entries={traps.trap_table.map(({ id, weight }) => ({
              id,
              weight,
              sprite: entitySprite({ kind: 'trap', type: id }, preview.looks),
            }))}
          />
        </Section>
      )}
      {!map && !preview.spec.program && <LayoutSliders {...{ preview, level, settings, write }} />}
    </fieldset>
  );
}

/** Warns, before any edit, that part of a block comes through a YAML anchor. */
function SharedNote({ level, block }: { level: LevelDetail; block: ValuePath }) {
  const inside = Object.entries(level.written).filter(([path]) => `${path}.`.startsWith(`${block.join('.')}.`));
  const anchors = [...new Set(inside.flatMap(([, { anchor }]) => (anchor === undefined ? [] : `&${anchor}`)))];
  if (anchors.length === 0) return null;
  return (
    <p className="dungeon-note">Values shared through {listed(anchors, 'and')} change for their other users too.</p>
  );
}
