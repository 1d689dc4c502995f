// A form for any value that a JSON Schema describes, so that a new field needs no new form.
import { createElement, use, type ComponentType } from 'react';
import { kindOfValue, kindsOf, starterFor, type ValueKind } from '../../../shared/documents/schema/form-fields';
import type { Schema } from '../../../shared/documents/schema/schema';
import { BlockField } from './block-field';
import { FormContext, type FieldProps, type FormOptions } from './field';
import { ListField, NamedField } from './list-fields';
import { ChoiceField, FlagField, NumberField, TextField } from './scalar-fields';
import './form.css';

const KINDS: Record<ValueKind, { name: string; Field: ComponentType<FieldProps> }> = {
  string: { name: 'Text', Field: TextField },
  number: { name: 'Number', Field: NumberField },
  boolean: { name: 'Yes or no', Field: FlagField },
  array: { name: 'List', Field: ListField },
  object: { name: 'Settings', Field: BlockField },
};

function fieldFor(schema: Schema, kind: ValueKind): ComponentType<FieldProps> {
  if (schema.enum && (kind === 'string' || kind === 'number')) return ChoiceField;
  return kind === 'object' && !schema.properties ? NamedField : KINDS[kind].Field;
}

function Control(field: FieldProps) {
  const { schema, label, value, onChange } = field;
  const { root, controlFor } = use(FormContext);
  const own = controlFor?.(field);
  if (own !== undefined) return own;

  const kinds = kindsOf(schema);
  const kind = kinds.find((allowed) => allowed === kindOfValue(value)) ?? kinds[0] ?? 'string';
  const control = createElement(fieldFor(schema, kind), field);
  if (kinds.length < 2) return control;
  return (
    <div className="form-either">
      {control}
      <select
        className="input"
        aria-label={`${label}: kind of value`}
        title={schema['x-expected']}
        value={kind}
        onChange={({ target }) => onChange(starterFor(root, schema, target.value as ValueKind))}
      >
        {kinds.map((allowed) => (
          <option key={allowed} value={allowed}>
            {KINDS[allowed].name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SchemaFormProps extends FormOptions {
  /** The whole schema, for its `$defs`. */
  root: Schema;
  /** The part that describes `value`. */
  schema: Schema;
  label: string;
  value: unknown;
  /** Called once for each gesture, with the whole new value. `useWrittenValue` makes one text edit of it. */
  onChange: (value: unknown) => void;
}

/** Give it a new `key` for each thing that it edits, so that nothing half-typed passes from one to the next. */
export function SchemaForm({ schema, label, value, onChange, ...options }: SchemaFormProps) {
  return (
    <FormContext value={{ ...options, Control }}>
      <div className="schema-form" role="form" aria-label={label}>
        <Control schema={schema} path={[]} label={label} value={value} isRequired onChange={onChange} />
      </div>
    </FormContext>
  );
}
