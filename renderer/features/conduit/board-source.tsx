import { PencilRuler } from 'lucide-react';
import type { ConduitDescriptor } from '../../../shared/conduit/descriptor';
import { useCommands, runCommand } from '../../base/commands/registry';
import { Button } from '../../base/ui/controls';
import { useBoardPaths } from '../../workspace/state/board-paths';
import { openBoardFile, useBoardChoice } from './board-choice';
import { designNewBoard } from './designer/new-board-dialog';

const NEW_BOARD = 'conduit.new-board';

/** Each source has a view of its own, so a choice replaces the control that made it. */
let hadFocus = false;
const handOverFocus = () => (hadFocus = true);
function takeOverFocus(select: HTMLElement | null): void {
  if (!select || !hadFocus) return;
  hadFocus = false;
  select.focus();
}

/** Chooses between the generator and the project's board files. A project without any sees no choice. */
export function BoardSource({ file = '' }: { file?: string }) {
  const [, choose] = useBoardChoice();
  const paths = [...new Set([...useBoardPaths(), ...(file ? [file] : [])])];
  if (paths.length === 0) return null;
  return (
    <select
      className="input conduit-source"
      aria-label="Board"
      value={file}
      ref={takeOverFocus}
      onChange={({ target }) => {
        handOverFocus();
        if (target.value) openBoardFile(target.value);
        else choose({ file: undefined, mode: 'play' });
      }}
    >
      <option value="">Generated</option>
      {paths.map((path) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
}

export function NewBoardButton({ shown, label }: { shown?: ConduitDescriptor; label: string }) {
  useCommands([{ id: NEW_BOARD, title: 'Conduit: Design a board', run: () => designNewBoard({ shown }) }]);
  return (
    <Button icon={PencilRuler} onClick={() => runCommand(NEW_BOARD)}>
      {label}
    </Button>
  );
}
