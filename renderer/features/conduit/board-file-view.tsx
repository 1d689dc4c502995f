import { OctagonX } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { readDesign } from '../../../shared/conduit/designer/design-file';
import { Button } from '../../base/ui/controls';
import { EmptyState } from '../../base/ui/surfaces';
import { useAnswer } from '../../base/workers/use-answer';
import { analyseNow } from '../../workspace/analysis/analysis';
import { analysisWorker } from '../../workspace/analysis/analysis-client';
import { revealSpan } from '../../workspace/editing/main-editor';
import { useFileText } from '../../workspace/form/use-file-text';
import { useWorkspace } from '../../workspace/state/store';
import { FILE_MODES, useBoardChoice } from './board-choice';
import { BoardSource, NewBoardButton } from './board-source';
import { BoardToolbar } from './board-toolbar';
import { DesignMode } from './designer/design-mode';
import { ModeLayout } from './mode-layout';
import { PlayMode } from './play-mode';
import { SolverMode } from './solver-mode';

/** A board file of the project: to design, and once it is sound, to play and to solve. */
export function BoardFileView({ path, active }: { path: string; active: boolean }) {
  const [choice] = useBoardChoice();
  const mode = FILE_MODES.find((known) => known === choice.mode) ?? 'design';
  const [litHint, setLitHint] = useState<number>();
  const text = useFileText(path) ?? '';
  const design = useMemo(() => readDesign({ path, text, encoding: 'utf-8' }), [path, text]);
  const ask = useCallback(async () => {
    await analyseNow();
    return { board: design && (await analysisWorker.call('boardIn', path)) };
  }, [path, design]);
  const { value: sound } = useAnswer(mode === 'design' ? undefined : ask);
  const error = useWorkspace(({ outline }) =>
    outline.diagnostics.find(({ file, severity }) => file === path && severity === 'error'),
  );

  function content() {
    const common = { active, litHint, onLightHint: setLitHint };
    if (mode === 'design' && design) return <DesignMode path={path} design={design} {...common} />;
    if (sound?.board)
      return mode === 'play' ? (
        <PlayMode board={sound.board} {...common} />
      ) : (
        <SolverMode board={sound.board} {...common} />
      );
    const show = error && <Button onClick={() => revealSpan(path, error.span)}>Show line {error.line}</Button>;
    return (
      <ModeLayout>
        {(mode === 'design' || sound) && (
          <EmptyState
            icon={OctagonX}
            title={design ? 'This board cannot be played yet' : 'This file cannot be drawn as a board'}
            actions={show}
          >
            {error?.message}
          </EmptyState>
        )}
      </ModeLayout>
    );
  }
  return (
    <>
      <BoardToolbar
        board={{ file: path }}
        mode={mode}
        hasBoard={mode === 'design' ? design !== undefined : sound?.board !== undefined}
        active={active}
      >
        <BoardSource file={path} />
      </BoardToolbar>
      <div className="conduit-view">
        {content()}
        <div className="conduit-new">
          <NewBoardButton label="Design another…" />
        </div>
      </div>
    </>
  );
}
