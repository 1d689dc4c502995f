import { Plus } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { IconButton, RemoveButton } from '../../base/ui/controls';
import type { FieldProps } from './field';

interface GroupProps {
  field: FieldProps;
  /** Adds a member, whose first field then takes the focus. */
  onAdd?: () => void;
  /** Takes the whole group away. */
  onRemove?: () => void;
  children?: ReactNode;
}

/** A heading over the members of a list or a block. */
export function Group({ field: { label, schema }, onAdd, onRemove, children }: GroupProps) {
  const members = useRef<HTMLDivElement>(null);
  const add = () => {
    onAdd?.();
    requestAnimationFrame(() => {
      const added = members.current?.querySelector(':scope > .form-item:last-child') ?? members.current;
      const input = added?.querySelector<HTMLElement>('input, textarea, select');
      input?.focus();
      if (input instanceof HTMLTextAreaElement) input.select();
    });
  };
  return (
    <div className="form-group" role="group" aria-label={label} tabIndex={-1}>
      <div className="form-heading" title={schema.description}>
        <span className="spacer truncate">{label}</span>
        {onAdd && <IconButton icon={Plus} label={`Add ${children ? 'to ' : ''}${label}`} onClick={add} />}
        {onRemove && <RemoveButton label={label} onRemove={onRemove} />}
      </div>
      <div ref={members} className="form-members">
        {children}
      </div>
    </div>
  );
}
