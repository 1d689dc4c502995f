import validate from '../../../config/schemas/puzzles.schema.json?validator';
import { checkSchema } from '../../documents/schema/check-schema';
import { withCommas } from '../../documents/limits';
import { itemsOf, nodeAt, numberOf, stringOf, type DocumentNode } from '../../documents/nodes';
import type { Report } from '../../documents/report';
import { allowsType, childSchema, knownKey, schemaAt, type Schema } from '../../documents/schema/schema';
import type { Span } from '../../documents/types';
import { quoted, shown } from '../../documents/wording';
import type { PuzzleDefinition } from '../definition';
import { checkHints } from './check-hints';
import { checkLimits } from './check-limits';
import { checkSolution } from './check-solution';
import { PUZZLE_CODES } from './codes';
import { removing } from './json-fixes';
import { isHarmlessNull, PUZZLES_SCHEMA } from './puzzles-schema';

export const PUZZLES_FORMAT = { schema: PUZZLES_SCHEMA, validate };

const PUZZLE_SCHEMA = schemaAt(PUZZLES_SCHEMA, ['puzzles', 0])!;
const DEFAULTS = Object.fromEntries(
  Object.entries(PUZZLE_SCHEMA.properties!).flatMap(([key, schema]) =>
    'default' in schema ? [[key, schema.default]] : [],
  ),
);
const LARGEST_INTEGER = 2 ** 31 - 1;

/** Checks all that one puzzle can get wrong by itself. Gives its definition, unless it has an error. */
export function readPuzzle(written: DocumentNode, index: number, report: Report): PuzzleDefinition | undefined {
  const errorsBefore = report.errors.length;
  const node = asTheGameReads(written, PUZZLE_SCHEMA, report);
  const values = checkSchema(node, PUZZLES_FORMAT, report, { at: ['puzzles', index] }) as Partial<PuzzleDefinition>;
  // Taken out of the report, which would otherwise hold on to millions.
  const schemaErrors = report.errors.splice(errorsBefore);
  if (node.kind !== 'map') return undefined;
  const fitsSchema = ({ start, end }: Span) =>
    !schemaErrors.some(({ span }) => span.start >= start && span.start < end);

  checkBlanks(node, report);
  checkId(nodeAt(node, 'id'), report);
  checkLimits(node, report);
  checkSolution(node, values, fitsSchema, report);
  checkHints(node, report);
  if (written.flawed || schemaErrors.length > 0 || report.errors.length > errorsBefore) return undefined;
  return { ...DEFAULTS, hasHints: Boolean(values.hints?.length), keywords: [], ...values } as PuzzleDefinition;
}

/** Reports numbers that the game cannot hold, and drops, with a warning, each `null` that it takes for "not given". */
function asTheGameReads(node: DocumentNode, schema: Schema | undefined, report: Report): DocumentNode {
  if (!schema || node.kind === 'scalar') return node;
  if (node.kind === 'list') {
    const itemSchema = childSchema(PUZZLES_SCHEMA, schema, 0);
    return { ...node, items: node.items.map((item) => asTheGameReads(item, itemSchema, report)) };
  }
  const entries = node.entries.flatMap((entry) => {
    const [key, { span }] = [knownKey(schema, entry.key), entry.value];
    if (key === undefined) return [entry];
    if (isHarmlessNull(schema, entry)) {
      const message = `${key} is null. The game takes that, but a strict reader does not: leave the key out.`;
      report.add(PUZZLE_CODES['needless-null'], span, message, removing(report.file.text, node, entry));
      return [];
    }
    const own = childSchema(PUZZLES_SCHEMA, schema, key)!;
    const number = allowsType(own, 'integer') && own.maximum === undefined ? numberOf(entry.value) : undefined;
    if (number !== undefined && (number > LARGEST_INTEGER || number < -LARGEST_INTEGER - 1)) {
      const message = `${key} ${shown(report.file.text.slice(span.start, span.end))} does not fit in 32 bits, so the game fails to load the file. The most is ${withCommas(LARGEST_INTEGER)}.`;
      report.add(PUZZLE_CODES['beyond-32-bits'], span, message);
    }
    return [{ ...entry, value: asTheGameReads(entry.value, own, report) }];
  });
  // Copied only when changed, so that a huge puzzle is not held twice.
  return node.entries.every(({ value }, k) => value === entries[k]?.value) ? node : { ...node, entries };
}

function checkBlanks(puzzle: DocumentNode, report: Report): void {
  const check = (key: string, node: DocumentNode | undefined) => {
    if (node && stringOf(node)?.trim() === '')
      report.add(PUZZLE_CODES['blank-text'], node.span, `${key} must not be blank.`);
  };
  check('id', nodeAt(puzzle, 'id'));
  check('name', nodeAt(puzzle, 'name'));
  check('question', nodeAt(puzzle, 'riddleData', 'question'));
  for (const hint of itemsOf(nodeAt(puzzle, 'hints'))) check("A hint's text", nodeAt(hint, 'text'));
}

/** It offers no fix, since levels and other puzzles may name the id as it stands. */
function checkId(node: DocumentNode | undefined, report: Report): void {
  const id = stringOf(node) ?? '';
  const plain = id.trim().replace(/[\r\n]+/g, ' ');
  if (!node || !plain || plain === id) return;
  const fault = /[\r\n]/.test(id) ? 'a line break' : 'a space at its start or end';
  const message = `The id ${quoted(id)} has ${fault}, so a command cannot name it exactly. Write ${quoted(plain)}.`;
  report.add(PUZZLE_CODES['awkward-puzzle-id'], node.span, message);
}
