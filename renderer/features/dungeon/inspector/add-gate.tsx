import { Plus } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { capitalised } from '../../../../shared/documents/wording';
import { GATE_KINDS, type GateKind } from '../../../../shared/templates/progression-settings';
import type { FloorSpec } from '../../../../shared/templates/spec';
import { IconButton } from '../../../base/ui/controls';
import type { LevelDetail } from '../../../workspace/state/outline';
import { keysInCatalogue } from '../key-choices';
import { usePuzzleIds } from './use-puzzle-ids';

interface AddGateProps {
  level: LevelDetail;
  spec: FloorSpec;
  onAdd: (gate: Partial<Record<GateKind, string>>) => void;
}

const USUAL_KEYS = ['bronze_key', 'silver_key', 'gold_key', 'boss_key'];

/** Its field may stay empty, and then the first suggestion is taken. */
export function AddGate({ level, spec, onAdd }: AddGateProps) {
  const [kind, setKind] = useState<GateKind>('key');
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const listId = useId();
  const puzzleIds = usePuzzleIds(level.templatePath);
  const { gates } = spec.settings.progression;
  const keyRules = spec.keys ?? [];

  const isTaken = (name: string): boolean =>
    gates.some((gate) => gate[kind] === name || (kind === 'puzzle' && gate.reward_of === name)) &&
    !(kind === 'key' && keyRules.some(({ tag, consumed }) => consumed && tag === name));
  const catalogueKeys = keysInCatalogue(level);
  const known = {
    key: [...(catalogueKeys.length > 0 ? catalogueKeys : USUAL_KEYS), ...keyRules.map(({ tag }) => tag)],
    lever: Array.from({ length: gates.length + 1 }, (_, index) => `lever_${index + 1}`),
    puzzle: puzzleIds,
    collect: ['gem'],
    defeat: ['guard'],
    switch: ['crystal'],
  };
  const choices = [...new Set(known[kind])].filter((name) => !isTaken(name));
  const name = typed.trim() || choices[0];
  const objection =
    name === undefined || (kind === 'puzzle' && !puzzleIds.includes(name))
      ? kind === 'puzzle'
        ? 'Name a puzzle of this project.'
        : 'Name its key.'
      : isTaken(name)
        ? `Another gate already needs ${name}.`
        : undefined;

  return (
    <form
      className="dungeon-add-gate"
      onSubmit={(event) => {
        event.preventDefault();
        if (objection) return field.current!.focus();
        onAdd({ [kind]: name });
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
        aria-label={`Name of the new gate’s ${kind}`}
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
