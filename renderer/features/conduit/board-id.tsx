import { ChevronLeft, ChevronRight, Dices } from 'lucide-react';
import { addDays, isDate } from '../../../shared/conduit/dates';
import { useCommands } from '../../base/commands/registry';
import { Button, IconButton } from '../../base/ui/controls';
import { useTrimmedInput } from '../../base/ui/use-trimmed-input';

/** The next date, or the id with its last number counted on. */
function stepId(id: string, by: 1 | -1): string {
  if (isDate(id)) return addDays(id, by) ?? id;
  const [, stem, digits] = /^(.*?)(\d{1,9})$/s.exec(id) ?? [];
  if (digits === undefined) return by > 0 ? `${id}-2` : id;
  return stem + String(Math.max(0, Number(digits) + by)).padStart(digits.startsWith('0') ? digits.length : 0, '0');
}

interface BoardIdProps {
  id: string;
  active: boolean;
  onChoose: (changes: { id: string }) => void;
  onToday: () => void;
}

export function BoardId({ id, active, onChoose, onToday }: BoardIdProps) {
  const step = (by: 1 | -1) => () => onChoose({ id: stepId(id, by) });
  const pickAtRandom = () => onChoose({ id: `practice-${Math.floor(Math.random() * 1e6)}` });
  const idInput = useTrimmedInput(id, (typed) => onChoose({ id: typed }));
  const when = () => active;
  useCommands([
    { id: 'conduit.previous', title: 'Conduit: Previous board', when, run: step(-1) },
    { id: 'conduit.next', title: 'Conduit: Next board', when, run: step(1) },
    { id: 'conduit.today', title: 'Conduit: Today’s board', when, run: onToday },
    { id: 'conduit.random', title: 'Conduit: Random board', when, run: pickAtRandom },
  ]);

  return (
    <div className="conduit-id">
      <IconButton label="Previous board" data-repeats icon={ChevronLeft} onClick={step(-1)} />
      <input
        className="input numeric"
        aria-label="Board id"
        title="A date, or any text"
        spellCheck={false}
        {...idInput}
      />
      <IconButton label="Next board" data-repeats icon={ChevronRight} onClick={step(1)} />
      <IconButton label="Random board" data-repeats icon={Dices} onClick={pickAtRandom} />
      <Button variant="quiet" onClick={onToday}>
        Today
      </Button>
    </div>
  );
}
