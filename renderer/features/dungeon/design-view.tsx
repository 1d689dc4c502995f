import { TriangleAlert } from 'lucide-react';
import { describeShortfall } from '../../../shared/dungeon/insight';
import { type Command, useCommands } from '../../base/commands/registry';
import { Button } from '../../base/ui/controls';
import { Banner, Failure } from '../../base/ui/surfaces';
import { BehindTyping } from '../../workspace/editing/behind-typing';
import type { LevelDetail } from '../../workspace/state/outline';
import { CanvasBar } from './canvas-bar';
import { type CameraControl, ZOOM_STEP } from '../floor-view/canvas/camera-store';
import { obstaclesOf } from './obstacles';
import { Inspector, INSPECTOR_PAGES, showInspectorPage } from './inspector/inspector';
import { type LayerName, LAYERS, type Layers, OVERLAYS } from './layers';
import { Legend } from './legend';
import { GraphPane } from './lock-graph/graph-pane';
import { useGraphIsOpen } from './lock-graph/graph-store';
import { MapProblemList, useFollowingProblems } from './map-problems';
import { LevelProblem } from '../../workspace/editing/level-problem';
import { pickNext, previewAreas, revealSetting, usePicked } from './picking';
import { PreviewCanvas } from './preview-canvas';
import type { Preview } from '../floor-view/preview/preview';
import { retryPreview } from '../floor-view/preview/preview-store';
import { Overview } from '../floor-view/world/overview';
import { savePicture } from './save-picture';
import { SwitchBar } from './switch-bar';
import { UnmetBanner } from './unmet-banner';
import { useShownCamera, WorldBar } from './world-bar';
import { ArtBar, useLevelArt } from './art-bar';

interface DesignViewProps {
  preview: Preview;
  level: LevelDetail;
  layers: Layers;
  failure?: string;
  active: boolean;
}

export function DesignView({ preview, level, layers, failure, active }: DesignViewProps) {
  const { isShown } = layers;
  const picked = usePicked(preview, isShown);
  const [hasGraph, setHasGraph] = useGraphIsOpen();
  const isOverview = previewAreas.useIsOverview(preview.floor);
  const camera = useShownCamera(preview.floor);
  useFollowingProblems(preview.floor, level.mapProblems);
  const levelArt = useLevelArt(level);
  // Another level's floor may stand in while this one's is made.
  const art = preview.spec.level === level.level && preview.templatePath === level.templatePath ? levelArt : undefined;
  const graphCommand = {
    id: 'dungeon.graph',
    title: `Dungeon: ${hasGraph ? 'Hide' : 'Show'} the lock-and-key graph`,
    run: () => setHasGraph(!hasGraph),
  };
  useCommands(
    [...commandsFor(preview, layers, camera), graphCommand].map((command) => ({ ...command, when: () => active })),
  );
  return (
    <div className="dungeon-body">
      <div className="dungeon-picture">
        <BehindTyping>
          <CanvasBar {...{ preview, layers }} />
        </BehindTyping>
        <WorldBar {...{ preview, layers }} />
        {!isOverview && <ArtBar art={art} />}
        <SwitchBar preview={preview} />
        {/* Above the floor and not over it, since this one stays while the floor is studied. */}
        <UnmetBanner preview={preview} />
        <div className="dungeon-stage" data-stale={(level.problem ?? failure) !== undefined}>
          {isOverview ? (
            <Overview
              world={preview.floor}
              looks={preview.looks}
              insight={preview.insight}
              blockers={preview.blockers}
              problems={level.mapProblems}
              control={previewAreas}
            />
          ) : (
            <PreviewCanvas
              art={art}
              {...{ preview, picked, isShown }}
              mapProblems={level.mapProblems}
              isStale={level.problem !== undefined}
            />
          )}
          <div className="dungeon-banners">
            {level.problem !== undefined ? (
              <Banner tone="warning">
                <b>Stale: this is the last good floor.</b> <LevelProblem level={level} />
              </Banner>
            ) : failure !== undefined ? (
              <Banner tone="error" actions={<Button onClick={retryPreview}>Try again</Button>}>
                <b>Stale: the new floor could not be made.</b> <Failure reason={failure} />
              </Banner>
            ) : (
              !level.named && (
                <Banner tone="info">
                  The file has no level {level.level}, so{' '}
                  {level.spec?.program ? 'the generator gets no settings' : 'this floor has the defaults'}. A slider
                  adds the level.
                </Banner>
              )
            )}
          </div>
        </div>
        {level.problem === undefined && <MapProblemList level={level} />}
        <Shortfalls preview={preview} />
        <BehindTyping>
          <Legend {...{ preview, isShown }} />
        </BehindTyping>
      </div>
      {hasGraph && <GraphPane {...{ preview, picked, isShown }} />}
      <BehindTyping>
        <Inspector {...{ preview, level, picked, isShown }} />
      </BehindTyping>
    </div>
  );
}

const MOST_SHORTFALLS = 50;

/** Where the floor is less than what was asked for, and why. */
function Shortfalls({ preview }: { preview: Preview }) {
  const { shortfalls, metrics } = preview.insight;
  const notes = [
    ...obstaclesOf(preview),
    ...shortfalls.map((shortfall, index) => ({
      // What an unmet floor's cause counts is the best attempt, which is not the floor shown.
      text: metrics.unmet && index === 0 ? shortfall.why : describeShortfall(shortfall),
      path: shortfall.path,
    })),
  ];
  if (notes.length === 0) return null;
  return (
    <ul className="dungeon-shortfalls" aria-label="Shortfalls">
      {notes.slice(0, MOST_SHORTFALLS).map(({ text, path }, index) => (
        <li key={index}>
          <button type="button" title="Show this setting in the text" onClick={() => revealSetting(preview, path)}>
            <TriangleAlert size={13} className="tone-warning" aria-hidden />
            {text}
          </button>
        </li>
      ))}
    </ul>
  );
}

function commandsFor(preview: Preview, { isShown, toggle }: Layers, camera: CameraControl): Command[] {
  const command = (id: string, title: string, run: () => unknown, keyHint?: string) => ({
    id: `dungeon.${id}`,
    title: `Dungeon: ${title}`,
    run,
    keyHint,
  });
  return [
    command('zoomIn', 'Zoom in', () => camera.zoom(ZOOM_STEP), '+'),
    command('zoomOut', 'Zoom out', () => camera.zoom(1 / ZOOM_STEP), '-'),
    command('fit', 'Fit the floor', camera.fit, '0'),
    command('selectNext', 'Select the next door, key or puzzle', () => pickNext(preview, 1, isShown), 'N'),
    command('selectPrevious', 'Select the previous door, key or puzzle', () => pickNext(preview, -1, isShown), 'P'),
    command('savePng', 'Save the floor as PNG', () => savePicture(preview)),
    ...(preview.floor.areas
      ? [command('overview', 'Show or hide the overview of areas', previewAreas.toggleOverview, 'M')]
      : []),
    ...INSPECTOR_PAGES.map(({ value, label }) =>
      command(`page.${value}`, `Open the inspector’s ${label} page`, () => showInspectorPage(value)),
    ),
    ...(Object.entries({ ...OVERLAYS, ...LAYERS }) as [LayerName, string][]).map(([name, label]) =>
      command(`layer.${name}`, `${isShown(name) ? 'Hide' : 'Show'} ${label.toLowerCase()}`, () => toggle(name)),
    ),
  ];
}
