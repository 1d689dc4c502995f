import { KeyRound, Lightbulb, Plus } from 'lucide-react';
import { mechanicOf } from '../../../shared/puzzles/definition';
import type { PuzzleEntry } from '../../../shared/puzzles/file/entries';
import { planNewHint, planNewSolution, PUZZLE_TYPES } from '../../../shared/puzzles/file/puzzle-edits';
import { runCommand, useCommands } from '../../base/commands/registry';
import { Button } from '../../base/ui/controls';
import { PopoverButton } from '../../base/ui/surfaces';
import { addPuzzle, addToPuzzle } from './puzzle-actions';
import { TYPE_ICONS } from './looks';

interface AddButtonsProps {
  path: string;
  selected: PuzzleEntry | undefined;
  disabled: boolean;
}

export function AddButtons({ path, selected, disabled }: AddButtonsProps) {
  const puzzle = selected?.definition;
  const choices = [
    ...PUZZLE_TYPES.map((type) => ({
      id: `puzzles.add-${type.toLowerCase()}`,
      label: `${type} puzzle`,
      icon: TYPE_ICONS[type],
      when: () => !disabled,
      run: () => addPuzzle(path, type),
    })),
    {
      id: 'puzzles.add-solution',
      label: 'Solution for this puzzle',
      icon: KeyRound,
      when: () => !disabled && puzzle !== undefined && mechanicOf(puzzle) === 'manual',
      run: () => selected && addToPuzzle(path, selected.index, planNewSolution),
    },
    {
      id: 'puzzles.add-hint',
      label: 'Hint for this puzzle',
      icon: Lightbulb,
      when: () => !disabled && puzzle !== undefined,
      run: () => selected && addToPuzzle(path, selected.index, planNewHint),
    },
  ];
  useCommands(choices.map((choice) => ({ ...choice, title: `Puzzles: Add a ${choice.label.toLowerCase()}` })));
  return (
    <PopoverButton label="Add" icon={Plus}>
      <div className="puzzles-choices">
        {choices.map((choice) => (
          <Button
            key={choice.id}
            variant="quiet"
            icon={choice.icon}
            disabled={!choice.when()}
            onClick={(event) => {
              event.currentTarget.closest<HTMLElement>('[popover]')?.hidePopover();
              runCommand(choice.id);
            }}
          >
            {choice.label}
          </Button>
        ))}
      </div>
    </PopoverButton>
  );
}
