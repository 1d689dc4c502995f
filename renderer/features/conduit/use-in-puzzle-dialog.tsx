import { useState } from 'react';
import type { ConduitOptions } from '../../../shared/conduit/options';
import { resolveOptions } from '../../../shared/conduit/settings';
import { pathTo } from '../../../shared/maps/readers/map-files';
import { puzzlesPathBeside } from '../../../shared/project/paths';
import type { ConduitData, PuzzleDefinition } from '../../../shared/puzzles/definition';
import type { PuzzleFile } from '../../../shared/puzzles/file/entries';
import { EMPTY_PUZZLE_FILE } from '../../../shared/puzzles/file/puzzle-edits';
import {
  planNewBoardPuzzle,
  planUseBoard,
  rivalBlockOf,
  takesBoard,
  unusedPuzzleId,
} from '../../../shared/puzzles/file/use-in-puzzle';
import { Checkbox, Field } from '../../base/ui/controls';
import { showDialog } from '../../base/ui/dialog-stack';
import { FormDialog } from '../../base/ui/form-dialog';
import { analyseNow } from '../../workspace/analysis/analysis';
import { editFile, revealValue } from '../../workspace/editing/edits';
import { selectPuzzle } from '../../workspace/editing/selection';
import { createFile, fileAt } from '../../workspace/files/files';
import { useWorkspace, workspace } from '../../workspace/state/store';
import { playedIds } from '../playtest/stored-playtests';

/** A puzzle that can take a board or, without `puzzle`, the place for a new one. */
interface Target {
  key: string;
  file: PuzzleFile;
  index: number;
  puzzle?: PuzzleDefinition;
}

function targetsIn(file: PuzzleFile): Target[] {
  const existing = file.puzzles.flatMap(({ index, definition: puzzle }) =>
    puzzle && takesBoard(puzzle) ? { key: `${file.path}\n${puzzle.id}`, file, index, puzzle } : [],
  );
  return [...existing, { key: file.path, file, index: file.puzzles.length }];
}

/** Where the selected template looks for its puzzles. */
const missingPuzzleFile = (): PuzzleFile => ({
  path: puzzlesPathBeside(workspace().selection.templatePath),
  puzzles: [],
});

async function write({ file, index, puzzle }: Target, data: ConduitData): Promise<void> {
  if (!fileAt(file.path)) await createFile(file.path, EMPTY_PUZZLE_FILE);
  const id = puzzle?.id ?? unusedPuzzleId([...file.puzzles.map((entry) => entry.id), ...playedIds(file.path)]);
  editFile(file.path, (source) =>
    puzzle ? planUseBoard(source, index, puzzle, data) : planNewBoardPuzzle(source, id, data),
  );
  await analyseNow();
  selectPuzzle(file.path, id, { reveal: false });
  await revealValue(file.path, ['puzzles', index, 'conduitData']);
}

/** A board file of the project, or what the generator is asked for. */
export type OfferedBoard = { file: string } | { id: string; options: ConduitOptions };

function dataFor(board: OfferedBoard, puzzlesPath: string, isFixed: boolean): ConduitData {
  if ('file' in board) return { board: pathTo(puzzlesPath, board.file) };
  const { size, difficulty, entries } = resolveOptions(board.options);
  return {
    puzzleId: isFixed ? board.id : undefined,
    size,
    difficulty,
    branchBudget: board.options.branchBudget,
    entries,
  };
}

function UseInPuzzleDialog({ board, close }: { board: OfferedBoard; close: () => void }) {
  const puzzleFiles = useWorkspace((state) => state.outline.puzzleFiles);
  const files = puzzleFiles.length > 0 ? puzzleFiles : [missingPuzzleFile()];
  const targets = files.flatMap(targetsIn);
  const [key, setKey] = useState(() => `${workspace().selection.puzzlesPath}\n${workspace().selection.puzzleId}`);
  const [isFixed, setFixed] = useState(true);
  const target = targets.find((other) => other.key === key) ?? targets.find(({ puzzle }) => !puzzle)!;

  const data = dataFor(board, target.file.path, isFixed);
  const replaced = target.puzzle && (rivalBlockOf(target.puzzle) ?? (target.puzzle.conduitData && 'conduitData'));

  return (
    <FormDialog
      title="Use this board in a puzzle"
      action="Write conduitData"
      submit={() => write(target, data)}
      close={close}
    >
      <Field label="Puzzle (Logic or Pattern)">
        <select className="input" data-autofocus value={target.key} onChange={(event) => setKey(event.target.value)}>
          {files.map((file) => (
            <optgroup key={file.path} label={file.path}>
              {targetsIn(file).map((option) => (
                <option key={option.key} value={option.key}>
                  {option.puzzle ? `${option.puzzle.name} (${option.puzzle.id})` : 'A new puzzle'}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </Field>
      {'id' in board && (
        <Checkbox checked={isFixed} onChange={setFixed}>
          Always this board, whatever the dungeon’s seed
        </Checkbox>
      )}
      <code className="conduit-card">{`"conduitData": ${JSON.stringify(data, null, 1)}`}</code>
      {replaced && <p className="tone-warning">{`This replaces the puzzle’s ${replaced}. Undo brings it back.`}</p>}
    </FormDialog>
  );
}

/** Asks which puzzle should hold the board, and writes its `conduitData` as a text edit. */
export async function offerToPuzzle(board: OfferedBoard): Promise<void> {
  await analyseNow();
  await showDialog((close) => <UseInPuzzleDialog board={board} close={close} />);
}
