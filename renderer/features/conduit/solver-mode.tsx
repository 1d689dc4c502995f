import { SkipForward } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import type { ConduitDifficulty } from '../../../shared/conduit/options';
import { DIFFICULTIES } from '../../../shared/conduit/solver/solve';
import { deductionScene } from '../../../shared/picture/board/board-play';
import { useCommands } from '../../base/commands/registry';
import { Badge, IconButton, type Tone } from '../../base/ui/controls';
import { Banner } from '../../base/ui/surfaces';
import { useAnswer } from '../../base/workers/use-answer';
import { BoardCanvas } from './board-canvas';
import { HintList } from './hint-list';
import { ModeLayout, type ModeProps } from './mode-layout';
import { useSavePicture } from './save-picture';
import { Stepper } from './stepper';
import { boardWorker } from './use-board';

const TONES: Record<ConduitDifficulty, Tone> = { easy: 'neutral', medium: 'info', hard: 'warning' };

/** The solver's deductions, one at a time. */
export function SolverMode({ board, active, litHint, onLightHint }: ModeProps) {
  const { value, error } = useAnswer(useCallback(() => boardWorker.call('explainBoard', board), [board]));
  const steps = useMemo(() => value ?? [], [value]);
  const [place, setPlace] = useState({ board, taken: 0 });
  const taken = place.board === board ? place.taken : 0;
  const goTo = (count: number) => setPlace({ board, taken: count });
  const step = steps[taken - 1];
  const scene = useMemo(() => {
    const reached = deductionScene(board, steps.slice(0, taken));
    return litHint === undefined ? reached : { ...reached, litHints: [litHint] };
  }, [board, steps, taken, litHint]);
  useSavePicture(active, board.puzzleId, board, scene);

  const nextTricky = steps.findIndex(({ tier }, index) => index >= taken && tier !== 'easy');
  const skip = () => goTo(nextTricky + 1);
  useCommands([
    {
      id: 'conduit.skip-easy',
      title: 'Conduit: Skip the easy deductions',
      when: () => active && nextTricky >= 0,
      run: skip,
    },
  ]);
  const tally = DIFFICULTIES.flatMap((tier) => {
    const count = steps.filter((other) => other.tier === tier).length;
    return count > 0 ? `${count} ${tier}` : [];
  });

  const controls = (
    <>
      <Stepper noun="deduction" step={taken} last={steps.length} active={active} onStep={goTo}>
        <IconButton label="Skip the easy deductions" icon={SkipForward} disabled={nextTricky < 0} onClick={skip} />
      </Stepper>
      <p className="muted">{tally.join(' · ')}</p>
      <div className="conduit-card" role="status" aria-label="Deduction">
        <h2 className="conduit-row">
          <span className="spacer numeric">{step ? `Step ${taken} of ${steps.length}` : 'The start'}</span>
          {step && <Badge tone={TONES[step.tier]}>{step.tier}</Badge>}
        </h2>
        <p>
          {step?.reason ??
            'Only prefilled pieces and crosses are settled. On the others, a stub is an arm that the piece must have, and a dot is one that it may.'}
        </p>
      </div>
    </>
  );
  return (
    <ModeLayout controls={controls} notes={<HintList hints={board.directionalHints} onLight={onLightHint} />}>
      {error && <Banner tone="error">{error}</Banner>}
      <BoardCanvas board={board} scene={scene} aria-label="The solver’s board" />
    </ModeLayout>
  );
}
