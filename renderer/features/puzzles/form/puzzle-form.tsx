// The form is the schema's. This adds what a schema cannot say: which block suits a type, and what other puzzles there are.
import { useMemo, type ReactNode } from 'react';
import { schemaAt } from '../../../../shared/documents/schema/schema';
import type { ValuePath } from '../../../../shared/documents/types';
import { isObject } from '../../../../shared/documents/values';
import { foldCase } from '../../../../shared/puzzles/definition';
import { BLOCK_KEYS, GENERATOR_KEYS } from '../../../../shared/puzzles/file/check-solution';
import type { PuzzleEntry } from '../../../../shared/puzzles/file/entries';
import {
  blocksFor,
  isPaintable,
  keptInStep,
  starterBlock,
  type WrittenPuzzle,
} from '../../../../shared/puzzles/file/keep-in-step';
import { PUZZLES_SCHEMA } from '../../../../shared/puzzles/file/puzzles-schema';
import type { PuzzleNode } from '../../../../shared/puzzles/graph';
import { waitingFor } from '../../../../shared/puzzles/prerequisites';
import { attempt } from '../../../base/ui/notices';
import { BlockField } from '../../../workspace/form/block-field';
import type { FieldProps } from '../../../workspace/form/field';
import { ChoiceField } from '../../../workspace/form/scalar-fields';
import { SchemaForm } from '../../../workspace/form/schema-form';
import { useFileText } from '../../../workspace/form/use-file-text';
import { useWrittenValue } from '../../../workspace/form/use-written-value';
import { indexInText } from '../index-in-text';
import { changePuzzleId } from '../puzzle-actions';
import { BoardField } from './board-field';
import { DialSetter, fitsDials } from './dial-setter';
import { PatternPainter } from './pattern-painter';
import { PuzzleProblems } from './puzzle-problems';
import './puzzle-form.css';

const { properties = {}, ...WHOLE } = schemaAt(PUZZLES_SCHEMA, ['puzzles', 0])!;
/** What makes the puzzle comes first, so that the pattern or the dials are in sight in a small window. */
const ORDER = ['id', 'name', 'type', ...BLOCK_KEYS, ...Object.keys(properties)];
const PUZZLE_SCHEMA = { ...WHOLE, properties: Object.fromEntries(ORDER.map((key) => [key, properties[key]!])) };
/** Worth a place before they are written. */
const USUAL = [
  'prerequisiteId',
  'rewardId',
  'hints',
  'conduitData.board',
  'conduitData.size',
  'conduitData.difficulty',
  'patternData.elements',
];
/** Kept in step with the list of hints. */
const DERIVED = ['hasHints', 'hints.order'];
const SPARE_SYMBOLS = ['.', '#', 'o', '~', '+', '*', 'x', '@', '%', '='];

const nameOf = (path: ValuePath): string => path.filter((step) => typeof step === 'string').join('.');
const listIn = (block: unknown, key: string): unknown[] =>
  isObject(block) && Array.isArray(block[key]) ? block[key] : [];

function visibilityIn(puzzle: WrittenPuzzle, { path, value }: FieldProps): 'shown' | 'hidden' | undefined {
  const name = nameOf(path);
  if (DERIVED.includes(name)) return 'hidden';
  if (value !== undefined) return undefined;
  const block = BLOCK_KEYS.find((key) => key === name);
  if (block) return blocksFor(puzzle.type).includes(block) ? 'shown' : 'hidden';
  const hasFile = isObject(puzzle.conduitData) && puzzle.conduitData.board !== undefined;
  if (hasFile && GENERATOR_KEYS.some((key) => name === `conduitData.${key}`)) return 'hidden';
  return USUAL.includes(name) ? 'shown' : undefined;
}

/** Something that plays as it is, so that adding it is no error. */
function starterIn(puzzle: WrittenPuzzle, path: ValuePath): unknown {
  const [name, number] = [nameOf(path), Number(path.at(-1)) + 1];
  const block = BLOCK_KEYS.find((key) => key === name);
  if (block) return starterBlock(block);
  if (name === 'hints') return { order: number, text: 'Look closer.' };
  if (name.endsWith('.requiredSequence')) return `step-${number}`;
  if (name.endsWith('.acceptedAnswers')) return `answer ${number}`;
  if (name.endsWith('.alternateSolutions') && isObject(puzzle.combinationData)) return puzzle.combinationData.solution;
  if (name.endsWith('.elements'))
    return SPARE_SYMBOLS.find((symbol) => !listIn(puzzle.patternData, 'elements').includes(symbol));
  return undefined;
}

interface PuzzleFormProps {
  path: string;
  node: PuzzleNode;
  /** All those of the file. */
  entries: PuzzleEntry[];
}

export function PuzzleForm({ path, node: { entry, problems }, entries }: PuzzleFormProps) {
  const text = useFileText(path) ?? '';
  const index = useMemo(
    () => indexInText({ path, text, encoding: 'utf-8' }, entries, entry.index),
    [path, text, entries, entry.index],
  );
  const [puzzle, write] = useWrittenValue(path, ['puzzles', index ?? entry.index], PUZZLES_SCHEMA);
  if (index === undefined) return null;
  if (!isObject(puzzle)) return <p className="puzzle-form muted">The form is back once the text can be read.</p>;
  const { patternData, combinationData, sequenceData } = puzzle;

  const controlFor = (field: FieldProps): ReactNode => {
    const name = nameOf(field.path);
    if (name === 'conduitData.board') return <BoardField puzzlesPath={path} {...field} />;
    if (name === 'patternData.targetPattern' && isPaintable(patternData))
      return <PatternPainter data={patternData} onChange={field.onChange} />;
    if (name === 'combinationData.solution' && fitsDials(combinationData))
      return <DialSetter data={combinationData} onChange={field.onChange} />;
    const isRival =
      field.value === undefined && BLOCK_KEYS.some((key) => key === name) && BLOCK_KEYS.some((key) => puzzle[key]);
    if (isRival) return <BlockField {...field} label={`${field.label} instead`} />;
    if (name !== 'prerequisiteId') return undefined;
    const waiting = waitingFor(entry.id, entries);
    const choices = entries.map(({ id }) => id).filter((id) => id !== '' && !waiting.has(foldCase(id)));
    return <ChoiceField {...field} choices={choices} none="None" />;
  };

  const change = (next: WrittenPuzzle) => {
    // Other puzzles and levels name it, so this is a rename.
    if (next.id !== puzzle.id && entry.id !== '') attempt(changePuzzleId(path, entry.index, next.id as string));
    else write(keptInStep(puzzle, next));
  };
  return (
    <>
      <div className="puzzle-form">
        <SchemaForm
          root={PUZZLES_SCHEMA}
          schema={PUZZLE_SCHEMA}
          label={`Edit ${entry.name || entry.id}`}
          value={puzzle}
          onChange={(next) => change(next as WrittenPuzzle)}
          controlFor={controlFor}
          visibilityOf={(field) => visibilityIn(puzzle, field)}
          starterFor={(place) => starterIn(puzzle, place)}
          suggestionsFor={(field) =>
            field.path.at(-1) === 'stepDescriptions' ? listIn(sequenceData, 'requiredSequence').map(String) : undefined
          }
        />
      </div>
      <PuzzleProblems problems={problems} />
    </>
  );
}
