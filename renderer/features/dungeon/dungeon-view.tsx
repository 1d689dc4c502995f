import { Castle, FileWarning, LoaderCircle } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { runCommand } from '../../base/commands/registry';
import { Button } from '../../base/ui/controls';
import { EmptyState, Failure } from '../../base/ui/surfaces';
import { useWalk } from '../walk/walk-store';
import { WalkView } from '../walk/walk-view';
import { useIfAllowed } from '../../workspace/programs/trust';
import { TrustQuestion } from '../../workspace/programs/trust-question';
import { useWorkspace } from '../../workspace/state/store';
import { focusCanvasIfLost } from '../floor-view/canvas/focus';
import { useOpenCanvas } from '../paint/paint-store';
import { PaintView } from '../paint/paint-view';
import { DesignView } from './design-view';
import { DungeonToolbar } from './dungeon-toolbar';
import { useLayers } from './layers';
import { LevelProblem } from '../../workspace/editing/level-problem';
import { useFollowingPreview } from '../floor-view/preview/follow-preview';
import { retryPreview, usePreview } from '../floor-view/preview/preview-store';
import { SketchView } from './sketch-view';
import { levelTitle } from '../../../shared/templates/level-name';
import './dungeon.css';

export function DungeonView({ active }: { active: boolean }) {
  const layers = useLayers();
  useFollowingPreview(active, layers.isShown('changes'));
  const level = useWorkspace((state) => state.level);
  const session = useWalk((state) => state.session);
  const { preview: latest, revision, busy, failure } = usePreview();
  const canvas = useOpenCanvas(level);
  const view = useRef<HTMLDivElement>(null);
  const untrusted = useIfAllowed(level?.spec) ? undefined : level?.spec?.program;
  const walking = session !== undefined;
  // A walk that ends takes the focused canvas with it.
  useEffect(() => (walking ? () => focusCanvasIfLost(view.current) : undefined), [walking]);
  if (!level && !session) return <NoTemplate />;

  // Another level's floor may stand in while this one's is made, but not when this one has none.
  const isOwn = latest?.templatePath === level?.templatePath && latest?.spec.level === level?.level;
  const preview = !untrusted && (isOwn || (level?.spec && !failure)) ? latest : undefined;
  return (
    <div className="dungeon-view" ref={view} aria-busy={busy} data-revision={revision}>
      <DungeonToolbar
        active={active}
        preview={session?.preview ?? (level?.sketch ? undefined : preview)}
        painting={canvas !== undefined && !session}
        stale={!session && (level?.problem ?? failure) !== undefined}
      />
      {session ? (
        <WalkView {...{ session, active }} />
      ) : level && canvas ? (
        <PaintView key={JSON.stringify(canvas)} {...{ canvas, level, active }} />
      ) : level?.sketch ? (
        <SketchView level={level} sketch={level.sketch} />
      ) : untrusted && level ? (
        <TrustQuestion program={untrusted} level={level.level} />
      ) : preview && level ? (
        <DesignView {...{ preview, level, layers, failure, active }} />
      ) : level?.problem ? (
        <EmptyState icon={FileWarning} title={`${levelTitle(level)} cannot be previewed`}>
          <LevelProblem level={level} />
        </EmptyState>
      ) : failure ? (
        <EmptyState
          icon={FileWarning}
          title="The floor could not be made"
          actions={<Button onClick={retryPreview}>Try again</Button>}
        >
          <Failure reason={failure} />
        </EmptyState>
      ) : (
        <EmptyState icon={LoaderCircle} title="Making the floor" />
      )}
    </div>
  );
}

function NoTemplate() {
  const broken = useWorkspace(({ outline }) => [...outline.kinds].find(([, kind]) => kind === 'broken')?.[0]);
  const isChecked = useWorkspace(
    ({ files, outline }) => outline.templates.length === 0 && outline.kinds.size >= files.size,
  );
  if (!isChecked) return <EmptyState icon={LoaderCircle} title="Reading the project" />;
  return (
    <EmptyState
      icon={Castle}
      title="No level to show"
      actions={
        broken === undefined && (
          <>
            <Button variant="primary" onClick={() => runCommand('level.new')}>
              New level…
            </Button>
            <Button onClick={() => runCommand('map.import')}>Import a map…</Button>
          </>
        )
      }
    >
      {broken === undefined
        ? 'Generate a floor, paint one on a blank map, or import a map from Tiled, LDtk or a text file.'
        : `${broken} does not parse. If it is a level template, its floors appear here once the error under Problems is mended.`}
    </EmptyState>
  );
}
