import { schemaAt } from '../../../shared/documents/schema/schema';
import type { ValuePath } from '../../../shared/documents/types';
import { statesOf } from '../../../shared/floor/mechanics/things';
import type { MapOptions } from '../../../shared/maps/legend/legend';
import type { FloorNames } from '../../../shared/paint/condition-parts';
import { switchesOf } from '../../../shared/paint/sheet';
import { withStates } from '../../../shared/paint/renames';
import { LEVELS_KEY, TEMPLATE_SCHEMA } from '../../../shared/templates/template-schema';
import type { FieldProps } from '../../workspace/form/field';
import { SchemaForm } from '../../workspace/form/schema-form';
import { ConditionField } from './condition-field';
import type { Hand } from './hand';

/** What the canvas sets, and what concerns only a map from a file. */
const SET_ELSEWHERE = new Set([
  'file',
  'rows',
  'areas',
  'legend',
  'ignore',
  'level',
  'world',
  'start',
  'stairs',
  'rooms',
  'switches',
]);

interface RulesFormProps {
  hand: Hand;
  /** Of the `map` block, inside its level. */
  path: ValuePath;
  names: FloorNames;
  /** By default, all that it has. */
  only?: keyof MapOptions;
}

/** The settings of the `map` block itself, such as its goal. */
export function RulesForm({ hand: { sheet, write }, path, names, only }: RulesFormProps) {
  const { properties = {} } = schemaAt(TEMPLATE_SCHEMA, [LEVELS_KEY, 1, ...path])!;
  const keys = Object.keys(properties).filter((key) =>
    only ? key === only : !SET_ELSEWHERE.has(key),
  ) as (keyof MapOptions)[];
  const change = (block: unknown) => {
    const settings = block as MapOptions;
    write({
      ...sheet,
      ...Object.fromEntries(
        keys.filter((key) => settings[key] !== sheet[key]).map((key) => [key, settings[key] || undefined]),
      ),
    });
  };
  return (
    <SchemaForm
      label="Rules"
      root={TEMPLATE_SCHEMA}
      schema={{ type: 'object', properties: Object.fromEntries(keys.map((key) => [key, properties[key]!])) }}
      value={Object.fromEntries(keys.map((key) => [key, sheet[key]]))}
      controlFor={(field: FieldProps) =>
        field.schema['x-condition'] ? <ConditionField {...field} names={names} /> : undefined
      }
      visibilityOf={() => 'shown'}
      onChange={change}
    />
  );
}

const STATES = { type: 'array', description: 'The first is the one that it starts in.', items: { type: 'string' } };

/** A switch's states. They are written in the map's own `switches` once they are changed. */
export function StatesForm({ hand: { sheet, write }, name }: { hand: Hand; name: string }) {
  const states = statesOf({ switches: switchesOf(sheet) }, name);
  function freeState(): string {
    let number = states.length + 1;
    while (states.includes(`state_${number}`)) number++;
    return `state_${number}`;
  }
  return (
    <SchemaForm
      label={`States of ${name}`}
      root={TEMPLATE_SCHEMA}
      schema={STATES}
      value={states}
      starterFor={freeState}
      onChange={(next) => write(withStates(sheet, name, next as string[]))}
    />
  );
}
