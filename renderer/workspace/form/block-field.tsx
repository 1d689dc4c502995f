import { Ellipsis } from 'lucide-react';
import { use, useState } from 'react';
import { kindsOf, labelOf, starterFor } from '../../../shared/documents/schema/form-fields';
import { childSchema } from '../../../shared/documents/schema/schema';
import { isObject } from '../../../shared/documents/values';
import { Button } from '../../base/ui/controls';
import { FormContext, type FieldProps } from './field';
import { Group } from './group';

/** A block's members in the schema's order. Keys that the schema does not know are kept, and not shown. */
function Members({ schema, path, label, value, onChange }: FieldProps) {
  const { root, Control, visibilityOf } = use(FormContext);
  const block = isObject(value) ? value : {};
  const fields = Object.keys(schema.properties ?? {})
    .map((key): FieldProps => {
      const own = childSchema(root, schema, key)!;
      return {
        schema: own,
        path: [...path, key],
        label: labelOf(key, own),
        value: block[key],
        isRequired: schema.required?.includes(key) ?? false,
        onChange: (next) => onChange({ ...block, [key]: next }),
      };
    })
    .filter((field) => kindsOf(field.schema).length > 0 && visibilityOf?.(field) !== 'hidden');

  const [showsAll, setShowsAll] = useState(false);
  // A field that is emptied stays, or it would vanish under the focus.
  const [touched, setTouched] = useState<string[]>([]);
  const isInSight = (field: FieldProps) =>
    field.isRequired || field.value !== undefined || touched.includes(field.label) || visibilityOf?.(field) === 'shown';
  const spare = fields.filter((field) => !isInSight(field));
  return (
    <>
      {fields.map(
        (field) =>
          (showsAll || isInSight(field)) && (
            <Control
              key={field.label}
              {...field}
              onChange={(next) => {
                if (next === undefined) setTouched([...touched, field.label]);
                field.onChange(next);
              }}
            />
          ),
      )}
      {spare.length > 0 && (
        <Button
          variant="quiet"
          className="form-more"
          icon={Ellipsis}
          aria-expanded={showsAll}
          aria-description={`Of ${label}`}
          title={spare.map((field) => field.label).join(', ')}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Fewer settings' : 'More settings'}
        </Button>
      )}
    </>
  );
}

export function BlockField(field: FieldProps) {
  const { schema, path, value, isRequired, onChange } = field;
  const form = use(FormContext);
  // The form itself and a list's items have their headings already.
  if (typeof path.at(-1) !== 'string') {
    return (
      <div className="form-members">
        <Members {...field} />
      </div>
    );
  }
  if (value === undefined) {
    return (
      <Group field={field} onAdd={() => onChange(form.starterFor?.(path) ?? starterFor(form.root, schema, 'object'))} />
    );
  }
  return (
    <Group field={field} onRemove={isRequired ? undefined : () => onChange(undefined)}>
      <Members {...field} />
    </Group>
  );
}
