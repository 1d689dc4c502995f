import { entryOf, innerSpan, itemsOf, nodeAt, stringOf, type DocumentNode } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { checkSchema } from '../../documents/schema/check-schema';
import { quoted } from '../../documents/wording';
import { checkLinks } from './check-links';
import { PUZZLE_CODES } from './codes';
import type { PuzzleEntry, PuzzleMention } from './entries';
import { PUZZLES_FORMAT, readPuzzle } from './read-puzzle';

interface PuzzleFileReading {
  puzzles: PuzzleEntry[];
  /** Its ids and prerequisites. */
  mentions: PuzzleMention[];
}

/** Reads and checks a puzzle file. An error in one puzzle leaves the others their definitions. */
export function readPuzzleFile(root: DocumentNode, report: Report): PuzzleFileReading {
  const { path } = report.file;
  checkSchema(root, PUZZLES_FORMAT, report, { shallow: ['puzzles'] });
  checkSchemaPath(root, report);

  const nodes = itemsOf(nodeAt(root, 'puzzles'));
  const textOf = (node: DocumentNode | undefined, key: string) => stringOf(nodeAt(node, key)) ?? '';
  const definitions = nodes.map((node, index) => readPuzzle(node, index, report));
  const { prerequisites, broken } = checkLinks(nodes, report);
  const puzzles = nodes.map((node, index): PuzzleEntry => {
    const entry: PuzzleEntry = { index, id: textOf(node, 'id'), name: textOf(node, 'name'), span: node.span };
    if (textOf(node, 'prerequisiteId')) entry.prerequisiteId = textOf(node, 'prerequisiteId');
    const board = nodeAt(node, 'conduitData', 'board');
    const name = stringOf(board);
    if (board && name !== undefined) entry.boardFile = { name, span: board.span };
    const [definition, first] = [definitions[index], prerequisites[index]];
    if (!definition || broken.has(index)) return entry;
    return {
      ...entry,
      definition: first === undefined ? definition : { ...definition, prerequisiteId: textOf(nodes[first], 'id') },
    };
  });

  const mention = (node: DocumentNode | undefined, role: PuzzleMention['role']): PuzzleMention[] => {
    const id = stringOf(node);
    return node && id ? [{ puzzlesPath: path, id, file: path, span: innerSpan(node), role }] : [];
  };
  const mentions = nodes.flatMap((node) => [
    ...mention(nodeAt(node, 'id'), 'definition'),
    ...mention(nodeAt(node, 'prerequisiteId'), 'prerequisite'),
  ]);
  return { puzzles, mentions };
}

function checkSchemaPath(root: DocumentNode, report: Report): void {
  const node = nodeAt(root, '$schema');
  const written = stringOf(node);
  if (!node || !written?.startsWith('../schemas/')) return;
  const beside = written.slice(1);
  const message = `$schema points to the folder above. If the schemas folder is beside this file, write ${quoted(beside)}.`;
  report.add(PUZZLE_CODES['schema-path'], node.span, message, asGuess(replaceWith(node.span, JSON.stringify(beside))));
}

/** The game has a second file called `puzzles.json`, which holds descriptions to draw from. */
export function reportFlavourText(root: DocumentNode, report: Report): void {
  const pools = entryOf(root, 'pools');
  if (!pools || !entryOf(root, 'category') || !/(?:^|\/)puzzles\.json$/i.test(report.file.path)) return;
  const message =
    'This is not a puzzle file: it holds flavour text, under "category" and "pools". A puzzle file has a "puzzles" list.';
  report.add(PUZZLE_CODES['not-a-puzzle-file'], pools.keyNode.span, message);
}
