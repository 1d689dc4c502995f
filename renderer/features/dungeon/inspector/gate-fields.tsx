import { BUILT_IN_STYLES } from '../../../../shared/picture/floor/looks';
import { distinct } from '../../../../shared/documents/distinct';
import { openerOf, type Gate } from '../../../../shared/templates/progression-settings';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { settingSchema, TEMPLATE_SCHEMA } from '../../../../shared/templates/template-schema';
import type { FieldProps } from '../../../workspace/form/field';
import { ChoiceField } from '../../../workspace/form/scalar-fields';
import { SchemaForm } from '../../../workspace/form/schema-form';
import type { LevelDetail } from '../../../workspace/state/outline';
import { hasSetting, namesFor, objectionTo, roomsFor } from './gate-choices';
import { usePuzzleIds } from './use-puzzle-ids';

interface GateFieldsProps {
  gate: Gate;
  index: number;
  level: LevelDetail;
  spec: FloorSpec;
  /** Undefined takes the setting out of the text. */
  onChange: (name: string, value: unknown) => void;
}

const SCHEMA = settingSchema(['progression', 'gates', 0])!;
const nameOf = ({ path }: FieldProps): string => String(path[0]);

/** The settings of the one gate that is chosen in the list. */
export function GateFields({ gate, index, level, spec, onChange }: GateFieldsProps) {
  const puzzleIds = usePuzzleIds(level.templatePath);
  const { kind } = openerOf(gate);
  const puzzles = namesFor('puzzle', spec, level, puzzleIds, gate);
  const choices: Partial<Record<string, { choices: string[]; none?: string }>> = {
    puzzle: { choices: puzzles },
    reward_of: { choices: gate.count > 1 ? [] : puzzles, none: 'No puzzle' },
    room: { choices: roomsFor(gate, spec), none: 'Any room' },
  };
  const doors = level.catalogue.filter(({ use }) => use === 'door').map(({ id }) => id);
  const suggestions: Partial<Record<string, string[]>> = {
    [kind]: namesFor(kind, spec, level, puzzleIds, gate),
    style: distinct([
      ...spec.settings.door_rules.styles.map(({ type }) => type),
      ...(doors.length > 0 ? doors : BUILT_IN_STYLES),
    ]),
  };

  function visibilityOf(field: FieldProps) {
    const name = nameOf(field);
    const isOfUse = hasSetting(gate, name) && choices[name]?.choices.length !== 0;
    return isOfUse || (name !== 'count' && field.value !== undefined) ? 'shown' : 'hidden';
  }
  function controlFor(field: FieldProps) {
    const offered = choices[nameOf(field)];
    return offered && <ChoiceField {...field} {...offered} isRequired={nameOf(field) === kind} />;
  }
  function write(changed: unknown) {
    const before: Record<string, unknown> = { ...gate };
    for (const [name, value] of Object.entries(changed as Gate)) if (value !== before[name]) onChange(name, value);
  }

  return (
    <div className="dungeon-gate-fields">
      <SchemaForm
        root={TEMPLATE_SCHEMA}
        schema={SCHEMA}
        label={`Gate ${index + 1}`}
        value={gate}
        {...{ visibilityOf, controlFor }}
        suggestionsFor={(field) => suggestions[nameOf(field)]}
        refusalOf={(field, value) =>
          objectionTo({ ...gate, [nameOf(field)]: value ?? field.schema.default }, gate, spec)
        }
        onChange={write}
      />
    </div>
  );
}
