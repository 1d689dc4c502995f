import type { ConduitDescriptor } from '../conduit/descriptor';
import { generateBoard } from '../conduit/generate';
import type { ConduitOptions } from '../conduit/options';
import { resolveOptions } from '../conduit/settings';
import { jsonFile, type OutputFile } from './archive';
import { hashedName, safeName } from './file-names';
import type { BoardListing } from './manifest';

/** Named by its content, since two files may have one id. */
export const designedBoardPath = (board: ConduitDescriptor): string =>
  `conduit/${hashedName(board.puzzleId, JSON.stringify(board))}.json`;

/** The boards of a bundle: one file for each id and options, however many puzzles use it. */
export class BoardShelf {
  readonly listings: BoardListing[] = [];
  private readonly pathsByBoard = new Map<string, string>();
  private readonly ids = new Set<string>();
  private readonly uses = new Set<string>();

  /** As `add`, for a board that was read from a file. */
  *addDesigned(puzzle: string, board: ConduitDescriptor): Generator<OutputFile> {
    const path = designedBoardPath(board);
    if (!this.listings.some((listing) => listing.path === path)) yield jsonFile(path, board);
    this.listings.push({ id: board.puzzleId, path, puzzle });
  }

  /** Lists a use of a board, and yields the board's file the first time. */
  *add({ id, puzzle, seed }: Omit<BoardListing, 'path'>, options: ConduitOptions): Generator<OutputFile> {
    const use = JSON.stringify([id, puzzle, seed]);
    if (this.uses.has(use)) return;
    this.uses.add(use);

    const variant = JSON.stringify(resolveOptions(options));
    let path = this.pathsByBoard.get(variant + id);
    if (!path) {
      // One id with other options is another board.
      path = `conduit/${this.ids.has(id) ? hashedName(id, variant) : safeName(id)}.json`;
      this.ids.add(id);
      this.pathsByBoard.set(variant + id, path);
      yield jsonFile(path, generateBoard(id, options));
    }
    this.listings.push({ id, path, puzzle, seed });
  }
}
