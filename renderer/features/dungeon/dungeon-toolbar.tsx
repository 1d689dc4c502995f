import { Lock, LockOpen, Play, Square } from 'lucide-react';
import { useCommands } from '../../base/commands/registry';
import { Button, IconButton } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { Toolbar } from '../../base/ui/surfaces';
import { standingOf, VerdictBadge } from '../../base/ui/verdict-badge';
import { startWalk, stopWalk, useWalk } from '../walk/walk-store';
import { PaintButton } from '../paint/paint-button';
import { LevelPicker } from '../../workspace/editing/level-picker';
import { isPreviewLocked, isSelected, selectSeed, togglePreviewLock } from '../../workspace/editing/selection';
import { GeneratorButton } from '../../workspace/programs/programs-dialog';
import { showView, useWorkspace } from '../../workspace/state/store';
import { showInspectorPage } from './inspector/inspector';
import { previewAreas } from './picking';
import { PinButton } from './pin-button';
import type { Preview } from '../floor-view/preview/preview';
import { caughtUpPreview, usePreview } from '../floor-view/preview/preview-store';
import { SeedField, stepSeed } from './seed-field';
import { randomSeed } from './seed-steps';

interface DungeonToolbarProps {
  preview?: Preview;
  stale: boolean;
  /** The painting tools show a verdict of their own. */
  painting: boolean;
  active: boolean;
}

/** Which floor is on show, and its verdict. */
export function DungeonToolbar({ preview, stale, painting, active }: DungeonToolbarProps) {
  const walking = useWalk((state) => state.session !== undefined);
  const level = useWorkspace((state) => state.level);
  const locked = useWorkspace(isPreviewLocked);
  const comingStanding = usePreview((state) => state.comingStanding);
  const chosenArea = previewAreas.useAreas((state) => state.name);
  const area = preview ? previewAreas.current(preview.floor)?.name : chosenArea;
  const toggleWalk = () => {
    showView('dungeon');
    const isOfOtherLevel = preview && !isSelected({ templatePath: preview.templatePath, level: preview.spec.level });
    if (walking) stopWalk();
    // The painting tools, and the choice of a level, run ahead of the preview.
    else if (painting || isOfOtherLevel) attempt(caughtUpPreview().then((latest) => latest && startWalk(latest)));
    else if (preview) startWalk(preview);
  };

  const when = () => active && !walking;
  useCommands([
    { id: 'dungeon.nextSeed', title: 'Dungeon: Next seed', shortcut: 'Alt+]', when, run: () => stepSeed(1) },
    { id: 'dungeon.previousSeed', title: 'Dungeon: Previous seed', shortcut: 'Alt+[', when, run: () => stepSeed(-1) },
    {
      id: 'dungeon.randomSeed',
      title: 'Dungeon: Random seed',
      shortcut: 'Alt+\\',
      when,
      run: () => selectSeed(randomSeed()),
    },
    {
      id: 'dungeon.play',
      title: walking ? 'Dungeon: Stop walking' : 'Dungeon: Play this floor',
      shortcut: 'F5',
      when: () => walking || (active && (painting || preview !== undefined)),
      run: toggleWalk,
    },
  ]);

  return (
    <Toolbar label="Floor">
      <LevelPicker disabled={walking} />
      <SeedField disabled={walking} />
      <PinButton active={active} />
      <IconButton
        icon={locked ? Lock : LockOpen}
        label="Lock the preview"
        title={locked ? 'Locked: the preview stays on this level' : 'Lock the preview, which now follows the cursor'}
        aria-pressed={locked}
        disabled={walking}
        onClick={togglePreviewLock}
      />
      <GeneratorButton />
      <span className="spacer" />
      {preview && !painting && (
        <button type="button" className="dungeon-verdict" data-stale={stale} onClick={() => showInspectorPage('proof')}>
          <VerdictBadge {...((!walking && comingStanding) || standingOf(preview))} />
        </button>
      )}
      {level && !walking && <PaintButton {...{ level, area, active }} floor={stale ? undefined : preview?.floor} />}
      <Button
        variant={walking ? 'plain' : 'primary'}
        icon={walking ? Square : Play}
        title={walking ? 'Stop walking (F5)' : 'Walk this floor as a player (F5)'}
        disabled={!preview}
        onClick={toggleWalk}
      >
        {walking ? 'Stop' : 'Play'}
      </Button>
    </Toolbar>
  );
}
