import {
  GitCompareArrows,
  ImageDown,
  KeyRound,
  Layers as LayersIcon,
  Network,
  Redo,
  Route,
  RouteOff,
} from 'lucide-react';
import { memo } from 'react';
import { Button, Checkbox, IconButton } from '../../base/ui/controls';
import { attempt } from '../../base/ui/notices';
import { PopoverButton } from '../../base/ui/surfaces';
import { useWorkspace } from '../../workspace/state/store';
import { ZoomButtons } from '../floor-view/canvas/zoom-buttons';
import { type LayerName, LAYERS, type Layers, OVERLAYS } from './layers';
import { useGraphIsOpen } from './lock-graph/graph-store';
import { CHANGE_LOOKS } from '../floor-view/overlays/annotations';
import type { DoorChange } from '../floor-view/preview/door-changes';
import type { Preview } from '../floor-view/preview/preview';
import { savePicture } from './save-picture';
import { useShownCamera } from './world-bar';

/** What the canvas shows, and how closely. */
export const CanvasBar = memo(function CanvasBar({ preview, layers }: { preview: Preview; layers: Layers }) {
  const hasUnsaved = useWorkspace(({ files }) => [...files.values()].some(({ unsaved }) => unsaved));
  const [hasGraph, setHasGraph] = useGraphIsOpen();
  const camera = useShownCamera(preview.floor);
  const toggle = (overlay: keyof typeof OVERLAYS) => ({
    variant: 'quiet' as const,
    title: OVERLAYS[overlay],
    'aria-pressed': layers.isShown(overlay),
    onClick: () => layers.toggle(overlay),
  });
  return (
    <div className="dungeon-bar" role="toolbar" aria-label="Canvas">
      <Button icon={Route} {...toggle('route')}>
        Route
      </Button>
      <Button icon={RouteOff} {...toggle('stranding')} hidden={!preview.insight.stranding}>
        Way to lose
      </Button>
      <Button icon={Redo} {...toggle('waysRound')} hidden={!preview.insight.waysRound?.length}>
        Way round
      </Button>
      <Button icon={KeyRound} {...toggle('locks')}>
        Locks
      </Button>
      <Button
        variant="quiet"
        icon={Network}
        title="What opens what"
        aria-pressed={hasGraph}
        onClick={() => setHasGraph(!hasGraph)}
      >
        Graph
      </Button>
      <Button icon={GitCompareArrows} {...toggle('changes')} hidden={!hasUnsaved}>
        {preview.changes?.length ? (
          <ChangeCounts changes={preview.changes} />
        ) : preview.roomsMoved ? (
          'Rooms moved'
        ) : (
          'Changes'
        )}
      </Button>
      <span className="spacer" />
      <LayerChoices layers={layers} />
      <ZoomButtons camera={camera} />
      <IconButton icon={ImageDown} label="Save the floor as PNG" onClick={() => attempt(savePicture(preview))} />
    </div>
  );
});

const LayerChoices = memo(function LayerChoices({ layers }: { layers: Layers }) {
  return (
    <PopoverButton label="Layers" icon={LayersIcon} iconOnly>
      {Object.entries(LAYERS).map(([name, label]) => (
        <Checkbox
          key={name}
          checked={layers.isShown(name as LayerName)}
          onChange={() => layers.toggle(name as LayerName)}
        >
          {label}
        </Checkbox>
      ))}
    </PopoverButton>
  );
});

function ChangeCounts({ changes }: { changes: DoorChange[] }) {
  return Object.entries(CHANGE_LOOKS).map(([kind, { sign, tone }]) => {
    const count = changes.filter((change) => change.kind === kind).length;
    return (
      <span
        key={kind}
        className={`numeric tone-${count > 0 ? tone : 'neutral'}`}
        role="img"
        aria-label={`${count} ${kind}`}
      >
        {sign}
        {count}
      </span>
    );
  });
}
