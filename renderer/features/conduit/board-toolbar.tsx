import { ImageDown, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../shared/documents/wording';
import { runCommand, useCommands } from '../../base/commands/registry';
import { Button, IconButton, Segmented } from '../../base/ui/controls';
import { Toolbar } from '../../base/ui/surfaces';
import { FILE_MODES, GENERATED_MODES, useBoardChoice, type BoardChoice } from './board-choice';
import { SAVE_PICTURE } from './save-picture';
import { offerToPuzzle, type OfferedBoard } from './use-in-puzzle-dialog';

const USE_IN_PUZZLE = 'conduit.use-in-puzzle';

interface BoardToolbarProps {
  board: OfferedBoard;
  mode: BoardChoice['mode'];
  hasBoard: boolean;
  active: boolean;
  children: ReactNode;
}

export function BoardToolbar({ board, mode, hasBoard, active, children }: BoardToolbarProps) {
  const [, choose] = useBoardChoice();
  const modes: readonly BoardChoice['mode'][] = 'file' in board ? FILE_MODES : GENERATED_MODES;
  useCommands([
    {
      id: USE_IN_PUZZLE,
      title: 'Conduit: Use in puzzle',
      when: () => active && hasBoard,
      run: () => offerToPuzzle(board),
    },
    ...modes.map((name) => ({
      id: `conduit.show-${name}`,
      title: name === 'play' ? 'Conduit: Play' : `Conduit: Show the ${name}`,
      when: () => active,
      run: () => choose({ mode: name }),
    })),
  ]);

  return (
    <Toolbar label="Conduit">
      {children}
      <Segmented
        label="Show"
        value={mode}
        options={modes.map((value) => ({ value, label: capitalised(value) }))}
        onChange={(value) => choose({ mode: value })}
      />
      <span className="spacer" />
      <IconButton
        label="Save the board as PNG"
        icon={ImageDown}
        disabled={!hasBoard || mode === 'month'}
        onClick={() => runCommand(SAVE_PICTURE)}
      />
      <Button icon={Puzzle} disabled={!hasBoard} onClick={() => runCommand(USE_IN_PUZZLE)}>
        Use in puzzle
      </Button>
    </Toolbar>
  );
}
