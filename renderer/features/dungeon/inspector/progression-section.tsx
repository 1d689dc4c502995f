import { ChevronDown, ChevronUp } from 'lucide-react';
import { useRef, useState } from 'react';
import { counted } from '../../../../shared/documents/wording';
import { spentTags } from '../../../../shared/floor/mechanics/doors';
import { entitySprite } from '../../../../shared/picture/floor/marks';
import { type GateEdit, withGateEdit } from '../../../../shared/templates/gate-edits';
import {
  keepsDistance,
  OPENER_KINDS,
  openerOf,
  type Progression,
  statesProgression,
} from '../../../../shared/templates/progression-settings';
import { describeSetting } from '../../../../shared/templates/setting-paths';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { IconButton, RemoveButton } from '../../../base/ui/controls';
import { scrollIntoView } from '../../../base/ui/scroll-into-view';
import { Section } from '../../../base/ui/surfaces';
import { analysisWorker } from '../../../workspace/analysis/analysis-client';
import { editInTurn, levelPath, setValue } from '../../../workspace/editing/edits';
import { useEdited } from '../../../workspace/editing/use-edited';
import type { LevelDetail } from '../../../workspace/state/outline';
import { SpriteIcon } from '../../floor-view/canvas/sprite-icon';
import type { Preview } from '../../floor-view/preview/preview';
import { gateName } from '../gate-facts';
import type { IsShown } from '../layers';
import { pick, revealSetting } from '../picking';
import { AddGate } from './add-gate';
import { GateFields } from './gate-fields';
import { readRange, readWeight } from './typed-numbers';
import { TypedValue } from './typed-value';
import './progression.css';

interface ProgressionProps {
  preview: Preview;
  level: LevelDetail;
  spec: FloorSpec;
  isShown: IsShown;
}

const GATES = ['progression', 'gates'];

/** The level's gates in their order, as controls that edit the text. */
export function ProgressionSection({ preview, level, spec: checked, isShown }: ProgressionProps) {
  const [progression, edit] = useEdited(checked.settings.progression);
  const spec = { ...checked, settings: { ...checked.settings, progression } };
  const { require } = spec.settings;
  const { gates, key_distance, shortcuts } = progression;
  const isUsed = statesProgression(progression) || require !== undefined;
  const [wasUsed, setWasUsed] = useState(isUsed);
  if (isUsed && !wasUsed) setWasUsed(true);
  const { attempts, unmet } = preview.insight.metrics;
  const list = useRef<HTMLOListElement>(null);
  const [chosen, setChosen] = useState(-1);

  const set = <Name extends keyof Progression>(
    name: Name,
    value: Progression[Name],
    written = setValue(level.templatePath, levelPath(level.level, ['progression', name]), value),
  ) => edit((before) => ({ ...before, [name]: value }), written);

  function editGates(change: GateEdit) {
    const path = levelPath(level.level, GATES);
    const written = editInTurn(level.templatePath, (file) =>
      analysisWorker.call('planGateEdit', file, path, gates, change),
    );
    set('gates', withGateEdit(gates, change), written);
  }
  function move(from: number, by: -1 | 1) {
    if (!gates[from + by]) return;
    setChosen(-1);
    // The focus goes with the gate, so that it can be moved on.
    list.current!.querySelectorAll<HTMLElement>(`[data-move='${by}']`)[from + by]?.focus();
    editGates({ kind: 'swapWithNext', index: Math.min(from, from + by) });
  }
  function remove(index: number) {
    setChosen(-1);
    editGates({ kind: 'remove', index });
  }
  function show(index: number) {
    setChosen(index === chosen ? -1 : index);
    const door = [...preview.floor.doors, ...preview.insight.moats].find(({ gate }) => gate === index);
    if (door) pick(preview, door, isShown);
    revealSetting(preview, [...GATES, index]);
  }

  const cost = attempts > 1 && <span className="dungeon-aside numeric">{counted(attempts, 'attempt')}</span>;
  return (
    <fieldset className="dungeon-tuning" disabled={level.problem !== undefined}>
      <Section title="Progression" startClosed={!wasUsed} aside={cost}>
        <ol ref={list} className="dungeon-gates" aria-label="Gates" tabIndex={-1}>
          {gates.flatMap((gate, index) => {
            const { kind, subject } = openerOf(gate);
            const name = gateName(gate, spec);
            return [
              <li key={index}>
                <button
                  type="button"
                  className="dungeon-gate"
                  title={`Gate ${index + 1}: ${name}. Select it on the floor, and show its settings.`}
                  aria-expanded={index === chosen}
                  onClick={() => show(index)}
                >
                  <small className="numeric">{index + 1}</small>
                  <SpriteIcon
                    sprite={entitySprite(
                      { kind: OPENER_KINDS[kind], type: subject },
                      preview.looks,
                      spentTags(preview.floor),
                    )}
                  />
                  <span className="truncate">{name}</span>
                  {kind === 'key' && gate.count > 1 && <b>×{gate.count}</b>}
                </button>
                <IconButton
                  icon={ChevronUp}
                  label={`Move ${name} earlier`}
                  aria-disabled={index === 0}
                  data-move={-1}
                  onClick={() => move(index, -1)}
                />
                <IconButton
                  icon={ChevronDown}
                  label={`Move ${name} later`}
                  aria-disabled={index === gates.length - 1}
                  data-move={1}
                  onClick={() => move(index, 1)}
                />
                <RemoveButton label={name} onRemove={() => remove(index)} />
              </li>,
              index === chosen && (
                <li key={`fields ${index}`} ref={scrollIntoView}>
                  <GateFields
                    {...{ gate, index, level, spec }}
                    onChange={(setting, value) => editGates({ kind: 'set', index, name: setting, value })}
                  />
                </li>
              ),
            ];
          })}
        </ol>
        <AddGate {...{ level, spec }} onAdd={(gate) => editGates({ kind: 'add', gate })} />
        {gates.some((gate) => keepsDistance(openerOf(gate).kind)) && (
          <div
            className="dungeon-slider-words dungeon-key-distance"
            role="group"
            aria-label="Key distance"
            title={describeSetting(['progression', 'key_distance'])?.description}
          >
            Key distance{' '}
            <TypedValue
              label="Key distance"
              value={key_distance}
              hint="Such as 2 (or more), or 2-4"
              read={readRange}
              onChange={(value) => set('key_distance', value)}
            >
              {typeof key_distance === 'number' ? `${key_distance}+` : key_distance} rooms
            </TypedValue>
          </div>
        )}
        <div
          className="dungeon-slider-words"
          role="group"
          aria-label="Shortcuts"
          title={describeSetting(['progression', 'shortcuts'])?.description}
        >
          Shortcuts{' '}
          <TypedValue
            label="Shortcuts"
            value={shortcuts}
            hint="0 or more"
            read={(text) => readWeight(text, 0)}
            onChange={(value) => set('shortcuts', value)}
          >
            {shortcuts} or more
          </TypedValue>{' '}
          <span className="dungeon-slider-seen numeric">{preview.insight.metrics.shortcuts} here</span>
        </div>
        {require !== undefined && (
          <button
            type="button"
            className="dungeon-require dungeon-note"
            title="Show this setting in the text"
            onClick={() => revealSetting(preview, ['require'])}
          >
            Requires <span className="code">{require}</span>
          </button>
        )}
        {(attempts > 1 || unmet > 0) && (
          <p className={unmet ? 'dungeon-note tone-warning' : 'dungeon-note'}>
            {unmet
              ? `This seed is unmet, after ${counted(attempts, 'attempt')}.`
              : `This seed took ${attempts} attempts to give a floor that serves.`}
          </p>
        )}
      </Section>
    </fieldset>
  );
}
