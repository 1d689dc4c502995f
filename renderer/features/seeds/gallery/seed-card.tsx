import { ArrowDownUp, NotebookPen, Pin } from 'lucide-react';
import { memo, useEffect, useRef, useState } from 'react';
import { Badge, IconButton } from '../../../base/ui/controls';
import { attempt } from '../../../base/ui/notices';
import { lookOf, type Standing, VerdictBadge } from '../../../base/ui/verdict-badge';
import { openSeed } from '../lab-store';
import { editPinNote } from '../pin-note-dialog';
import { togglePin } from '../pins';
import type { ThumbnailStyle } from './thumbnail-worker';
import { orderThumbnail } from './thumbnails';

interface SeedCardProps {
  seed: string;
  index: number;
  style: ThumbnailStyle;
  /** The value that the gallery is sorted by. */
  figure?: string;
  /** Undefined when the seed is not pinned. */
  note?: string;
  /** The seed that the Dungeon view shows. */
  current: boolean;
  /** The one card that Tab reaches. */
  tabbable: boolean;
}

export const SeedCard = memo(function SeedCard({ seed, index, style, figure, note, current, tabbable }: SeedCardProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [{ standing, failure }, setOutcome] = useState<{ standing?: Standing; failure?: string }>({});
  const tabIndex = tabbable ? 0 : -1;

  useEffect(
    () =>
      orderThumbnail({
        style,
        seed,
        deliver(result) {
          setOutcome('failure' in result ? result : { standing: result.standing });
          if ('failure' in result || !canvas.current) return;
          const { width, height, data } = result.bitmap;
          Object.assign(canvas.current, { width, height });
          canvas.current.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
        },
      }),
    [style, seed],
  );

  return (
    <div className="seed-card" role="listitem" aria-label={`Seed ${seed}`} aria-current={current} data-index={index}>
      <button
        type="button"
        className="seed-picture"
        aria-label={`Open seed ${seed}`}
        title={failure ?? note}
        tabIndex={tabIndex}
        onClick={() => openSeed(seed)}
      >
        <canvas ref={canvas} width={0} height={0} hidden={failure !== undefined} />
        {(failure ?? note) && <span className="seed-note">{failure ?? note}</span>}
      </button>
      <div className="seed-caption">
        {standing && (
          <VerdictBadge {...standing} iconOnly={lookOf(standing).tone === 'good' || note !== undefined || !!figure} />
        )}
        <span className="truncate spacer numeric">{seed}</span>
        {figure && (
          <Badge className="seed-figure numeric" icon={ArrowDownUp} title="The value that the gallery is sorted by">
            {figure}
          </Badge>
        )}
        {note !== undefined && (
          <IconButton
            icon={NotebookPen}
            label={`Edit the note on seed ${seed}`}
            tabIndex={tabIndex}
            onClick={() => attempt(editPinNote(seed))}
          />
        )}
        <IconButton
          icon={Pin}
          className="seed-pin"
          label={`Pin seed ${seed}`}
          aria-pressed={note !== undefined}
          tabIndex={tabIndex}
          onClick={() => attempt(togglePin(seed))}
        />
      </div>
    </div>
  );
});
