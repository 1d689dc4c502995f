import { use, type ReactNode } from 'react';
import { refuseNumber } from '../../../shared/documents/schema/form-fields';
import { Checkbox } from '../../base/ui/controls';
import { FormContext, type FieldProps } from './field';
import { TextInput } from './text-input';

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value);

/** A label beside its control. An item of a list needs none in sight. */
function Row({ field, children }: { field: FieldProps; children: ReactNode }) {
  const isItem = typeof field.path.at(-1) === 'number';
  return (
    <label className={isItem ? 'form-item-value' : 'form-row'} title={field.schema.description}>
      {!isItem && <span className="field-label">{field.label}</span>}
      {children}
    </label>
  );
}

export function TextField(field: FieldProps) {
  const { schema, label, value, isRequired, onChange } = field;
  const { suggestionsFor, refusalOf } = use(FormContext);
  const suggestions = suggestionsFor?.(field) ?? schema.examples?.map(asText);
  return (
    <Row field={field}>
      <TextInput
        label={label}
        description={schema.description}
        value={asText(value)}
        placeholder={asText(schema.default)}
        suggestions={suggestions}
        refuse={(text) => refusalOf?.(field, text || undefined)}
        onCommit={(text) => onChange(text === '' && !isRequired ? undefined : text)}
      />
    </Row>
  );
}

export function NumberField(field: FieldProps) {
  const { schema, label, value, isRequired, onChange } = field;
  const { refusalOf } = use(FormContext);
  const isCleared = (text: string) => text.trim() === '' && !isRequired;
  return (
    <Row field={field}>
      <TextInput
        isNumeric
        label={label}
        description={schema.description}
        value={asText(value)}
        placeholder={asText(schema.default)}
        refuse={(text) =>
          isCleared(text)
            ? refusalOf?.(field, undefined)
            : (refuseNumber(schema, text.trim()) ?? refusalOf?.(field, Number(text)))
        }
        onCommit={(text) => onChange(isCleared(text) ? undefined : Number(text))}
      />
    </Row>
  );
}

export function FlagField({ schema, label, value, onChange }: FieldProps) {
  return (
    <div title={schema.description}>
      <Checkbox checked={(value ?? schema.default) === true} onChange={onChange}>
        {label}
      </Checkbox>
    </div>
  );
}

interface ChoiceFieldProps extends FieldProps {
  /** By default, the schema's. */
  choices?: readonly unknown[];
  nameOf?: (choice: unknown) => string;
  /** What it means to choose nothing. */
  none?: string;
}

export function ChoiceField({ choices, nameOf = asText, none, ...field }: ChoiceFieldProps) {
  const { schema, label, isRequired, onChange } = field;
  const value = field.value ?? undefined;
  // What is written is offered too, even if it is wrong, or the control would show something else.
  const offered = [...new Set([...(isRequired ? [] : [undefined]), ...(choices ?? schema.enum ?? []), value])];
  const unset = none ?? (schema.default === undefined ? 'Not set' : `Default (${asText(schema.default)})`);
  return (
    <Row field={field}>
      <select
        className="input"
        aria-label={label}
        aria-description={schema.description}
        value={offered.indexOf(value)}
        onChange={({ target }) => onChange(offered[target.selectedIndex])}
      >
        {offered.map((choice, index) => (
          <option key={index} value={index}>
            {choice === undefined ? unset : nameOf(choice)}
          </option>
        ))}
      </select>
    </Row>
  );
}
