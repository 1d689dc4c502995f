// The verdict on a level's map, straight from the canvas: it waits neither for the stroke to end nor for the checks.
import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../shared/input-error';
import type { SheetReading } from '../../../shared/paint/read-sheet';
import { DEFAULT_SETTINGS } from '../../../shared/templates/resolve-level';
import type { FloorSpec } from '../../../shared/templates/spec';
import type { LevelDetail } from '../../workspace/state/outline';
import { useWorkspace } from '../../workspace/state/store';
import { latestWins } from '../floor-view/preview/latest-wins';
import type { JudgedFloor } from '../floor-view/preview/preview-api';
import { startPreviewWorker } from '../floor-view/preview/floor-maker';
import { PATIENCE_MS } from '../floor-view/preview/preview-store';

interface Judgement {
  /** What was judged, which the canvas may have moved on from. */
  reading: SheetReading;
  explained?: JudgedFloor;
  /** Made with stand-ins for the stairs and perhaps the settings: it shows what can be reached, and is no verdict. */
  isRough?: boolean;
  failure?: string;
}

type Request = { reading: SheetReading; spec: FloorSpec; seed: string };
type Level = Pick<LevelDetail, 'level' | 'spec' | 'problem'>;

/**
 * Without stairs there is no verdict, but what the player can reach is still worth showing. With them, only the
 * level's settings as they stand will do, and a level with an error has none.
 */
function specOf({ sketch, doorways }: SheetReading, { level, spec, problem }: Level) {
  if (sketch.stairsDown && (!spec || problem !== undefined)) return undefined;
  const { start, stairsDown = start } = sketch;
  if (!start || !stairsDown) return undefined;
  const map = { plan: { ...sketch, start, stairsDown }, doorways };
  return { level, settings: DEFAULT_SETTINGS, puzzles: [], ...spec, program: undefined, map };
}

/** All of a spec but what is drawn, which the canvas gives. */
const rulesIn = (spec?: FloorSpec): string | undefined =>
  spec &&
  JSON.stringify({
    ...spec,
    map: undefined,
    settings: { ...spec.settings, map: { ...spec.settings.map, rows: undefined, areas: undefined } },
  });

/** The same spec while only its drawing changes, so that a stroke is not judged again when it comes back from the text. */
function useRules(spec?: FloorSpec): FloorSpec | undefined {
  const rules = useMemo(() => rulesIn(spec), [spec]);
  const [held, hold] = useState({ rules, spec });
  if (held.rules !== rules) hold({ rules, spec });
  return held.spec;
}

export function useJudgement(
  reading: SheetReading | undefined,
  { level, spec: checked, problem }: Level,
): Judgement | undefined {
  const spec = useRules(checked);
  const seed = useWorkspace((state) => state.selection.seed);
  const [judgement, setJudgement] = useState<Judgement>();
  const { worker, schedule } = useMemo(() => {
    const own = startPreviewWorker();
    let asked: SheetReading;
    const request = latestWins({
      run: (next: Request) => ((asked = next.reading), own.call('judge', next.spec, next.seed)),
      cancel: () => own.stop(),
      patienceMs: PATIENCE_MS,
      onResult: (explained, answered) =>
        setJudgement({ reading: answered.reading, explained, isRough: !answered.reading.sketch.stairsDown }),
      onFailure: (error) => setJudgement({ reading: asked, failure: messageOf(error) }),
    });
    return { worker: own, schedule: request };
  }, []);
  useEffect(() => () => worker.stop(), [worker]);

  const judged = useMemo(
    () => reading?.isSound && specOf(reading, { level, spec, problem }),
    [reading, level, spec, problem],
  );
  useEffect(() => {
    if (reading && judged) schedule({ reading, spec: judged, seed });
  }, [reading, judged, seed, schedule]);
  // What was judged before an error is not shown again after it.
  if (!judged && judgement) setJudgement(undefined);
  return judged ? judgement : undefined;
}
