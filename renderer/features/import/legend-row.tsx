import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { withCommas } from '../../../shared/documents/limits';
import { shown } from '../../../shared/documents/wording';
import { idOf } from '../../../shared/maps/legend/guess-words';
import type { Found } from '../../../shared/maps/legend/inventory';
import type { LegendValue } from '../../../shared/maps/legend/legend';
import { IconButton } from '../../base/ui/controls';
import { choiceOf, mainSettingOf, optionalSettingsOf, ROLE_GROUPS, SETTING_LOOKS, valueOf, type Choice } from './roles';

export interface LegendRowProps {
  found: Pick<Found, 'name' | 'fields'> & Partial<Found>;
  /** In place of the name. */
  title?: string;
  picture?: ReactNode;
  /** What it is while the legend leaves it out. */
  unnamed: string;
  first: LegendValue | undefined;
  /** The project's ids that suit the setting at this path of an entry. */
  idsFor: (path: string[]) => string[];
  onChange: (value: LegendValue | undefined) => void;
  onPoint: (name: string | undefined) => void;
}

const labelOf = (setting: string): string => SETTING_LOOKS[setting]?.label ?? 'Id';

/** References and points say nothing to a reader. */
const samplesOf = (values: Found['fields'][string]): string =>
  values
    .flatMap((value) => (typeof value === 'object' ? [] : String(value)))
    .filter((text) => text.length < 24)
    .slice(0, 4)
    .join(', ');

interface SettingProps extends Pick<LegendRowProps, 'found'> {
  setting: string;
  ids: string[];
  text: string;
  placeholder?: string;
  onChange: (text: string | undefined) => void;
}

/** Takes a text, or one of the name's fields. One with a `placeholder` cannot be removed. */
function SettingField({ found, ids, setting, text, placeholder, onChange }: SettingProps) {
  const id = useId();
  const fields = Object.entries(found.fields);
  const label = labelOf(setting);
  return (
    <div className="import-setting">
      <label htmlFor={id} className="muted truncate">
        {label}
      </label>
      <input
        id={id}
        className="input code"
        list={`${id}-offers`}
        spellCheck={false}
        autoComplete="off"
        value={text}
        placeholder={placeholder}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={`${id}-offers`}>
        {[...(SETTING_LOOKS[setting]?.offers ?? []), ...ids].map((offer) => (
          <option key={offer} value={offer} />
        ))}
      </datalist>
      {fields.length > 0 && (
        <select
          className="input import-field"
          aria-label={`Field for ${label}`}
          title="Read it from a field of each object"
          value=""
          onChange={(event) => onChange(event.target.value)}
        >
          <option value="" hidden>
            Field
          </option>
          {fields.map(([name, values]) => (
            <option key={name} value={`$${name}`}>
              {[`$${name}`, samplesOf(values)].filter(Boolean).join(': ')}
            </option>
          ))}
        </select>
      )}
      {placeholder === undefined && (
        <IconButton icon={X} label={`Remove ${label}`} onClick={() => onChange(undefined)} />
      )}
    </div>
  );
}

export function LegendRow({ found, title, picture, unnamed, first, idsFor, onChange, onPoint }: LegendRowProps) {
  const [choice, setChoice] = useState(() => choiceOf(first));
  // The name may be given a role elsewhere too: on the map, or in the row of the chosen tile.
  const [written, setWritten] = useState(JSON.stringify(first));
  if (written !== JSON.stringify(first)) {
    setWritten(JSON.stringify(first));
    setChoice(choiceOf(first));
  }
  const { role, settings } = choice;
  const { name, kind, objects = 0, tiles = 0 } = found;
  const caption = title ?? (name === ' ' ? 'space' : shown(name));
  const main = mainSettingOf(role);
  function fallbackFor(one: string): string {
    const [field] = Object.keys(found.fields);
    if (one === 'link.area' && field === undefined) return 'below';
    return one.includes('.') ? `$${field ?? 'target'}` : idOf(name);
  }
  const spare = optionalSettingsOf(role).filter((setting) => !(setting in settings));

  function choose(next: Choice) {
    setChoice(next);
    const value = valueOf(next, fallbackFor(next.role));
    setWritten(JSON.stringify(value));
    onChange(value);
  }
  function set(setting: string, text: string | undefined) {
    const { [setting]: _removed, ...others } = settings;
    choose({ role, settings: text === undefined ? others : { ...settings, [setting]: text } });
  }
  function chooseRole(next: string) {
    const original = choiceOf(first);
    choose(
      next === original.role ? original : { role: next, settings: next === 'terrain' ? { walkable: 'false' } : {} },
    );
  }

  return (
    <div
      className="import-name"
      role="group"
      aria-label={caption}
      onPointerEnter={() => onPoint(name)}
      onPointerLeave={() => onPoint(undefined)}
      onFocus={() => onPoint(name)}
      onBlur={() => onPoint(undefined)}
    >
      <div className="import-name-head">
        {picture}
        <span className={`truncate ${title ? '' : 'code'} ${role ? '' : 'muted'}`} title={name}>
          {/* A tile's number is never broken across lines. */}
          {caption.replace(/\d+$/, '')}
          <span className="import-number">{/\d+$/.exec(caption)}</span>
        </span>
        <span className="import-count numeric">{kind && `${withCommas(objects + tiles)}×`}</span>
        <select
          className={`input ${role ? '' : 'muted'}`}
          aria-label={`Role of ${caption}`}
          value={role}
          onChange={(event) => chooseRole(event.target.value)}
        >
          <option value="">{unnamed}</option>
          {Object.entries(ROLE_GROUPS).map(([group, roles]) => (
            <optgroup key={group} label={group}>
              {Object.entries(roles).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      {[...new Set([...(main ? [main] : []), ...Object.keys(settings)])].map((setting) => (
        <SettingField
          key={setting}
          {...{ found, setting }}
          ids={idsFor(role === 'door' ? [role, setting] : [setting])}
          text={settings[setting] ?? ''}
          placeholder={setting === main ? fallbackFor(role) : undefined}
          onChange={(text) => set(setting, text)}
        />
      ))}
      {spare.length > 0 && (
        <select
          className="import-add"
          aria-label="Add a setting"
          value=""
          onChange={({ target: { value } }) => set(value, SETTING_LOOKS[value]?.offers?.[0] ?? '')}
        >
          <option value="" hidden>
            + Add a setting
          </option>
          {spare.map((setting) => (
            <option key={setting} value={setting}>
              {labelOf(setting)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
