import { Plus } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { capitalised } from '../../../../shared/documents/wording';
import { GATE_KINDS, OPENER_KINDS, type Gate, type GateKind } from '../../../../shared/templates/progression-settings';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { IconButton } from '../../../base/ui/controls';
import type { LevelDetail } from '../../../workspace/state/outline';
import { isTaken, namesFor } from './gate-choices';
import { usePuzzleIds } from './use-puzzle-ids';

interface AddGateProps {
  level: LevelDetail;
  spec: FloorSpec;
  onAdd: (gate: Partial<Gate>) => void;
}

/** So that a new gate shows what its kind is for. */
const STARTERS: Partial<Record<GateKind, Partial<Gate>>> = { collect: { count: 3 }, defeat: { count: 3 } };

/** Its field may stay empty, and then the first suggestion is taken. */
export function AddGate({ level, spec, onAdd }: AddGateProps) {
  const [kind, setKind] = useState<GateKind>('key');
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();
  const puzzleIds = usePuzzleIds(level.templatePath);
  const choices = namesFor(kind, spec, level, puzzleIds);
  const name = typed.trim() || choices[0];
  const objection =
    name === undefined || (kind === 'puzzle' && !puzzleIds.includes(name))
      ? kind === 'puzzle'
        ? 'Name a puzzle of this project.'
        : 'Name its key.'
      : isTaken(kind, name, spec)
        ? `Another gate already needs ${name}.`
        : undefined;

  return (
    <form
      className="dungeon-add-gate"
      onSubmit={(event) => {
        event.preventDefault();
        if (objection) return field.current!.focus();
        onAdd({ [kind]: name, ...STARTERS[kind] });
        setTyped('');
      }}
    >
      <select
        className="input"
        aria-label="What opens the new gate"
        value={kind}
        onChange={(event) => setKind(event.target.value as GateKind)}
      >
        {GATE_KINDS.map((one) => (
          <option key={one} value={one} disabled={one === 'puzzle' && puzzleIds.length === 0}>
            {capitalised(one)}
          </option>
        ))}
      </select>
      <input
        ref={field}
        className="input"
        aria-label={`Name of the new gate’s ${OPENER_KINDS[kind]}`}
        list={listId}
        spellCheck={false}
        placeholder={choices[0]}
        value={typed}
        data-undoes-project={typed === ''}
        onChange={(event) => setTyped(event.target.value)}
      />
      <datalist id={listId}>
        {kind !== 'lever' && choices.map((choice) => <option key={choice} value={choice} />)}
      </datalist>
      <IconButton type="submit" icon={Plus} label="Add the gate" />
      {objection && <p className="dungeon-note">{objection}</p>}
    </form>
  );
}
