import { X, type LucideIcon } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { moveWithArrows } from './arrow-keys';
import './controls.css';

export type Tone = 'neutral' | 'good' | 'warning' | 'error' | 'info';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

/** Toolbars render at every keystroke, and their icons are most of the work. */
const ButtonIcon = memo(function ButtonIcon({ icon: Icon }: { icon: LucideIcon }) {
  return <Icon size={15} aria-hidden />;
});

export function Button({ variant = 'plain', icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {icon && <ButtonIcon icon={icon} />}
      {children}
    </button>
  );
}

/** `label` is both the tooltip and the accessible name. Pass `aria-pressed` for a toggle. */
export function IconButton({ label, className = '', ...rest }: ButtonProps & { label: string; icon: LucideIcon }) {
  return <Button variant="quiet" className={`button-icon ${className}`} title={label} aria-label={label} {...rest} />;
}

/** The button may go with what it removes, so the focus moves to the list around it, which has `tabIndex={-1}`. */
export function RemoveButton({
  label,
  disabled,
  onRemove,
}: {
  label: string;
  disabled?: boolean;
  onRemove: () => void;
}) {
  return (
    <IconButton
      icon={X}
      label={`Remove ${label}`}
      disabled={disabled}
      onClick={({ currentTarget }) => {
        currentTarget.closest<HTMLElement>('[tabindex="-1"]')?.focus();
        onRemove();
      }}
    />
  );
}

export function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="field">
      <span className="field-label">{label}</span>
      {children}
    </label>
  );
}

/** For a value that is typed anew more often than it is mended: the focus selects all of it. */
export function SelectingInput(props: Omit<ComponentProps<'input'>, 'onFocus'>) {
  return <input className="input" {...props} onFocus={({ target }) => target.select()} />;
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...state }: CheckboxProps) {
  return (
    <label className="check">
      <input type="checkbox" {...state} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string | number>({ label, value, options, onChange }: SegmentedProps<Value>) {
  return (
    <div className="segmented" role="radiogroup" aria-label={label} onKeyDown={moveWithArrows('[role=radio]', 'row')}>
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.value}
          type="button"
          role="radio"
          aria-checked={option.value === value}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
        >
          {Icon && <Icon size={14} aria-hidden />}
          {option.label}
        </button>
      ))}
    </div>
  );
}

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({ tone = 'neutral', icon: Icon, className = '', children, ...rest }: BadgeProps) {
  return (
    <span className={`badge tone-${tone} ${className}`} {...rest}>
      {Icon && <Icon size={12} strokeWidth={2.4} aria-hidden />}
      {children}
    </span>
  );
}
