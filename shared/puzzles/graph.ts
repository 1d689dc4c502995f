import { groupBy } from '../documents/group-by';
import type { Diagnostic, Span } from '../documents/types';
import { canFailForGood, foldCase } from './definition';
import type { PuzzleEntry, PuzzleFile, PuzzleMention } from './file/entries';
import { PrerequisiteForest } from './prerequisites';

export interface PuzzleNode {
  kind: 'puzzle';
  key: string;
  entry: PuzzleEntry;
  /** Its errors and warnings. */
  problems: Diagnostic[];
  failsForGood: boolean;
  /** The nearest prerequisite whose failure for good would strand it. */
  strandedBy?: string;
}

export interface RewardNode {
  kind: 'reward';
  key: string;
  id: string;
  /** The first puzzle that gives it. */
  giver: PuzzleEntry;
  /** Every way of earning it can be lost for good. */
  atRisk: boolean;
}

/** A key that a puzzle gives on one level. */
export interface PuzzleKey {
  puzzleId: string;
  key: string;
  level: number;
}

export interface KeyNode {
  kind: 'key';
  key: string;
  label: string;
  /** The first level that it stands for. */
  templatePath: string;
  level: number;
}

export interface LevelNode {
  kind: 'level';
  key: string;
  label: string;
  /** The first place where the level names a puzzle. */
  mention: PuzzleMention;
}

export type GraphNode = PuzzleNode | RewardNode | KeyNode | LevelNode;

export interface GraphEdge {
  kind: 'prerequisite' | 'reward' | 'key' | 'level';
  from: string;
  to: string;
  /** It leads on from something that can be lost for good. */
  atRisk: boolean;
}

export interface PuzzleGraph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

interface KeyGiver {
  path: string;
  puzzlesPath?: string;
  puzzleKeys: PuzzleKey[];
}

const puzzleKey = (index: number): string => `puzzle ${index}`;

/** The entry whose text holds an offset. Entries are in the order of the text. */
function entryAt(entries: readonly PuzzleEntry[], offset: number): PuzzleEntry | undefined {
  let [low, high] = [0, entries.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const { start, end }: Span = entries[middle]!.span;
    if (offset < start) high = middle - 1;
    else if (offset >= end) low = middle + 1;
    else return entries[middle];
  }
  return undefined;
}

/** One file's puzzles with their prerequisites, rewards, keys and levels. A puzzle with errors keeps its place. */
export function puzzleGraph(
  project: {
    puzzleFiles: PuzzleFile[];
    puzzleMentions: PuzzleMention[];
    diagnostics: Diagnostic[];
    templates: KeyGiver[];
  },
  path: string,
): PuzzleGraph {
  const entries = project.puzzleFiles.find((file) => file.path === path)?.puzzles ?? [];
  const mentions = project.puzzleMentions.filter(({ puzzlesPath }) => puzzlesPath === path);
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const placeOfId = new Map(entries.toReversed().map((entry) => [foldCase(entry.id), places.get(entry)!]));
  const placeAt = ({ start }: Span) => places.get(entryAt(entries, start)!);

  const prerequisites = entries.map((): number | undefined => undefined);
  for (const { role, span, id } of mentions) {
    const place = role === 'prerequisite' ? placeAt(span) : undefined;
    if (place !== undefined) prerequisites[place] = placeOfId.get(foldCase(id));
  }
  const failsForGood = entries.map(({ definition }) => definition !== undefined && canFailForGood(definition));
  const strandedBy = new PrerequisiteForest(prerequisites).nearestAbove((place) => failsForGood[place]!);
  const puzzles = entries.map((entry, place): PuzzleNode => ({
    kind: 'puzzle',
    key: puzzleKey(entry.index),
    entry,
    problems: [],
    failsForGood: failsForGood[place]!,
    strandedBy: entries[strandedBy[place] ?? -1]?.name,
  }));
  for (const problem of project.diagnostics) {
    if (problem.file === path && problem.severity !== 'info')
      puzzles[placeAt(problem.span) ?? -1]?.problems.push(problem);
  }

  const edges: GraphEdge[] = [];
  const rewards = new Map<string, RewardNode>();
  puzzles.forEach((puzzle, place) => {
    const first = puzzles[prerequisites[place] ?? -1];
    if (first) edges.push({ kind: 'prerequisite', from: first.key, to: puzzle.key, atRisk: isAtRisk(first) });
    const id = puzzle.entry.definition?.rewardId;
    if (!id) return;
    const reward = rewards.get(id) ?? { kind: 'reward', key: `reward ${id}`, id, giver: puzzle.entry, atRisk: true };
    rewards.set(id, { ...reward, atRisk: reward.atRisk && isAtRisk(puzzle) });
    edges.push({ kind: 'reward', from: puzzle.key, to: reward.key, atRisk: isAtRisk(puzzle) });
  });

  const uses = mentions.filter(({ role }) => role === 'level');
  const puzzleOf = (id: string) => puzzles[placeOfId.get(foldCase(id)) ?? -1];
  const levels = levelsUsing(uses, puzzleOf);
  const keys = keysGiven(
    project.templates.filter(({ puzzlesPath }) => puzzlesPath === path),
    puzzleOf,
  );
  return {
    nodes: [...levels.nodes, ...puzzles, ...rewards.values(), ...keys.nodes],
    edges: [...levels.edges, ...edges, ...keys.edges],
  };
}

/** Levels on which a puzzle gives the same key share a node. */
function keysGiven(templates: KeyGiver[], puzzleOf: (id: string) => PuzzleNode | undefined): PuzzleGraph {
  const graph: PuzzleGraph = { nodes: [], edges: [] };
  for (const { path, puzzleKeys } of templates) {
    for (const [name, alike] of groupBy(puzzleKeys, ({ puzzleId, key }) =>
      JSON.stringify([path, foldCase(puzzleId), key]),
    )) {
      const { puzzleId, key, level } = alike[0]!;
      const giver = puzzleOf(puzzleId);
      if (!giver) continue;
      const levels = [...new Set(alike.map((given) => given.level))];
      const label = `${key} · level${levels.length > 1 ? 's' : ''} ${levels.join(', ')}`;
      graph.nodes.push({ kind: 'key', key: `key ${name}`, label, templatePath: path, level });
      graph.edges.push({ kind: 'key', from: giver.key, to: `key ${name}`, atRisk: isAtRisk(giver) });
    }
  }
  return graph;
}

const isAtRisk = (puzzle: PuzzleNode): boolean => puzzle.failsForGood || puzzle.strandedBy !== undefined;

/** Levels that use the same puzzles share a node, or one list of ids on twenty levels would bury the graph in edges. */
function levelsUsing(uses: PuzzleMention[], puzzleOf: (id: string) => PuzzleNode | undefined): PuzzleGraph {
  const known = uses.filter(({ id }) => puzzleOf(id));
  const levels = [...groupBy(known, ({ file, level }) => `${level} ${file}`).values()].map((mentions) => ({
    mention: mentions[0]!,
    puzzleKeys: [...new Set(mentions.map(({ id }) => puzzleOf(id)!.key))].sort(),
  }));
  const severalTemplates = new Set(known.map(({ file }) => file)).size > 1;
  const graph: PuzzleGraph = { nodes: [], edges: [] };
  for (const alike of groupBy(levels, ({ mention, puzzleKeys }) => `${puzzleKeys.join()} ${mention.file}`).values()) {
    const { mention, puzzleKeys } = alike[0]!;
    const key = `level ${mention.level} ${mention.file}`;
    const numbers = alike.map((level) => level.mention.level).join(', ');
    const name = alike.length === 1 && mention.levelName !== undefined ? ` (${mention.levelName})` : '';
    const template = severalTemplates ? ` · ${mention.file.split('/').at(-1)}` : '';
    graph.nodes.push({
      kind: 'level',
      key,
      label: `Level${alike.length > 1 ? 's' : ''} ${numbers}${name}${template}`,
      mention,
    });
    for (const to of puzzleKeys) graph.edges.push({ kind: 'level', from: key, to, atRisk: false });
  }
  return graph;
}

/** The `most` nodes nearest to one, filled up with the nodes listed after it. For files too large to draw whole. */
export function neighbourhood({ nodes, edges }: PuzzleGraph, centre: string, most: number): PuzzleGraph {
  const neighbours = new Map(nodes.map(({ key }): [string, string[]] => [key, []]));
  for (const { from, to } of edges) {
    neighbours.get(from)!.push(to);
    neighbours.get(to)!.push(from);
  }
  const kept = new Set<string>();
  const start = Math.max(
    nodes.findIndex(({ key }) => key === centre),
    0,
  );
  for (const { key } of [...nodes.slice(start), ...nodes.slice(0, start).reverse()]) {
    const queue = [key];
    for (const next of queue) {
      if (kept.size === most || kept.has(next)) continue;
      kept.add(next);
      for (const neighbour of neighbours.get(next)!) queue.push(neighbour);
    }
  }
  return {
    nodes: nodes.filter(({ key }) => kept.has(key)),
    edges: edges.filter(({ from, to }) => kept.has(from) && kept.has(to)),
  };
}
