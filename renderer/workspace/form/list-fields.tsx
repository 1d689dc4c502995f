import { ChevronDown, ChevronUp } from 'lucide-react';
import { use, type MouseEvent } from 'react';
import { starterFor } from '../../../shared/documents/schema/form-fields';
import { childSchema } from '../../../shared/documents/schema/schema';
import { isObject } from '../../../shared/documents/values';
import { IconButton, RemoveButton } from '../../base/ui/controls';
import { FormContext, type FieldProps } from './field';
import { Group } from './group';
import { TextInput } from './text-input';

/** Items in order, to add, move and remove. */
export function ListField(field: FieldProps) {
  const { schema, path, label, value, isRequired, onChange } = field;
  const form = use(FormContext);
  const items: unknown[] = Array.isArray(value) ? value : [];
  const itemSchema = childSchema(form.root, schema, 0) ?? {};
  const change = (next: unknown[]) => onChange(next.length === 0 && !isRequired ? undefined : next);
  const add = () => change([...items, form.starterFor?.([...path, items.length]) ?? starterFor(form.root, itemSchema)]);
  const move = (from: number, by: -1 | 1) => (event: MouseEvent<HTMLElement>) => {
    const to = from + by;
    if (to < 0 || to >= items.length) return;
    change(items.with(from, items[to]).with(to, items[from]));
    // The focus goes with the item, so that it can be moved on.
    const row = event.currentTarget.closest('.form-members')?.children[to];
    row?.querySelectorAll<HTMLElement>(':scope > .form-item-tools button')[by < 0 ? 0 : 1]?.focus();
  };
  return (
    <Group field={field} onAdd={items.length < (schema.maxItems ?? Infinity) ? add : undefined}>
      {items.map((item, index) => {
        const name = `${label} ${index + 1}`;
        return (
          <div
            key={index}
            className="form-item"
            data-block={isObject(item)}
            role="group"
            aria-label={`Item ${index + 1}`}
          >
            <form.Control
              schema={itemSchema}
              path={[...path, index]}
              label={name}
              value={item}
              isRequired
              onChange={(next) => change(items.with(index, next))}
            />
            <span className="form-item-tools">
              <IconButton
                icon={ChevronUp}
                label={`Move ${name} up`}
                aria-disabled={index === 0}
                onClick={move(index, -1)}
              />
              <IconButton
                icon={ChevronDown}
                label={`Move ${name} down`}
                aria-disabled={index === items.length - 1}
                onClick={move(index, 1)}
              />
              <RemoveButton label={name} onRemove={() => change(items.toSpliced(index, 1))} />
            </span>
          </div>
        );
      })}
    </Group>
  );
}

/** A block whose keys the designer chooses. */
export function NamedField(field: FieldProps) {
  const { schema, path, label, value, isRequired, onChange } = field;
  const form = use(FormContext);
  const entries = Object.entries(isObject(value) ? value : {});
  const memberSchema = childSchema(form.root, schema, '') ?? {};
  const isTaken = (name: string) => entries.some(([key]) => key.toLowerCase() === name.toLowerCase());
  const suggestions = form.suggestionsFor?.(field)?.filter((name) => !isTaken(name));
  const change = (next: typeof entries) =>
    onChange(next.length === 0 && !isRequired ? undefined : Object.fromEntries(next));
  function add() {
    let name = suggestions?.[0] ?? 'new';
    for (let count = 2; isTaken(name); count++) name = `new-${count}`;
    change([...entries, [name, starterFor(form.root, memberSchema)]]);
  }
  return (
    <Group field={field} onAdd={add}>
      {entries.map(([key, member], index) => (
        <div key={index} className="form-item">
          <span className="form-item-name">
            <TextInput
              label={`${label} ${index + 1}: name`}
              value={key}
              suggestions={suggestions}
              refuse={(name) =>
                name.trim() === '' ? 'Give a name.' : isTaken(name) ? 'That name is taken.' : undefined
              }
              onCommit={(name) => change(entries.with(index, [name, member]))}
            />
          </span>
          <form.Control
            schema={memberSchema}
            path={[...path, index]}
            label={`${label}: ${key}`}
            value={member}
            isRequired
            onChange={(next) => change(entries.with(index, [key, next]))}
          />
          <RemoveButton label={`${label}: ${key}`} onRemove={() => change(entries.toSpliced(index, 1))} />
        </div>
      ))}
    </Group>
  );
}
