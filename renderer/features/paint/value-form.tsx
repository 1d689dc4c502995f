import { distinct } from '../../../shared/documents/distinct';
import { capitalised } from '../../../shared/documents/wording';
import type { Heading } from '../../../shared/floor/floor-data';
import { HEADING_NAMES } from '../../../shared/floor/point';
import { HEADINGS, readDirection } from '../../../shared/floor/rules/directions';
import type { Sketch } from '../../../shared/maps/legend/apply-legend';
import type { LegendValue } from '../../../shared/maps/legend/legend';
import type { FloorNames } from '../../../shared/paint/condition-parts';
import { blockOf } from '../../../shared/paint/sheet';
import { roleKeyOf, settingsBlockOf, settingsOfValue, STEP_KEYS, withSettings } from '../../../shared/paint/value-form';
import type { CatalogueEntry } from '../../../shared/picture/floor/catalogue-entry';
import { SECTIONS_FOR, suitsRole } from '../../../shared/project/catalogue';
import type { EntityRole } from '../../../shared/templates/id-uses';
import { TEMPLATE_SCHEMA } from '../../../shared/templates/template-schema';
import { Checkbox } from '../../base/ui/controls';
import { notify } from '../../base/ui/notices';
import type { FieldProps } from '../../workspace/form/field';
import { ChoiceField } from '../../workspace/form/scalar-fields';
import { SchemaForm } from '../../workspace/form/schema-form';
import { ConditionField } from './condition-field';

/** What a form can offer names from. */
export interface Surroundings {
  sketch: Sketch;
  names: FloorNames;
  catalogue: CatalogueEntry[];
  puzzleIds: string[];
}

/** `kind` is a kind of thing, `door` for a style, or `anything`. */
function namesOfKind(kind: string, { sketch, names, catalogue, puzzleIds }: Surroundings): string[] {
  if (kind === 'anything') return [...names.names.keys()];
  const listed = catalogue.filter((entry) =>
    kind === 'key' ? entry.use === 'key' : Object.hasOwn(SECTIONS_FOR, kind) && suitsRole(entry, kind as EntityRole),
  );
  return distinct([
    ...sketch.entities.filter((entity) => entity.kind === kind).map(({ type }) => type),
    ...sketch.doors.map((door) => (kind === 'key' ? door.keyTag : kind === 'lever' ? door.leverId : undefined)),
    ...(kind === 'puzzle' ? puzzleIds : kind === 'switch' ? names.switches.keys() : []),
    ...listed.map(({ id }) => id),
  ]);
}

const headingName = (word: unknown): string => capitalised(HEADING_NAMES[word as Heading] ?? String(word));

/** Nothing written allows all four. */
function HeadingsField({ label, schema, value, onChange }: FieldProps) {
  const allowed = value === undefined ? HEADINGS : [value].flat().map((word) => readDirection(word as string));
  const toggle = (heading: Heading, isOn: boolean) =>
    onChange(HEADINGS.filter((one) => (one === heading ? isOn : allowed.includes(one))));
  return (
    <div className="paint-headings" role="group" aria-label={label} title={schema.description} data-repeats>
      <span className="field-label">{label} heading</span>
      {HEADINGS.map((heading) => (
        <Checkbox key={heading} checked={allowed.includes(heading)} onChange={(isOn) => toggle(heading, isOn)}>
          {headingName(heading)}
        </Checkbox>
      ))}
    </div>
  );
}

interface ValueFormProps {
  label: string;
  value: LegendValue;
  /** A brush shows only what is set, and its link has no name yet. */
  isBrush?: boolean;
  around: Surroundings;
  onChange: (value: LegendValue) => void;
}

/** The settings of one value of the legend. */
export function ValueForm({ label, value, isBrush, around, onChange }: ValueFormProps) {
  const settings = settingsOfValue(value).filter(({ key }) => !(isBrush && key === 'link'));
  if (settings.length === 0) return null;
  const role = roleKeyOf(value)!;
  const fieldAt = ({ path }: FieldProps) => settings.find(({ key }) => key === path[0])?.field;

  function controlFor(props: FieldProps) {
    const field = fieldAt(props);
    if (props.schema['x-condition']) return <ConditionField {...props} names={around.names} />;
    if (field?.type === 'heading') return <ChoiceField {...props} choices={HEADINGS} nameOf={headingName} />;
    if (field?.names === 'state')
      return (
        <ChoiceField
          {...props}
          choices={around.names.switches.get(blockOf(value).switch!) ?? []}
          none="The next state"
        />
      );
    return STEP_KEYS.some((key) => key === props.path[0]) ? <HeadingsField {...props} /> : undefined;
  }
  function change(block: unknown) {
    const next = withSettings(value, block as Record<string, unknown>);
    if (next) onChange(next);
    else notify('info', 'A name cannot be empty, or begin with $.');
  }
  return (
    <SchemaForm
      root={TEMPLATE_SCHEMA}
      schema={{ type: 'object', properties: Object.fromEntries(settings.map(({ key, schema }) => [key, schema])) }}
      {...{ label, controlFor }}
      value={settingsBlockOf(value)}
      suggestionsFor={(props) => namesOfKind(fieldAt(props)?.names ?? role, around)}
      visibilityOf={() => (isBrush ? undefined : 'shown')}
      onChange={change}
    />
  );
}
