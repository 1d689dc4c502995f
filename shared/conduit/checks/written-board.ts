import type { DiagnosticKind } from '../../documents/report';
import type { ValuePath } from '../../documents/types';
import type { CellPosition, ConduitMetadata, EdgePosition, EntryPoint, PipeCell, PrefilledCell } from '../descriptor';

/** A hint that fits the schema, which does not tie its target and value to its type. */
export interface WrittenHint {
  type: 'edgeCount' | 'forcedTurn' | 'flowMatch';
  target: Partial<CellPosition & EdgePosition>;
  value: number | string;
  pair?: CellPosition & { same: boolean };
}

/** A descriptor that fits the schema, and may still make no sense. */
export interface WrittenBoard {
  width: number;
  height: number;
  entryPoints: (Pick<EntryPoint, 'edge' | 'index' | 'dir'> & Partial<EntryPoint>)[];
  solutionCells: PipeCell[];
  directionalHints: WrittenHint[];
  prefilledCells: PrefilledCell[];
  metadata: Partial<ConduitMetadata>;
}

export interface Fault {
  kind: DiagnosticKind;
  path: ValuePath;
  message: string;
  /** The value that the rest of the board leaves no doubt about. */
  correct?: string | number | boolean;
}
