import { useCallback, useMemo, useState } from 'react';
import type { ConduitPhase } from '../../../shared/conduit/descriptor';
import { capitalised } from '../../../shared/documents/wording';
import { Banner } from '../../base/ui/surfaces';
import { useAnswer } from '../../base/workers/use-answer';
import { BoardCanvas } from './board-canvas';
import { HintList } from './hint-list';
import { ModeLayout, type ModeProps } from './mode-layout';
import { useSavePicture } from './save-picture';
import { Stepper } from './stepper';
import { boardWorker } from './use-board';

const PURPOSES: Record<ConduitPhase, string> = {
  skeleton: 'Walks one pipe through every cell, then adds the junctions.',
  constraints: 'Locks the entries and the junction under most pressure, and adds the hints.',
  clues: 'Locks a few more pieces, and proves the board.',
};

/** The board as each phase left it, replayed from the phase's own seed. */
export function PhasesMode({ board, active, litHint, onLightHint }: ModeProps) {
  const [step, setStep] = useState(0);
  const replay = useAnswer(useCallback(() => boardWorker.call('replayPhases', board), [board]));
  const shown = replay.last?.[step];
  const { phase, seed, summary } = board.phaseTrace[step]!;
  const scene = useMemo(() => ({ litHints: litHint === undefined ? [] : [litHint] }), [litHint]);
  useSavePicture(active, board.puzzleId, shown ?? board);

  const controls = (
    <>
      <Stepper noun="phase" step={step} last={board.phaseTrace.length - 1} active={active} onStep={setStep} />
      <div className="conduit-card" role="status" aria-label="Phase">
        <h2>{`${step + 1}. ${capitalised(phase)}`}</h2>
        <p>{PURPOSES[phase]}</p>
        <p className="muted">{`${summary}.`}</p>
        <p className="muted">{`Seed ${seed}`}</p>
      </div>
    </>
  );
  return (
    <ModeLayout controls={controls} notes={<HintList hints={shown?.directionalHints ?? []} onLight={onLightHint} />}>
      {replay.error && <Banner tone="error">{replay.error}</Banner>}
      {shown && <BoardCanvas board={shown} scene={scene} aria-label={`The board after its ${phase} phase`} />}
    </ModeLayout>
  );
}
