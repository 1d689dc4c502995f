// Renames a puzzle in every file that names it, as one edit.
import { planSetValue } from '../../../shared/documents/edit/edits';
import type { TextEdit } from '../../../shared/documents/types';
import { listed } from '../../../shared/documents/wording';
import { InputError } from '../../../shared/input-error';
import { folderOf } from '../../../shared/maps/readers/map-files';
import { mentionsOf, planRenamePuzzle } from '../../../shared/project/puzzle-mentions';
import { boardIdFor, foldCase, mechanicOf } from '../../../shared/puzzles/definition';
import type { PuzzleMention } from '../../../shared/puzzles/file/entries';
import { ask } from '../../base/ui/dialog-stack';
import { isAnalysed } from '../analysis/analysis';
import { allFiles, requireFile } from '../files/files';
import { editTogether } from '../files/joint-edit';
import type { ProjectFile } from '../files/project-file';
import { workspace } from '../state/store';

type FileEdit = TextEdit & { file: string };

function ensureAllUsesKnown({ id, puzzlesPath }: PuzzleMention): void {
  const { templates, puzzleFiles } = workspace().outline;
  // A template that has never parsed is in no outline.
  const holders = allFiles().filter(({ buffer }) => buffer.text.includes(id));
  const unread = [...templates, ...puzzleFiles, ...holders].find(
    ({ path }) => folderOf(path) === folderOf(puzzlesPath) && !isAnalysed(path),
  );
  if (unread) {
    throw new InputError(`${unread.path} does not parse, so its uses of the id would be missed. Mend it first.`);
  }
}

/** A board without an id of its own is made from the puzzle's id and the seed. Undefined if the user backs out. */
async function settleBoard({ id, puzzlesPath }: PuzzleMention, newId: string): Promise<FileEdit[] | undefined> {
  const { outline, selection } = workspace();
  const { puzzles = [] } = outline.puzzleFiles.find(({ path }) => path === puzzlesPath) ?? {};
  const entry = puzzles.find((candidate) => foldCase(candidate.id) === foldCase(id));
  const puzzle = entry?.definition;
  if (!puzzle || mechanicOf(puzzle) !== 'conduit') return [];
  const boardId = boardIdFor(puzzle, selection.seed);
  if (boardId === boardIdFor({ ...puzzle, id: newId }, selection.seed)) return [];

  const { source } = requireFile(puzzlesPath);
  const choice = await ask({
    title: `Renaming ${puzzle.id} changes its Conduit boards`,
    message: `It has no puzzleId, so each floor’s board is made from its id and the seed. Keeping the board of seed ${selection.seed} writes a puzzleId, and every floor then shows that one board.`,
    choices: [
      { value: 'keep', label: 'Keep this board' },
      { value: 'change', label: 'Rename, with new boards' },
    ],
  });
  if (choice !== 'keep') return choice && [];
  const { edits } = planSetValue(source, ['puzzles', entry.index, 'conduitData', 'puzzleId'], boardId);
  return edits.map((edit) => ({ file: puzzlesPath, ...edit }));
}

/** Maps belong to their own editor, so nothing is ever written to one. */
async function acceptsMapsLeft(mention: PuzzleMention, newId: string): Promise<boolean> {
  const uses = mentionsOf(workspace().outline.puzzleMentions, mention);
  const maps = [...new Set(uses.flatMap(({ mapFile }) => mapFile ?? []))];
  if (maps.length === 0 || foldCase(newId) === foldCase(mention.id)) return true;
  const choice = await ask({
    title: `${mention.id} is also named in ${listed(maps, 'and')}`,
    message: `Portcullis never writes to a map. Change ${mention.id} to ${newId} in your map editor too: until then, the levels that use ${maps.length > 1 ? 'these maps' : 'this map'} are in error.`,
    choices: [{ value: 'rename', label: 'Rename everywhere else' }],
  });
  return choice !== undefined;
}

export async function renamePuzzle(mention: PuzzleMention, newId: string): Promise<void> {
  ensureAllUsesKnown(mention);
  const { outline, analysedVersions } = workspace();
  const renames = planRenamePuzzle(outline.puzzleMentions, mention, newId, (path) => requireFile(path).buffer.text);
  if (!(await acceptsMapsLeft(mention, newId))) return;
  const boardEdits = await settleBoard(mention, newId);
  if (!boardEdits) return;

  const byFile = new Map<ProjectFile, TextEdit[]>();
  for (const { file: path, ...edit } of [...renames, ...boardEdits]) {
    const file = requireFile(path);
    if (file.buffer.version !== analysedVersions.get(path)) {
      throw new InputError(`${path} changed meanwhile, so nothing was renamed.`);
    }
    byFile.set(file, [...(byFile.get(file) ?? []), edit]);
  }
  editTogether('rename', byFile);
}
