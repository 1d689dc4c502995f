import { suggesterFor } from '../../documents/nearest';
import { booleanOf, entryOf, nodeAt, numberOf, stringOf, type DocumentNode } from '../../documents/nodes';
import { asGuess, replaceWith, type Report } from '../../documents/report';
import { counted, listed, quoted, shown } from '../../documents/wording';
import { canFailForGood, foldCase } from '../definition';
import { PrerequisiteForest, type Sample } from '../prerequisites';
import { PUZZLE_CODES } from './codes';
import { removing } from './json-fixes';

const MOST_NAMED = 5;

interface Links {
  /** For each puzzle, the place of its prerequisite. */
  prerequisites: (number | undefined)[];
  /** The places of the puzzles that got an error. */
  broken: Set<number>;
}

/** What can be wrong between puzzles: ids, prerequisites, and what a failure for good strands. Linear in their number. */
export function checkLinks(puzzles: DocumentNode[], report: Report): Links {
  const ids = puzzles.map((puzzle) => stringOf(nodeAt(puzzle, 'id')) ?? '');
  const broken = new Set<number>();
  const places = new Map<string, number>();
  ids.forEach((id, place) => {
    if (!id.trim()) return;
    const first = places.get(foldCase(id));
    if (first === undefined) {
      places.set(foldCase(id), place);
      return;
    }
    const { line } = report.positionAt(nodeAt(puzzles[first], 'id')!.span.start);
    const spelling = ids[first] === id ? '' : `, as ${quoted(ids[first]!)}`;
    const message = `The id ${quoted(id)} is already used on line ${line}${spelling}. Give each puzzle its own.`;
    report.add(PUZZLE_CODES['duplicate-puzzle-id'], nodeAt(puzzles[place], 'id')!.span, message);
    broken.add(place);
  });

  const suggest = suggesterFor([...places.values()].map((place) => ids[place]!));
  const prerequisites = puzzles.map((puzzle, place) => {
    const node = nodeAt(puzzle, 'prerequisiteId');
    const wanted = stringOf(node);
    if (!node || wanted === undefined) return undefined;
    const found = places.get(foldCase(wanted));
    if (found === undefined) {
      const near = suggest(wanted);
      reportUnknown(puzzle, wanted, near === ids[place] ? undefined : near, report);
      broken.add(place);
    } else if (ids[found] !== wanted) {
      const message = `prerequisiteId ${quoted(wanted)} differs in letter case from the id. Write ${quoted(ids[found]!)}.`;
      report.add(
        PUZZLE_CODES['prerequisite-case'],
        node.span,
        message,
        replaceWith(node.span, JSON.stringify(ids[found])),
      );
    }
    return found;
  });

  const forest = new PrerequisiteForest(prerequisites);
  for (const cycle of forest.cycles) {
    cycle.forEach((place, step) => {
      report.add(
        PUZZLE_CODES['prerequisite-cycle'],
        nodeAt(puzzles[place], 'prerequisiteId')!.span,
        describeCycle(cycle, step, ids),
      );
      broken.add(place);
    });
  }
  checkFailuresForGood(puzzles, ids, forest, report);
  return { prerequisites, broken };
}

function reportUnknown(puzzle: DocumentNode, wanted: string, near: string | undefined, report: Report): void {
  const entry = entryOf(puzzle, 'prerequisiteId')!;
  const { span } = entry.value;
  const kind = PUZZLE_CODES['unknown-prerequisite'];
  if (!wanted.trim() && puzzle.kind === 'map') {
    report.add(
      kind,
      span,
      'prerequisiteId is blank. Name a puzzle, or leave the key out.',
      removing(report.file.text, puzzle, entry),
    );
    return;
  }
  const message = `prerequisiteId ${quoted(wanted)} names no puzzle in this file, so this one never unlocks.`;
  if (near === undefined) report.add(kind, span, message);
  else
    report.add(
      kind,
      span,
      `${message} Did you mean ${quoted(near)}?`,
      asGuess(replaceWith(span, JSON.stringify(near))),
    );
}

function describeCycle(cycle: number[], from: number, ids: string[]): string {
  const idAt = (step: number) => shown(ids[cycle[(from + step) % cycle.length]!]!);
  if (cycle.length === 1)
    return `${idAt(0)} is its own prerequisite, so it never unlocks. Name another puzzle in prerequisiteId.`;
  const named = Array.from({ length: Math.min(cycle.length, MOST_NAMED) }, (_, step) => idAt(step));
  const rest = cycle.length > MOST_NAMED ? [`${cycle.length - MOST_NAMED} more`] : [];
  return `These prerequisites form a cycle, so none of them unlocks: ${[...named, ...rest, idAt(0)].join(' → ')}. Remove one prerequisiteId.`;
}

function checkFailuresForGood(
  puzzles: DocumentNode[],
  ids: string[],
  forest: PrerequisiteForest,
  report: Report,
): void {
  const rewards = puzzles.map((puzzle) => stringOf(nodeAt(puzzle, 'rewardId')) ?? '');
  const rewardsFrom = forest.select((place) => rewards[place] !== '');
  const name = ({ first, total }: Sample<number>, names: string[]) => {
    const more = total > first.length ? [`${total - first.length} more`] : [];
    return listed([...new Set(first.map((place) => shown(names[place]!))), ...more], 'and');
  };
  puzzles.forEach((puzzle, place) => {
    const flag = nodeAt(puzzle, 'canReset');
    const maxAttempts = numberOf(nodeAt(puzzle, 'maxAttempts')) ?? -1;
    if (!flag || !canFailForGood({ maxAttempts, canReset: booleanOf(flag) ?? true })) return;
    const [stranded, lost] = [forest.dependantsOf(place, MOST_NAMED), rewardsFrom(place, MOST_NAMED)];
    const losses = [
      ...(stranded.total > 0 ? [`strands ${name(stranded, ids)}`] : []),
      ...(lost.total > 0 ? [`loses the reward${lost.total > 1 ? 's' : ''} ${name(lost, rewards)}`] : []),
    ];
    const cause = `${shown(ids[place]!) || 'This puzzle'} can fail for good: it allows ${counted(maxAttempts, 'attempt')}, and canReset is false.`;
    const message = losses.length > 0 ? `${cause} That ${losses.join(', and ')}.` : cause;
    report.add(
      PUZZLE_CODES['fails-for-good'],
      flag.span,
      message,
      asGuess(replaceWith(flag.span, 'true', 'Let it reset')),
    );
  });
}
