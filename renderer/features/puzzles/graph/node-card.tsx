import { Gift, KeyRound, Layers, OctagonX, Skull, TriangleAlert, Unlink } from 'lucide-react';
import { STATE_LABELS } from '../../../../shared/puzzles/console/describe';
import type { GraphNode, PuzzleNode } from '../../../../shared/puzzles/graph';
import type { PuzzleState } from '../../../../shared/puzzles/puzzle';
import { counted } from '../../../../shared/documents/wording';
import { STATE_LOOKS, TypeAndDifficulty } from '../looks';
import type { Size } from './geometry';

const CHIP_ICONS = { level: Layers, reward: Gift, key: KeyRound };
const CARD_WIDTH = 172;
const LETTERS_IN_A_LINE = 19;
const LINE_HEIGHT = 16;

export const nameOf = ({ entry }: PuzzleNode): string => entry.name.trim() || entry.id || `Puzzle ${entry.index + 1}`;

/** Estimated from the text, so that the layout needs no measuring. What does not fit is cut with an ellipsis. */
export function sizeOf(node: GraphNode): Size {
  if (node.kind === 'puzzle') {
    const lines =
      2 + Number(nameOf(node).length > LETTERS_IN_A_LINE) + Number(node.failsForGood || node.strandedBy !== undefined);
    return { width: CARD_WIDTH, height: 14 + lines * LINE_HEIGHT };
  }
  const letters = node.kind === 'reward' ? node.id.length + (node.atRisk ? 3 : 0) : node.label.length;
  return { width: Math.min(Math.ceil(38 + letters * 6.2), CARD_WIDTH), height: 22 };
}

export function tooltipOf(node: GraphNode): string {
  if (node.kind === 'level') return `${node.label}, in ${node.mention.file}`;
  if (node.kind === 'key') return `Gives the key ${node.label}, in ${node.templatePath}`;
  if (node.kind === 'reward') return `Reward ${node.id}${node.atRisk ? ', which can be lost for good' : ''}`;
  const stranded = node.strandedBy === undefined ? [] : [`Stranded if ${node.strandedBy} fails.`];
  return [`${nameOf(node)} (${node.entry.id})`, ...stranded, ...node.problems.map(({ message }) => message)].join('\n');
}

function PuzzleCard({ node, state }: { node: PuzzleNode; state: PuzzleState | undefined }) {
  const { entry, problems, failsForGood, strandedBy } = node;
  const look = state && STATE_LOOKS[state];
  const [ProblemIcon, tone] = entry.definition ? [TriangleAlert, 'warning'] : [OctagonX, 'error'];
  return (
    <>
      <span className="node-line">
        <span className="node-name spacer" style={{ WebkitLineClamp: nameOf(node).length > LETTERS_IN_A_LINE ? 2 : 1 }}>
          {nameOf(node)}
        </span>
        {look && <look.icon size={14} className={`tone-${look.tone}`} role="img" aria-label={STATE_LABELS[state]} />}
      </span>
      <span className="node-line">
        {entry.definition ? (
          <TypeAndDifficulty {...entry.definition} />
        ) : (
          <span className="node-mark tone-error">Not playable</span>
        )}

        {problems.length > 0 && (
          <span
            className={`node-mark node-problems tone-${tone}`}
            role="img"
            aria-label={counted(problems.length, 'problem')}
          >
            <ProblemIcon size={11} aria-hidden />
            {problems.length}
          </span>
        )}
      </span>
      {failsForGood ? (
        <span className="node-mark tone-warning">
          <Skull size={12} aria-hidden />
          Can fail for good
        </span>
      ) : (
        strandedBy !== undefined && (
          <span className="node-mark tone-warning">
            <Unlink size={12} aria-hidden />
            Can be stranded
          </span>
        )
      )}
    </>
  );
}

export function NodeCard({ node, state }: { node: GraphNode; state: PuzzleState | undefined }) {
  if (node.kind === 'puzzle') return <PuzzleCard node={node} state={state} />;
  const Icon = CHIP_ICONS[node.kind];
  return (
    <>
      <Icon size={12} aria-hidden />
      <span className="truncate">{node.kind === 'reward' ? node.id : node.label}</span>
      {node.kind === 'reward' && node.atRisk && (
        <Unlink size={12} className="tone-warning" role="img" aria-label="Can be lost for good" />
      )}
    </>
  );
}
