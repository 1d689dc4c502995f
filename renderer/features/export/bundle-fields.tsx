import { DEFAULT_FORMATS, FORMATS } from '../../../shared/bundle/formats/formats';
import { counted } from '../../../shared/documents/wording';
import { levelTitle } from '../../../shared/templates/level-name';
import { Checkbox, Segmented } from '../../base/ui/controls';
import { QueryBox } from '../../base/ui/query-box';
import { canExport, type FieldsProps, type LevelChoice } from './choices';
import { Row } from './row';

export function LevelList({ levels, choices, change }: FieldsProps & { levels: LevelChoice[] }) {
  const { skippedLevels } = choices;
  const isSkipped = ({ level }: LevelChoice) => skippedLevels.includes(level);
  const tick = (level: number, ticked: boolean) =>
    change({ skippedLevels: ticked ? skippedLevels.filter((other) => other !== level) : [...skippedLevels, level] });
  return (
    <Row label="Levels">
      <div className="export-levels">
        <Checkbox
          checked={!levels.some(isSkipped)}
          onChange={(all) => change({ skippedLevels: all ? [] : levels.map(({ level }) => level) })}
        >
          All levels
        </Checkbox>
        {levels.map((entry) => (
          <Checkbox
            key={entry.level}
            checked={canExport(entry, choices) && !isSkipped(entry)}
            disabled={!canExport(entry, choices)}
            onChange={(ticked) => tick(entry.level, ticked)}
          >
            <span className="truncate">{levelTitle(entry)}</span>
            <span className="muted truncate spacer">{entry.summary}</span>
            {choices.seeds === 'pinned' && <span className="muted">{counted(entry.pins, 'pin')}</span>}
          </Checkbox>
        ))}
      </div>
    </Row>
  );
}

type NumberField = 'firstSeed' | 'lastSeed' | 'days';

function NumberInput({ field, label, choices, change }: FieldsProps & { field: NumberField; label: string }) {
  return (
    <input
      className="input numeric export-number"
      aria-label={label}
      inputMode="numeric"
      value={choices[field]}
      onChange={(event) => change({ [field]: event.target.value })}
    />
  );
}

const SEED_SOURCES = [
  { value: 'range', label: 'Range' },
  { value: 'pinned', label: 'Pinned' },
] as const;

export function SeedFields(props: FieldsProps) {
  const { choices, change } = props;
  return (
    <Row label="Seeds">
      <Segmented label="Seeds" value={choices.seeds} options={SEED_SOURCES} onChange={(seeds) => change({ seeds })} />
      {choices.seeds === 'pinned' ? (
        <span className="muted">Each level's own, from portcullis.json</span>
      ) : (
        <>
          <NumberInput field="firstSeed" label="First seed" {...props} />
          to
          <NumberInput field="lastSeed" label="Last seed" {...props} />
        </>
      )}
    </Row>
  );
}

export function WhereField({ choices: { where = '' }, change }: FieldsProps) {
  return (
    <Row label="Where">
      <QueryBox
        label="Only floors that match"
        placeholder="Every floor, or a search such as backtracking < 150"
        query={where}
        onChange={(query) => change({ where: query })}
      />
    </Row>
  );
}

export function FormatFields({ choices: { formats = DEFAULT_FORMATS, runtime = false }, change }: FieldsProps) {
  const tick = (name: string, ticked: boolean) =>
    change({ formats: ticked ? [...formats, name] : formats.filter((other) => other !== name) });
  return (
    <Row label="Formats">
      <div className="export-checks">
        {Array.from(FORMATS, ([name, { title }]) => (
          <Checkbox key={name} checked={formats.includes(name)} onChange={(ticked) => tick(name, ticked)}>
            {title}
          </Checkbox>
        ))}
        <Checkbox checked={runtime} onChange={(ticked) => change({ runtime: ticked })}>
          Runtime script
        </Checkbox>
      </div>
    </Row>
  );
}

export function DailyBoardFields(props: FieldsProps) {
  const { choices, change } = props;
  return (
    <Row label="Conduit">
      <Checkbox checked={choices.withDaily} onChange={(withDaily) => change({ withDaily })}>
        Add daily boards
      </Checkbox>
      {choices.withDaily && (
        <>
          from
          <input
            className="input"
            type="date"
            aria-label="First date"
            value={choices.firstDate}
            onChange={(event) => change({ firstDate: event.target.value })}
          />
          for
          <NumberInput field="days" label="Days" {...props} />
          days
        </>
      )}
    </Row>
  );
}

/** Each of the two rules the other out. */
export function ProofFields(props: FieldsProps & { force: boolean; onForce: (force: boolean) => void }) {
  const { choices, change, force, onForce } = props;
  return (
    <Row label="Proof">
      <div className="export-checks">
        <Checkbox checked={choices.strict === true} disabled={force} onChange={(strict) => change({ strict })}>
          Strict: refuse warnings and floors at risk
        </Checkbox>
        <Checkbox checked={force} disabled={choices.strict} onChange={onForce}>
          Allow softlocked floors, and undecided or unmet ones
        </Checkbox>
      </div>
    </Row>
  );
}
